"""The parameters in which the builders above `easy` differ.

`tune` does not fit them. They were set by comparing ships built with higher and lower values, by
their forecasts or their simulated flights. `link`, `first_engine` and `gear` are rough estimates.
"""

from typing import NamedTuple

from spaceport.games.trucker.components.tiles import TILES


class Emphasis(NamedTuple):
    """Factors on the forecast's prices, from flying ships with and without one tile."""

    engines: float = 1
    cells: float = 1
    crew: float = 1
    containers: float = 1
    special: float = 1
    shields: float = 1


class Weights(NamedTuple):
    """The weights of a projection. Amounts are credits."""

    revisions: int = 0
    """How often the prices are worked out again, for the ship that they would lead to.

    That predicts the finished ship better, but such prices build a poorer one, except in a fleet.
    """
    inertia: float = 1.4
    """The weight of an ordinary ship against each revision. Without it the prices swing."""
    spread: float = 2.5
    """How widely the figures still to come may vary. A price is the mean over that range."""
    shortfall: float = 0.1
    """The share of them that it expects to lose to its rivals."""
    finish_weight: float = 1.4
    """For finishing the flight, as a share of the first bonus."""
    temperature: float = 0.65
    """How much worse than the best a tile may be, and still be likely to be used."""
    availability: float = 0.07
    """The weight of a given tile turning up when it is wanted."""
    filled: float = 0.8
    """For any tile, beyond the price of its figures."""
    joint: float = 0.55
    """For each joint beyond the one that holds a tile on."""
    exposed: float = 0.2
    """Against an exposed connector, beyond its price."""
    freedom: float = 0.7
    """What a gap seems to gain by leaving an open neighbour more choice."""
    cut_off: float = 1.0
    """Against each square that could no longer be reached."""
    link: float = 1.0
    """For each square that a way to a link square is expected to lead to."""
    gaps_touch: float = 0.9
    """Against two gaps side by side, where they set the premium."""
    alien_chance: float = 0.6
    """The chance that life support will find a cabin on an open square beside it."""
    first_engine: float = 3.0
    """For an engine that works, on a ship that has none."""
    gear: float | None = 0.9
    """For joining a booster, a furnace or an armory to a tile that it works on.

    With None, each kind has its own worth.
    """
    cover: float = 0.7
    """How far a cannon gets the credit for the large meteors that it could shoot."""
    smallest_ship: int = 9
    """In squares. A smaller one would slow its fleet more than it would help."""
    emphasis: Emphasis = Emphasis()


class BuilderParameters(NamedTuple):
    tile_ms: int
    weights: Weights = Weights()
    tiles_noticed: int = len(TILES)
    """How many of the face-up tiles it notices."""
    plans_ahead: bool = True
    """Whether it reads the cards, and sets tiles aside."""
    set_aside_margin: float = 1.1
    """By how many credits a tile must beat the average to be set aside."""
    fewest_looks: float = 1.4
    """For each tile attached, in a close race."""
    most_looks: float = 4.0
    look_cost: float = 0.25
    """What a draw must promise, in credits, when there is one look for each tile."""
    last_gain: float = 0.04
    """What a draw must promise when it could finish instead."""
    order_worth: float = 0.8
    """Of finishing before a rival, in credits for each level."""
    reads_rivals: bool = False
    """Whether it builds against their ships as they are."""
    hurry: float = 0
    """What a look costs in credits for each level, if a race leaves only one for each tile.

    In turns it is halved, since tiles to attach then take most of the time.
    """
    character: str = ""
