"""How a table stands: the part of it that is public, and small enough to list."""

import time

from msgspec.structs import replace

from spaceport.core.game import Game
from spaceport.server.messages import OPEN, SeatInfo, Speed, TableSummary


def first_summary(table_id: str, game: Game, seats: list[SeatInfo], speed: Speed) -> TableSummary:
    summary = TableSummary(table_id, game.spec.name, game.origin.options, seats, speed)
    return with_game(with_seats(summary, seats), game, seq=0)


def with_seats(summary: TableSummary, seats: list[SeatInfo]) -> TableSummary:
    return replace(summary, seats=seats, waiting=any(seat.kind == OPEN for seat in seats))


def with_game(summary: TableSummary, game: Game, seq: int) -> TableSummary:
    return replace(
        summary,
        seq=seq,
        automata=list(game.automata),
        to_move=list(game.to_move),
        over=game.over,
        scores=list(game.scores) if game.over else [],
        winners=list(game.winners),
        updated=time.time_ns() // 1_000_000,
    )


def is_running(summary: TableSummary) -> bool:
    return not (summary.paused or summary.waiting or summary.over)


def is_busy(summary: TableSummary, game: Game) -> bool:
    """Whether something will happen without a person, so that a restart must wake the table."""
    if game.real_time and sum(not seat.is_bot for seat in summary.seats) == 1:
        return False  # The race waits until its only person is back.
    bot_to_move = any(summary.seats[seat].is_bot for seat in summary.to_move)
    return is_running(summary) and (bot_to_move or game.deadline is not None)
