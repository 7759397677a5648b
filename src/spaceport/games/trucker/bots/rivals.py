"""What the rivals' ships are likely to become, from what has been built of them."""

from typing import Final, NamedTuple

from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.figures import hull_figures
from spaceport.games.trucker.components.kinds import BROWN, PURPLE
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.state import State

_USUAL: Final = (0.27, 0.16, 0.33, 0.14)
"""As the strengths of a `Rival`, for each square of a board."""
_LEAD: Final = 0.5
"""The places by which it expects to start ahead of a rival who is still building."""
_POWERED: Final = 0.8
_MOST_TILES: Final = 36


class Rival(NamedTuple):
    """Rounded, so that few of a rival's tiles call for a new projection."""

    position: float
    """Ahead of the seat, at the launch."""
    cannons: int
    engines: int
    crew: int
    exposed: int


def rivals_of(state: State, seat: int) -> tuple[Rival, ...]:
    return tuple(
        Rival(
            state.level.start_gap * (1 if rival.order else -_LEAD),
            *_strengths(rival.ship.hull, bool(rival.order)),
        )
        for other, rival in enumerate(state.players)
        if other != seat
    )


def _strengths(hull: Hull, finished: bool) -> tuple[int, ...]:
    """Until a ship is half built it counts as ordinary. The rim comes last, and tells the most."""
    size = min(len(hull.board.usable), _MOST_TILES)
    share = 1 if finished else min(1, len(hull.squares) / size)
    strengths = [size * each for each in _USUAL]
    if share > 0.5:
        fleet = hull_figures(hull)
        tiles = fleet.tiles.sum(0)
        supports = {hull.part(square).kind.supports for square in hull.squares}
        unbuilt = hull.board.usable.difference(hull.squares) if share < 1 else ()
        exposed = sum(
            hull.is_exposed(square, side) and hull.board.next[square][side] not in unbuilt
            for square in hull.squares
            for side in range(4)
        )
        built = (
            tiles[of.GUNS] + _POWERED * tiles[of.POWERED_GUNS] + 1.5 * (PURPLE in supports),
            min(simple + double for simple, double in fleet.engines) + 1.5 * (BROWN in supports),
            tiles[of.HUMANS] - len(supports - {None}),
            exposed,
        )
        to_come = (1 - share**1.5, 1 - share**1.5, 1 - share, 1 - share**1.5)
        strengths = [
            x + usual * rest for x, usual, rest in zip(built, strengths, to_come, strict=True)
        ]
    return tuple(2 * round(each / 2) if share < 1 else round(each) for each in strengths)
