"""How often bots earn each star of Trucker's campaign, and whether the jobs get harder.

Every level flies every job on so many seeds, both in real time and in turns. It fails if a star was
never earned. Run with `python -m benchmarks.campaign [SEEDS] [JOB ...]`.
"""

import random
import sys
from collections.abc import Iterable, Sequence
from itertools import product
from statistics import correlation, fmean, quantiles
from typing import NamedTuple, get_args

import spaceport
from spaceport.games.trucker.coach.campaign.job import Building, Job
from spaceport.games.trucker.coach.campaign.regions import JOBS, REGIONS
from spaceport.lab.estimates import Sample

LEVELS = ("easy", "steady", "medium", "hard")
BUILDINGS: tuple[Building, ...] = get_args(Building)
RESAMPLES = 1000


class Flight(NamedTuple):
    level: str
    building: Building
    stars: list[bool]


Flown = dict[str, list[Flight]]


def fly(job: Job, level: str, building: Building, number: int) -> Flight:
    seed = f"campaign {job.id} {level} {building} {number}"
    names = enumerate([level, *job.rivals])
    bots = [spaceport.bot("trucker", name, f"{seed} {seat}") for seat, name in names]
    game = spaceport.play_out(job.deal(building, seed), bots)
    return Flight(level, building, job.challenge().stars(game))


def sample(values: Iterable[float]) -> Sample:
    found = Sample()
    for value in values:
        found.add(value)
    return found


def rate(flights: Sequence[Flight], star: int) -> str:
    earned = sample(flight.stars[star] for flight in flights)
    low, high = earned.rate_interval
    return f"{earned.mean:.0%} ({low:.0%} to {high:.0%})"


def mean_stars(flights: Iterable[Flight]) -> str:
    stars = sample(sum(flight.stars) for flight in flights)
    return f"{stars.mean:.1f} ± {stars.mean_interval[1] - stars.mean:.1f}"


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def trend(by_job: list[list[int]]) -> str:
    """Spearman's correlation of a job's number with its mean, and a bootstrap's 95% interval."""

    def spearman(figures: list[list[int]]) -> float:
        return correlation(range(len(figures)), ranks([fmean(each) for each in figures]))

    chance = random.Random(0)
    again = [[chance.choices(it, k=len(it)) for it in by_job] for _ in range(RESAMPLES)]
    cuts = quantiles(map(spearman, again), n=40)
    return f"{spearman(by_job):+.2f} ({cuts[0]:+.2f} to {cuts[-1]:+.2f})"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def summarise(flown: Flown) -> None:
    row("Region", "First star", "Second", "Third", *(f"`{level}`" for level in LEVELS))
    for region in REGIONS:
        flights = [flight for job in region.jobs for flight in flown[job.id]]
        by_level = [mean_stars(it for it in flights if it.level == level) for level in LEVELS]
        row(region.title, *(rate(flights, star) for star in range(3)), *by_level)
    for building in BUILDINGS:
        by_job = [[it.stars for it in each if it.building == building] for each in flown.values()]
        stars = trend([[sum(it) for it in each] for each in by_job])
        first = trend([[it[0] for it in each] for each in by_job])
        print(f"{building}: rank correlation of a job's number with stars {stars}, first {first}")


def main(seeds: str = "8", *chosen: str) -> None:
    flown: Flown = {}
    never = []
    row("Job", *(f"Each star, {building}" for building in BUILDINGS), "Each star, `hard`")
    for name in chosen or JOBS:
        ways = product(LEVELS, BUILDINGS, range(int(seeds)))
        flights = flown[name] = [fly(JOBS[name], *way) for way in ways]
        groups = [[it for it in flights if it.building == building] for building in BUILDINGS]
        groups.append([it for it in flights if it.level == "hard"])
        rates = [[fmean(it.stars[star] for it in each) for star in range(3)] for each in groups]
        row(name, *(", ".join(f"{share:.0%}" for share in each) for each in rates))
        never += [(name, star + 1) for star in range(3) if not any(x.stars[star] for x in flights)]
    if not chosen:
        summarise(flown)
    if never:
        sys.exit(f"Never earned: {never}")


if __name__ == "__main__":
    main(*sys.argv[1:])
