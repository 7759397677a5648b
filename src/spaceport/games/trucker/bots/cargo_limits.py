"""Where every bot refuses to put special cargo: where a ship would lose its crew or its drive."""

from collections.abc import Container
from typing import Final

from spaceport.games.trucker.components.kinds import BROWN, RADIOACTIVE
from spaceport.games.trucker.components.tiles import FRONT, REAR, Part
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.quirks import (
    dead_squares,
    quirks_of,
    weak_joints,
    weak_joints_made,
)
from spaceport.games.trucker.ships.ships import launch_ready_ship, stocked_ship
from spaceport.games.trucker.ships.special_cargo import dead_zone, irradiated, weight

_CREW_KEPT: Final = 4
_THRUST_KEPT: Final = 2
"""So that a ship can lose an engine and fly on."""
_CELLS_FOR_AN_ENGINE: Final = {1: 2, 2: 3, 3: 3, 4: 4}
"""By level. A double engine is relied on only with a cell for each likely Open Space."""


class CargoLimits:
    def __init__(self, hull: Hull) -> None:
        self.hull, self.ship = hull, stocked_ship(hull)
        self.brown = launch_ready_ship(hull).aliens[BROWN]
        self.dead, self.irradiated = set(dead_squares(hull)), set(irradiated(hull))
        self._now = {area: self._left(area, (), ()) for area in hull.begun_areas()}

    def allows(self, square: int, part: Part) -> bool:
        board, kind = self.hull.board, part.kind
        own = board.area[square]
        if own not in self._now:
            return not kind.cargo and square not in self.dead and square not in self.irradiated
        if not kind.cargo:
            return True
        may_hold_engine = board.next[square][REAR] not in board.usable
        in_the_way = may_hold_engine or kind.dead_lines or quirks_of(self.hull).weak_joints
        if self._now[own][1] <= 0 and in_the_way:
            return False
        dead, empty = self.spoilt(square, part)
        for area, (crew, thrust) in self._now.items():
            crew_left, thrust_left = self._left(area, dead, empty)
            thrust_left -= (kind.weight + weak_joints_made(self.hull, square, part)) * (area == own)
            if crew_left < min(crew, _CREW_KEPT) or thrust_left < min(thrust, _THRUST_KEPT):
                return False
        return True

    def spoilt(self, square: int, part: Part) -> tuple[set[int], set[int]]:
        """The further squares that it would make dead, and those that it would keep empty."""
        board = self.hull.board
        around = board.around[square] if part.kind.cargo == RADIOACTIVE else ()
        return set(dead_zone(board, square, part)) - self.dead, set(around) - self.irradiated

    def _left(self, area: int, dead: Container[int], empty: Container[int]) -> tuple[int, int]:
        """That ship's humans, and the engine strength that it can count on either way round."""
        ship, hull = self.ship, self.ship.hull
        working = [at for at in hull.ship(area) if at not in dead]
        filled = [at for at in working if at not in empty]
        powered = (
            sum(ship.cells[at] for at in filled)
            // _CELLS_FOR_AN_ENGINE[hull.board.ship_class.level]
        )
        thrusts = []
        for side in (FRONT, REAR) if quirks_of(hull).reversible else (REAR,):
            doubles = [hull.part(x).kind.double for x in working if side in hull.part(x).exhausts]
            thrusts.append(doubles.count(False) + 2 * min(doubles.count(True), powered))
        # It adds 2, but only the spare strength may hang on it.
        alien = min(thrusts) > 0 and self.brown in filled
        drag = weight(hull, area) + len(weak_joints(hull, hull.ship(area)))
        return sum(ship.humans[at] for at in filled), min(thrusts) + alien - drag
