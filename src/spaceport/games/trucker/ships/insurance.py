"""The weak spot, which sets a compulsory premium (LM-8.7 to LM-8.10)."""

from spaceport.games.trucker.components.boards.board import groups
from spaceport.games.trucker.components.boards.ship_class import ShipClass
from spaceport.games.trucker.ships.hulls import Hull


def weak_spot(hull: Hull) -> tuple[int, ...]:
    """The largest cluster of empty squares that share edges or corners."""
    empty = hull.board.usable.difference(hull.squares)
    return max(groups(empty, hull.board.around.__getitem__), key=len, default=())


def premium(ship_class: ShipClass, weak_squares: int) -> int:
    steps = ship_class.premiums[:weak_squares]
    return steps[-1] if steps else 0
