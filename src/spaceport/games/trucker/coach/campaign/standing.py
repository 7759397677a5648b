"""Where a player stands in the campaign, given their best flights and what they have bought."""

from collections.abc import Mapping
from dataclasses import dataclass

from spaceport.games.trucker.coach.campaign.job import Job, Licence
from spaceport.games.trucker.coach.campaign.regions import JOBS, REGIONS


@dataclass(frozen=True)
class Standing:
    best: Mapping[str, int]
    """By the id of each job whose first star is earned: the most credits made in it."""
    paid: Mapping[str, int]
    """By the id of each licence that is held."""

    @property
    def earned(self) -> int:
        """It never falls, so a purchase may be checked against an earlier figure."""
        done = [(region, job) for region in REGIONS for job in region.jobs if self.is_done(job)]
        return sum(region.fee + self.best[job.id] for region, job in done)

    @property
    def purse(self) -> int:
        return self.earned - sum(self.paid.values())

    def is_done(self, job: Job) -> bool:
        return job.id in self.best

    def is_open(self, job: Job) -> bool:
        return not job.opened_by or any(other in self.best for other in job.opened_by)

    def lacks(self, job: Job) -> Licence | None:
        return job.licence if job.licence and job.licence.id not in self.paid else None

    def on_sale(self, licence: Licence) -> bool:
        """Only while an open job needs it, so that no credits can be wasted."""
        return any(self.is_open(job) and self.lacks(job) is licence for job in JOBS.values())

    def next_job(self) -> Job | None:
        """The first in the furthest region that the player has the means to fly."""
        jobs = (job for region in reversed(REGIONS) for job in region.jobs)
        return next((job for job in jobs if not self.is_done(job) and self._in_reach(job)), None)

    def _in_reach(self, job: Job) -> bool:
        needed = self.lacks(job)
        return self.is_open(job) and (needed is None or needed.price <= self.purse)
