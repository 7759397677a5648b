"""The inputs of a forecast: a seat's own figures, its rivals, and the rewards and limits."""

from functools import lru_cache
from typing import Final

import numpy as np

from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.figures import hull_figures
from spaceport.games.trucker.bots.forecast import Competition
from spaceport.games.trucker.bots.rivals import Rival
from spaceport.games.trucker.bots.upcoming import UpcomingCards
from spaceport.games.trucker.components.boards.board import board_of
from spaceport.games.trucker.components.boards.ship_class import ShipClass
from spaceport.games.trucker.components.levels import Level
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.state import State

RIVALS: Final = 4
NO_LIMIT: Final = 200
USUAL: Final = (0.23, 0.18, 0.33, 0.15)
"""Cannon strength, engine strength, crew and exposed connectors, for each square of a board."""
STRONG: Final = (0.29, 0.15, 0.53, 0.11)
"""The same for a good builder, whom one must outdo where a mission's pay hangs on it."""
BUILDING_DOUBT: Final = 0.5
_MOST_TILES: Final = 36


def flying_figures(state: State, seat: int, upcoming: UpcomingCards) -> Floats:
    player = state.players[seat]
    fleet = hull_figures(player.ship.hull).figures(player.ship, upcoming)
    fleet[0, of.POSITION], fleet[0, of.LOST] = player.position, player.lost
    return fleet


def flying_competition(state: State, seat: int) -> Competition:
    player, rivals = state.players[seat], np.zeros((6, RIVALS))
    for place, other in enumerate(each for each in state.flying() if each != seat):
        rival = state.players[other]
        rivals[:, place] = 1, rival.position, *_strengths(rival.ship)
    share = 1 / state.rules.seats[seat].loss_divisor
    share *= not player.ship.trade.waives_losses
    return _competition(rivals, state.level, player.loss_limit, share, 0)


def building_competition(state: State, seat: int) -> Competition:
    return usual_competition(
        state.level, state.players[seat].ship.hull.board.ship_class, len(state.players)
    )


@lru_cache(maxsize=64)
def usual_competition(
    level: Level, ship_class: ShipClass, seats: int, strong: bool = False
) -> Competition:
    """For a ship under construction: rivals of the usual strength, who start level with it."""
    loss_limit = ship_class.policies[0][1] if ship_class.policies else ship_class.loss_limit
    squares = min(len(board_of(ship_class).usable), _MOST_TILES)
    rivals = np.zeros((6, RIVALS))
    rivals[0, : seats - 1] = 1
    rivals[2:] = squares * np.array(STRONG if strong else USUAL)[:, None]
    return _competition(rivals, level, loss_limit, 1, BUILDING_DOUBT)


def with_rivals(usual: Competition, rivals: tuple[Rival, ...]) -> Competition:
    """With these in place of the usual ones."""
    rows = np.zeros((5, RIVALS))
    rows[:, : len(rivals)] = np.transpose(rivals)
    return usual._replace(positions=rows[:1], strengths=rows[None, 1:4], exposed=rows[4:])


def _competition(
    rivals: Floats, level: Level, limit: int | None, share: float, doubt: float
) -> Competition:
    limit = NO_LIMIT if limit is None else limit
    stakes = np.array([level.bonus(1), level.looks_bonus, level.fare, limit, share, doubt])
    return Competition(rivals[:1], rivals[1:2], rivals[None, 2:5], rivals[5:], *stakes[:, None])


def _strengths(ship: Ship) -> tuple[float, float, int, float]:
    """Roughly, with some of the doubles powered."""
    fleet = hull_figures(ship.hull)
    charged = min(1, sum(ship.cells) / 4)
    guns = 2 * (ship.aliens[0] >= 0) + fleet.guns[0] + charged * fleet.guns[1]
    engines = min(simple + charged * double for simple, double in fleet.engines)
    return guns, engines + 2 * (ship.aliens[1] >= 0), ship.crew(), fleet.exposed_count
