"""Which decisions the players' standing orders answer."""

from msgspec.structs import replace

from spaceport.coach.orders import ordered_move
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.server.messages import TableSummary
from spaceport.server.refusals import fault
from spaceport.server.state.status import PrivateState


def move_by_order(
    summary: TableSummary, private: PrivateState, game: Game, seat: int
) -> Move | None:
    """After a fault the person is asked, so that the game can go on."""
    if not summary.by_post or seat not in summary.to_move:
        return None
    if summary.seats[seat].bot or summary.seats[seat].program:
        return None
    try:
        return ordered_move(game, seat, private.orders.get(seat, {}))
    except Exception:
        fault(f"A fault in the standing orders at table {summary.id}")
        return None


def with_orders(summary: TableSummary, private: PrivateState, game: Game) -> TableSummary:
    answered = [seat for seat in summary.to_move if move_by_order(summary, private, game, seat)]
    return replace(summary, by_order=answered)
