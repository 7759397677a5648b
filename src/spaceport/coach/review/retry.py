"""Making a decision of a finished game again, and weighing that as the review did."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from msgspec import Struct

from spaceport import registry
from spaceport.coach.replay import Replay
from spaceport.coach.review import Record, reviewer_of
from spaceport.coach.solitaire import Attempt
from spaceport.core.game import Game

LEAST_CHANGE: Final = 0.1


class Comparison(Struct):
    """The new line's `gain` on the one played, and its `shortfall` from the best, in `unit`."""

    verdict: Literal["best", "better", "same", "worse"]
    gain: float
    shortfall: float
    unit: str


def attempt(replay: Replay, seat: int, at: int, moves: Sequence[str] = ()) -> Attempt:
    """Raises ValueError unless the seat moved at that moment, and these moves can be played."""
    start, ended = _decision(replay, seat, at)
    return Attempt(start, seat, ended, moves)


def compare(
    record: Record, seat: int, at: int, moves: Sequence[str], best: Sequence[str]
) -> Comparison:
    """`best` is the `line` of the review's decision."""
    replay = Replay(registry.load(record))
    if not attempt(replay, seat, at, moves).ended:
        raise ValueError("These moves do not yet make the whole decision.")
    reviewer, played = reviewer_of(replay.end), _played(replay, seat, at)
    before, now = reviewer.shortfalls(replay, seat, at, best, [played, moves])
    if list(moves) == list(best[: len(moves)]):  # The best line may go on after a draw.
        now = 0
    gain, shortfall = round(before - now, 1), round(max(0, now), 1)
    if abs(gain) < LEAST_CHANGE:
        return Comparison("same", 0, shortfall, reviewer.UNIT)
    if gain < 0:
        return Comparison("worse", gain, shortfall, reviewer.UNIT)
    as_good = now < reviewer.NOTABLE / 2
    return Comparison("best" if as_good else "better", gain, shortfall, reviewer.UNIT)


def _decision(replay: Replay, seat: int, at: int) -> tuple[Game, Callable[[Game], bool]]:
    decided = registry.part(replay.end.spec.name, "retry")
    if decided is None:
        raise ValueError(f"{replay.end.spec.title} has no decisions to try again.")
    if not (0 <= at < replay.last and replay.steps[at].seat == seat):
        raise ValueError(f"Seat {seat} made no move at moment {at}.")
    start = replay.steps[at].before(replay.at(at))
    return start, lambda now: decided(start, now)


def _played(replay: Replay, seat: int, at: int) -> list[str]:
    _, ended = _decision(replay, seat, at)
    played = []
    for step, after in zip(replay.steps[at:], replay.moments(at + 1), strict=True):
        played += [step.move] if step.seat == seat else []
        if ended(after):
            break
    return played
