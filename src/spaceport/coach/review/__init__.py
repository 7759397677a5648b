"""A finished game's review, made in jobs that are short enough for a shared worker."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

from msgspec.structs import replace

from spaceport import registry
from spaceport.coach.replay import Replay
from spaceport.coach.review.chances import Spread, chances
from spaceport.coach.review.shapes import Decision, Findings, Outlook, Point, Review, Source
from spaceport.core import records, results
from spaceport.core.game import Game

DECISIONS_SHOWN: Final = 3
SWINGS_SHOWN: Final = 4
LONGEST_STRETCH: Final = 200
STRETCHES_PER_JOB: Final = 3
MOST_JOBS: Final = 30
"""Each job replays the whole game, so a long game gets longer jobs and not more of them."""

Record: TypeAlias = Mapping[str, Any]
Runner: TypeAlias = Callable[..., Awaitable[Any]]
"""Given a function and its arguments, it has them run somewhere."""


class Reviewer(Protocol):
    UNIT: str
    LUCK_NOTE: str
    SPREAD: Spread
    NOTABLE: float
    """The least cost or swing that is worth showing."""

    def outlook(self, game: Game) -> Outlook: ...

    def sources(self, game: Game) -> list[Source]: ...

    def examine(self, replay: Replay, seat: int, stretch: range) -> Findings:
        """The steps of `stretch`, which lie within one chapter."""

    def shortfalls(
        self, replay: Replay, seat: int, at: int, best: Sequence[str], lines: list[Sequence[str]]
    ) -> list[float]:
        """What each line from that moment would cost. Raises ValueError if `best` is no line."""


class Progress(NamedTuple):
    done: int
    total: int
    review: Review
    """It has its plots and sources from the start, and the rest once `done` reaches `total`."""


async def reviewing(record: Record, seat: int | None, run: Runner) -> AsyncIterator[Progress]:
    """Without a seat there is no judging to do. Raises ValueError for a bad record or seat."""
    found, stretches, notable = await run(_overview, record, seat)
    size = max(STRETCHES_PER_JOB, ceil(len(stretches) / MOST_JOBS))
    starts = range(0, len(stretches), size)
    findings: list[Findings] = []
    for done, start in enumerate(starts):
        yield Progress(done, len(starts), found)
        findings += await run(_examine, record, seat, stretches[start : start + size])
    yield Progress(len(starts), len(starts), _summed(found, findings, notable))


def review(
    record: Record, seat: int | None = None, report: Callable[[Progress], None] | None = None
) -> Review:
    """The whole review, made in this process."""

    async def here(work: Callable[..., Any], *arguments: object) -> Any:
        await asyncio.sleep(0)  # Lets Ctrl-C in.
        return work(*arguments)

    async def to_the_end() -> Review:
        async for progress in reviewing(record, seat, here):
            if report:
                report(progress)
        return progress.review

    return asyncio.run(to_the_end())


def reviewer_of(game: Game) -> Reviewer:
    found: Reviewer | None = registry.part(game.spec.name, "review")
    if found is None:
        raise ValueError(f"{game.spec.title} has no reviews.")
    return found


def resting_moments(replay: Replay) -> list[int]:
    """The last moment of each turn or card, when a position is easiest to judge."""
    return sorted({0, replay.last, *(max(0, chapter.at - 1) for chapter in replay.chapters())})


def _overview(record: Record, seat: int | None) -> tuple[Review, list[range], float]:
    replay = Replay(registry.load(record))
    reviewer, stretches = reviewer_of(replay.end), []
    if seat is not None:
        replay.end.check_seat(seat)
        cuts = sorted({replay.last, *(chapter.at for chapter in replay.chapters())})
        stretches = [
            range(first, min(end, first + LONGEST_STRETCH))
            for start, end in pairwise(cuts)
            for first in range(start, end, LONGEST_STRETCH)
        ]
    resigned = records.resigned_in(record)
    points = [_point(reviewer, replay.at(at), at, resigned) for at in resting_moments(replay)]
    found = Review(seat, reviewer.UNIT, points, reviewer.sources(replay.end), reviewer.LUCK_NOTE)
    return found, stretches, reviewer.NOTABLE


def _point(reviewer: Reviewer, game: Game, at: int, resigned: list[int]) -> Point:
    if game.over:
        winners = results.winning_players(game, resigned)
        likely = [float(player in winners) for player in range(len(game.scores))]
    else:
        likely = [round(each, 3) for each in chances(reviewer.outlook(game), reviewer.SPREAD)]
    return Point(at, list(game.scores), likely)


def _examine(record: Record, seat: int, stretches: list[range]) -> list[Findings]:
    replay = Replay(registry.load(record))
    return [reviewer_of(replay.end).examine(replay, seat, stretch) for stretch in stretches]


def _summed(found: Review, findings: list[Findings], notable: float) -> Review:
    costs = [cost for each in findings for cost in each.costs]
    swings = [swing for each in findings for swing in each.swings]
    decisions: list[Decision] = [one for each in findings for one in each.decisions]
    costly = sorted((x for x in decisions if x.cost >= notable), key=lambda x: -x.cost)
    large = sorted((x for x in swings if abs(x.amount) >= notable), key=lambda x: -abs(x.amount))
    causes = sorted((one for each in findings for one in each.causes), key=lambda x: -x.cost)
    limit = min([sum(costs), *(each.limit for each in findings if each.limit is not None)])
    share = limit / sum(costs) if limit < sum(costs) else 1
    return replace(
        found,
        causes=[replace(x, cost=round(x.cost, 1)) for x in causes],
        decisions=[replace(x, cost=round(share * x.cost, 1)) for x in costly[:DECISIONS_SHOWN]],
        swings=[replace(x, amount=round(x.amount, 1)) for x in large[:SWINGS_SHOWN]],
        judged=len(costs),
        judgement=round(limit, 1),
        luck=round(sum(swing.amount for swing in swings), 1),
    )
