"""What each kind of gear is worth, for a builder who gives no flat bonus."""

from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.unbuilt import UnbuiltSquares
from spaceport.games.trucker.components.kinds import (
    ARMS,
    BOOSTS_CANNON,
    BOOSTS_SHIELD,
    JUMPS,
    RECHARGES,
    STEERS,
)

_WORTHS: Final = {
    BOOSTS_SHIELD: 0.65,
    STEERS: 0.35,
    BOOSTS_CANNON: 0.15,
    JUMPS: 0.1,
    RECHARGES: 0.1,
    ARMS: 0.03,
}
"""Credits for each level, from flying ships with and without one. The autopilot gained nothing by
cannon and engine boosters, so those two are estimates for a pilot who weighs each use."""


def gear_gains(unbuilt: UnbuiltSquares) -> Floats:
    """By open square and orientation. All but a thruster must be joined to what it serves."""
    hull, orientations = unbuilt.hull, unbuilt.orientations
    aboard = [hull.part(square).kind.gear for square in hull.squares]
    gear = [part.kind.gear for part in orientations.parts]
    further = {name: worth / (1 + aboard.count(name)) for name, worth in _WORTHS.items()}
    own = np.array([further.get(name, 0) for name in gear])
    gains = np.tile(own * [name == STEERS for name in gear], (len(unbuilt.open), 1))
    for row, side in zip(*unbuilt.fleet.filled[unbuilt.beside].nonzero(), strict=True):
        other = hull.part(int(unbuilt.beside[row, side]))
        served = orientations.works_with[other.name] & orientations.connectors[side]
        gains[row] = np.maximum(gains[row], served * (own + _WORTHS.get(other.kind.gear, 0)))
    return np.array(gains * unbuilt.board.ship_class.level, dtype=float)
