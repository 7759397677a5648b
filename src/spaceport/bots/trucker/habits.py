"""What sets one builder apart from another."""

from typing import NamedTuple

from spaceport.trucker.box.tiles import TILES


class Style(NamedTuple):
    """How a ship is planned. Amounts are credits."""

    passes: int = 2
    """Of pricing and believing."""
    temperature: float = 0.8
    """How much worse than the best a tile may be, and still be likely to be used."""
    luck: float = 0.1
    """The weight of a given tile turning up when it is wanted."""
    filled: float = 0.5
    joint: float = 0.5
    """For each joint beyond the one that holds a tile on."""
    exposed: float = 0.1
    """Beyond its price."""
    freedom: float = 1.0
    inertia: float = 1.0
    smallest_ship: int = 10
    cut_off: float = 1.0
    link: float = 1.5
    gaps_touch: float = 0.7
    alien_hope: float = 0.4
    cover: float = 0.7


class Habits(NamedTuple):
    tile_ms: int
    style: Style = Style()
    glance: int = len(TILES)
    """How many of the face-up tiles it notices."""
    reads: bool = True
    precious: float = 9
    fewest_looks: float = 2.0
    most_looks: float = 4.0
    look_cost: float = 0.8
    """What a draw must promise, in credits, when there is one look for each tile."""
    last_gain: float = 0.1
    """What a draw must promise when it could finish instead, with a rival about to."""
