"""What special cargo costs the ship, in a projection. Its pay comes from the mission's terms."""

from functools import cached_property
from typing import Final

import numpy as np

from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import Flags, Floats
from spaceport.games.trucker.bots.cargo_limits import CargoLimits
from spaceport.games.trucker.bots.missions import Stake
from spaceport.games.trucker.bots.unbuilt import UnbuiltSquares
from spaceport.games.trucker.components.kinds import EXPLOSIVE, FRAGILE, RADIOACTIVE
from spaceport.games.trucker.components.tiles import OPPOSITE, REAR, Part
from spaceport.games.trucker.rules.modules.missions.terms import FEWEST, MOST
from spaceport.games.trucker.ships.quirks import quirks_of
from spaceport.games.trucker.ships.special_cargo import clashes

_TILE: Final = 3.0
"""In credits, like the next eight: a tile destroyed, with what it would have earned."""
_RIVALS_GAIN: Final = 1.5
_SLOWER: Final = 0.9
"""What a weaker ship leaves to its rivals: for a cargo tile, or for a point of weight a level."""
_ENGINE_SQUARE: Final = 1.5
_BARE_EXPLOSIVE: Final = 1.5
_OPEN_DEAD: Final = 1.3
_OPEN_IRRADIATED: Final = 0.3
_RADIATION: Final = 2.5
_IN_A_CHAIN: Final = 0.7
_USUAL_RISK: Final = 0.15
"""The chance of loss that a mission's price already allows for."""
_CROWDING: Final = 1.2
"""Times the share of the board that is cargo: the pay lost as the ship grows too weak to finish."""
_MANY_AT_ONCE: Final = 1.3
"""Prices are for one unit, and each further unit that is lost costs more."""
_ROOM_FOR_WEIGHT: Final = 0.3
"""The share of its pay that goes to the engine that makes room for a point of weight."""
_FIRST: Final = 2.0
"""Times its price, added for the first tile toward a contest."""
_FILLED: Final = [of.HUMANS, of.CELLS, of.SLEEPERS]
_WORKING: Final = slice(of.GUNS, of.EXPOSED)


class CargoPlan:
    """Arrays are by open square and orientation."""

    def __init__(self, unbuilt: UnbuiltSquares, stakes: tuple[Stake, ...]) -> None:
        self.stakes = stakes
        self.unbuilt, self.limits = unbuilt, CargoLimits(unbuilt.hull)
        parts = unbuilt.orientations.parts
        alike: dict[tuple[str, int], list[int]] = {}
        for orientation, part in enumerate(parts):
            if part.kind.cargo:
                alike.setdefault((part.name, part.facing % 2), []).append(orientation)
        self.groups = [(parts[group[0]], group) for group in alike.values()]
        """The orientations of cargo that differ only in their connectors, with one of each."""

    @cached_property
    def allowed(self) -> Flags:
        unbuilt, orientations, hull = self.unbuilt, self.unbuilt.orientations, self.unbuilt.hull
        allowed = np.ones(unbuilt.can_join.shape, dtype=bool)
        cabin, hot = orientations.parts[orientations.cabins.argmax()], hull.with_cargo(RADIOACTIVE)
        weak = quirks_of(hull).weak_joints
        for row, square in enumerate(unbuilt.open):
            allowed[row] = self.limits.allows(square, cabin)
            for part, group in self.groups:
                in_line = part.kind.dead_lines and clashes(hull, square, part)
                # Only defective joints make the connectors matter.
                each = [orientations.parts[x] for x in group] if weak else [part]
                allowed[row, group] = [not in_line and self.limits.allows(square, x) for x in each]
                if part.kind.cargo == RADIOACTIVE:
                    sides = np.isin(unbuilt.beside[row], hot)
                    allowed[row, group] &= ~orientations.connectors[sides][:, group].any(0)
        return allowed

    def gains(
        self, prices: Floats, loads: Floats, filled: Floats, risk: Floats, pay: Floats
    ) -> Floats:
        """`prices` are by square and figure, like `loads`. `risk` is the hits on a tile there."""
        unbuilt, orientations = self.unbuilt, self.unbuilt.orientations
        worths, gains = np.maximum(0, prices * loads), np.zeros(unbuilt.can_join.shape)
        laden = len(unbuilt.hull.by_role().special_cargo)
        crowding = _CROWDING * laden / len(unbuilt.board.usable)
        level = unbuilt.board.ship_class.level
        for row, square in enumerate(unbuilt.open):
            if square in self.limits.irradiated and square not in self.limits.dead:
                empty = orientations.figures[:, _FILLED] @ prices[square, _FILLED]
                gains[row] -= np.maximum(0, empty) + orientations.cabins
            at_rear = unbuilt.beside[row, REAR] not in unbuilt.board.usable
            for part, group in self.groups:
                gains[row, group] -= max(_RIVALS_GAIN, _SLOWER * level * part.kind.weight)
                harm = _ENGINE_SQUARE * at_rear + self._spoiling(square, part, worths)
                if part.kind.cargo == RADIOACTIVE:  # Its pay stays, while a weak ship loses more.
                    harm += (level - 1) * (harm + _RADIATION)
                gains[row, group] -= harm
                chance = self._chance_of_loss(square, part, filled, risk)
                gains[row, group] -= (chance - _USUAL_RISK + crowding) * pay[row, group]
                if part.kind.cargo == EXPLOSIVE:
                    gains[row, group] -= self._blast(row, filled, risk)[group]
        return gains + self._first_of_a_sort + self._room_for_weight(pay + self._first_of_a_sort)

    @cached_property
    def _first_of_a_sort(self) -> Floats:
        """By orientation. A ship with none cannot have the most, and is sure to have the fewest."""
        hull, gains = self.unbuilt.hull, np.zeros(len(self.unbuilt.orientations.parts))
        for term, price, _, _ in self.stakes:
            counts = term.measure.of_tile
            if (
                counts
                and term.how in (MOST, FEWEST)
                and not any(counts(hull.part(x)) for x in hull.squares)
            ):
                for part, group in self.groups:
                    gains[group] += _FIRST * price * bool(counts(part))
        return gains

    def _spoiling(self, square: int, part: Part, worths: Floats) -> float:
        dead, empty = (list(each) for each in self.limits.spoilt(square, part))
        if not dead and not empty:
            return 0
        is_open = self.unbuilt.is_open
        built = worths[dead, _WORKING].sum() + worths[empty][:, _FILLED].sum()
        to_come = _OPEN_DEAD * is_open[dead].sum() + _OPEN_IRRADIATED * is_open[empty].sum()
        return float(_MANY_AT_ONCE * built + to_come)

    def _chance_of_loss(self, square: int, part: Part, filled: Floats, risk: Floats) -> float:
        hull, hits = self.unbuilt.hull, 0 if part.kind.weight else risk[square]
        for other in hull.board.around[square] if not part.kind.weight else ():
            beside = hull.parts[other]
            if part.kind.cargo == FRAGILE or (beside and beside.kind.cargo == EXPLOSIVE):
                hits += risk[other] * filled[other]
        return float(1 - np.exp(-hits))

    def _blast(self, row: int, filled: Floats, risk: Floats) -> Floats:
        """By orientation."""
        unbuilt, hull, square = self.unbuilt, self.unbuilt.hull, self.unbuilt.open[row]
        around = list(hull.board.around[square])
        chained = [at for at in hull.with_cargo(EXPLOSIVE) if at in around]
        hits = risk[square] + risk[chained].sum()
        joinable = unbuilt.fleet.connectors[unbuilt.beside[row], OPPOSITE]
        bare = (joinable + unbuilt.is_open[unbuilt.beside[row]] == 0) @ (
            1.0 * unbuilt.orientations.connectors
        )
        cost = hits * _TILE * filled[around].sum() + _IN_A_CHAIN * len(chained)
        return cost + _BARE_EXPLOSIVE * bare  # type: ignore[no-any-return]

    def _room_for_weight(self, pay: Floats) -> Floats:
        """By orientation. It fades as the squares run out, and ends once the ship is heaviest."""
        figures = self.unbuilt.orientations.figures
        rates = [
            pay[:, x].max(initial=0) / part.kind.weight
            for part, x in self.groups
            if part.kind.weight
        ]
        thrust = np.maximum(0, figures[:, of.ENGINES]) + figures[:, of.DOUBLE_ENGINES]
        room = min(1, len(self.unbuilt.open) / 6) * all(stake.price for stake in self.stakes)
        return _ROOM_FOR_WEIGHT * max(rates, default=0) * room * thrust  # type: ignore[no-any-return]
