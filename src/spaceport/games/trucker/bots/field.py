"""Where a seat stands in a flight: its own figures, its rivals and the stakes."""

from functools import lru_cache
from typing import Final

import numpy as np

from spaceport.games.trucker.boards.boards import board_of
from spaceport.games.trucker.boards.plans import Plan
from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.figures import fleet_of
from spaceport.games.trucker.bots.forecast import Field
from spaceport.games.trucker.bots.route import Route
from spaceport.games.trucker.box.levels import Level
from spaceport.games.trucker.handicaps import HANDICAPS
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.state import State

RIVALS: Final = 4
NO_LIMIT: Final = 200
USUAL: Final = (0.23, 0.18, 0.33, 0.15)
"""Cannon strength, engine strength, crew and exposed connectors, for each square of a board."""
BUILDING_DOUBT: Final = 0.5
_MOST_TILES: Final = 36


def flying_figures(state: State, seat: int, route: Route) -> Floats:
    player = state.players[seat]
    fleet = fleet_of(player.ship.hull).figures(player.ship, route)
    fleet[0, of.POSITION], fleet[0, of.LOST] = player.position, player.lost
    return fleet


def flying_field(state: State, seat: int) -> Field:
    player, rivals = state.players[seat], np.zeros((6, RIVALS))
    for place, other in enumerate(each for each in state.flying() if each != seat):
        rival = state.players[other]
        rivals[:, place] = 1, rival.position, *_strengths(rival.ship)
    share = 0.5 if HANDICAPS[player.handicap].halves_losses else 1
    share *= not player.ship.trade.waives_losses
    return _field(rivals, state.level, player.loss_limit, share, 0)


def building_field(state: State, seat: int) -> Field:
    return usual_field(state.level, state.players[seat].ship.hull.board.plan, len(state.players))


@lru_cache(maxsize=64)
def usual_field(level: Level, plan: Plan, seats: int) -> Field:
    """For a ship under construction: rivals of the usual strength, who start level with it."""
    loss_limit = plan.policies[0][1] if plan.policies else plan.loss_limit
    squares = min(len(board_of(plan).usable), _MOST_TILES)
    rivals = np.zeros((6, RIVALS))
    rivals[0, : seats - 1] = 1
    rivals[2:] = squares * np.array(USUAL)[:, None]
    return _field(rivals, level, loss_limit, 1, BUILDING_DOUBT)


def _field(rivals: Floats, level: Level, limit: int | None, share: float, doubt: float) -> Field:
    limit = NO_LIMIT if limit is None else limit
    stakes = np.array([level.bonus(1), level.looks_bonus, level.fare, limit, share, doubt])
    return Field(rivals[:1], rivals[1:2], rivals[None, 2:5], rivals[5:], *stakes[:, None])


def _strengths(ship: Ship) -> tuple[float, float, int, float]:
    """Roughly, with some of the doubles powered."""
    fleet = fleet_of(ship.hull)
    charged = min(1, sum(ship.cells) / 4)
    guns = 2 * (ship.aliens[0] >= 0) + fleet.guns[0] + charged * fleet.guns[1]
    engines = min(simple + charged * double for simple, double in fleet.engines)
    return guns, engines + 2 * (ship.aliens[1] >= 0), ship.crew(), fleet.exposed_count
