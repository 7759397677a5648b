"""How a table stands, apart from its game and its past."""

from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from spaceport.core.game import Game
from spaceport.server.keys import Keys
from spaceport.server.messages import HUMAN, OPEN, SeatInfo, TableSummary

AT_ONCE: Final = 0


class Private(Struct, frozen=True):
    """What no client is told as it is. Times are milliseconds; moments are counted from 1970."""

    keys: Keys
    due: dict[int, int] = {}
    """When each running turn clock ends."""
    waited: int = 0
    """How long the game's own clock had run since the last entry, as of `saved_at`."""
    saved_at: int = 0
    left: dict[int, int] = {}
    """The time on each turn clock that has stopped, but may go on with the same decision."""


class Standing(NamedTuple):
    summary: TableSummary
    private: Private
    hosted: bool
    """Made on the host's own machine."""
    version: int = 0
    """Grows with every stored change of any kind."""


def settled(summary: TableSummary, game: Game) -> TableSummary:
    """The summary with all that follows from its seats and its game."""
    waiting = summary.held or any(seat.kind == OPEN for seat in summary.seats)
    conceded = not game.over and _is_conceded(summary.seats, game)
    over = game.over or conceded
    return replace(
        summary,
        options=game.origin.options,
        automata=list(game.automata),
        waiting=waiting,
        to_move=[] if waiting or over else list(game.to_move),
        over=over,
        conceded=conceded,
        paused=summary.paused and not over,
        scores=list(game.scores) if over else [],
        winners=_winners(summary.seats, game) if over else [],
    )


def is_running(summary: TableSummary) -> bool:
    return not (summary.paused or summary.waiting or summary.over)


def is_timed(game: Game) -> bool:
    return game.real_time or game.deadline is not None


def after_move(private: Private, mover: int | None, retraced: bool) -> Private:
    """A seat earns a fresh clock by moving on, but not by undoing or by making up for an undo."""
    due = {seat: at for seat, at in private.due.items() if retraced or seat != mover}
    left = {seat: ms for seat, ms in private.left.items() if retraced and seat == mover}
    return replace(private, due=due, left=left)


def with_turn_clocks(
    private: Private, summary: TableSummary, game: Game, mover: int | None = None
) -> Private:
    """Runs the clock of each person who must move, from `private.saved_at`, and stops the rest."""
    if not summary.turn_seconds:
        return private
    now, whole = private.saved_at, summary.turn_seconds * 1000
    left = private.left | {seat: max(0, at - now) for seat, at in private.due.items()}
    asked = summary.to_move if is_running(summary) and not is_timed(game) else []
    due = {seat: now + left.pop(seat, whole) for seat in asked if not summary.seats[seat].bot}
    # Whoever is interrupted by another's move will face a new decision.
    left = {seat: ms for seat, ms in left.items() if mover in {None, seat}}
    return replace(private, due=due, left=left)


def wake_at(standing: Standing, game: Game) -> int | None:
    """From when something happens without a person, so that some process must have the table."""
    summary = standing.summary
    if not is_running(summary):
        return None
    if game.real_time and sum(not seat.is_bot for seat in summary.seats) == 1:
        return None  # The race waits until its only person is back.
    if game.deadline is not None or any(summary.seats[seat].bot for seat in summary.to_move):
        return AT_ONCE
    return min(standing.private.due.values(), default=None)


def _contenders(seats: list[SeatInfo], game: Game) -> list[int]:
    players = range(len(seats) + len(game.automata))
    return [each for each in players if each >= len(seats) or not seats[each].resigned]


def _is_conceded(seats: list[SeatInfo], game: Game) -> bool:
    if not any(seat.resigned for seat in seats):
        return False
    people_left = any(seat.kind == HUMAN and not seat.resigned for seat in seats)
    return not people_left or len(_contenders(seats, game)) == 1


def _winners(seats: list[SeatInfo], game: Game) -> list[int]:
    """The game's winners; or, if they all resigned or it was cut short, the best of the rest."""
    contenders = _contenders(seats, game)
    winners = [each for each in game.winners if each in contenders]
    if winners or (game.over and not game.winners):
        return winners
    best = max((game.scores[each] for each in contenders), default=0)
    return [each for each in contenders if game.scores[each] == best and each < len(seats)]
