"""Trucker's challenges, by name."""

from typing import Final

from spaceport.coach.challenges import Challenge
from spaceport.games.trucker.coach.campaign.regions import JOBS

_JOBS: Final = {job.name: job.challenge() for job in JOBS.values()}


def named(name: str) -> Challenge | None:
    return _JOBS.get(name)
