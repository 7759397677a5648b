"""A finished game's review, made in jobs that are short enough for a shared worker.

Each game has a module here that is a `Critic`.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from importlib import import_module
from itertools import pairwise
from typing import Any, Final, NamedTuple, Protocol, TypeAlias, cast

from msgspec.structs import replace

from spaceport import games
from spaceport.coach.replay import Reel
from spaceport.coach.review.chances import Spread, chances
from spaceport.coach.review.shapes import Decision, Findings, Outlook, Point, Review, Source
from spaceport.core.game import Game

GAMES: Final = ("cruise", "trucker")
DECISIONS_SHOWN: Final = 3
SWINGS_SHOWN: Final = 4
LONGEST_STRETCH: Final = 200
STRETCHES_PER_JOB: Final = 3

Record: TypeAlias = Mapping[str, Any]
Runner: TypeAlias = Callable[..., Awaitable[Any]]
"""Given a function and its arguments, it has them run somewhere."""


class Critic(Protocol):
    UNIT: str
    LUCK_NOTE: str
    SPREAD: Spread
    NOTABLE: float
    """The least cost or swing that is worth showing."""

    def outlook(self, game: Game) -> Outlook: ...

    def sources(self, game: Game) -> list[Source]: ...

    def examine(self, reel: Reel, seat: int, stretch: range) -> Findings:
        """The steps of `stretch`, which lie within one chapter."""


class Progress(NamedTuple):
    done: int
    total: int
    review: Review
    """It has its plots and sources from the start, and the rest once `done` reaches `total`."""


async def reviewing(record: Record, seat: int | None, run: Runner) -> AsyncIterator[Progress]:
    """Without a seat there is no judging to do. Raises ValueError for a bad record or seat."""
    found, stretches, notable = await run(_survey, record, seat)
    starts = range(0, len(stretches), STRETCHES_PER_JOB)
    findings: list[Findings] = []
    for done, start in enumerate(starts):
        yield Progress(done, len(starts), found)
        findings += await run(_examine, record, seat, stretches[start : start + STRETCHES_PER_JOB])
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


def critic_of(game: Game) -> Critic:
    """Imported late, so that the server's own process never loads the bots' arithmetic."""
    return cast(Critic, import_module(f"{__name__}.{game.spec.name}"))


def resting_moments(reel: Reel) -> list[int]:
    """The last moment of each turn or card, when a position is easiest to judge."""
    return sorted({0, reel.last, *(max(0, chapter.at - 1) for chapter in reel.chapters())})


def _survey(record: Record, seat: int | None) -> tuple[Review, list[range], float]:
    reel = Reel(games.load(record))
    critic, stretches = critic_of(reel.end), []
    if seat is not None:
        reel.end.check_seat(seat)
        cuts = sorted({reel.last, *(chapter.at for chapter in reel.chapters())})
        stretches = [
            range(first, min(end, first + LONGEST_STRETCH))
            for start, end in pairwise(cuts)
            for first in range(start, end, LONGEST_STRETCH)
        ]
    points = [_point(critic, reel.at(at), at) for at in resting_moments(reel)]
    found = Review(seat, critic.UNIT, points, critic.sources(reel.end), critic.LUCK_NOTE)
    return found, stretches, critic.NOTABLE


def _point(critic: Critic, game: Game, at: int) -> Point:
    if game.over:
        winners = game.winners or range(game.seats, len(game.scores))
        likely = [float(player in winners) for player in range(len(game.scores))]
    else:
        likely = [round(each, 3) for each in chances(critic.outlook(game), critic.SPREAD)]
    return Point(at, list(game.scores), likely)


def _examine(record: Record, seat: int, stretches: list[range]) -> list[Findings]:
    reel = Reel(games.load(record))
    return [critic_of(reel.end).examine(reel, seat, stretch) for stretch in stretches]


def _summed(found: Review, findings: list[Findings], notable: float) -> Review:
    costs = [cost for each in findings for cost in each.costs]
    swings = [swing for each in findings for swing in each.swings]
    decisions: list[Decision] = [one for each in findings for one in each.decisions]
    costly = sorted((x for x in decisions if x.cost >= notable), key=lambda x: -x.cost)
    large = sorted((x for x in swings if abs(x.amount) >= notable), key=lambda x: -abs(x.amount))
    return replace(
        found,
        decisions=[replace(x, cost=round(x.cost, 1)) for x in costly[:DECISIONS_SHOWN]],
        swings=[replace(x, amount=round(x.amount, 1)) for x in large[:SWINGS_SHOWN]],
        judged=len(costs),
        judgement=round(sum(costs), 1),
        luck=round(sum(swing.amount for swing in swings), 1),
    )
