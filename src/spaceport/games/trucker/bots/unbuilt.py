"""The squares of a hull that are still to be built on, and what lies around them."""

from functools import cached_property
from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Flags, Floats
from spaceport.games.trucker.bots.figures import hull_figures
from spaceport.games.trucker.bots.links import dice_to_come, link_values
from spaceport.games.trucker.bots.orientations import EDGES, EMPTY, Orientations, edges
from spaceport.games.trucker.components.boards.board import groups
from spaceport.games.trucker.components.tiles import OPPOSITE
from spaceport.games.trucker.ships.hulls import Hull

_REACH: Final = 0.7
_SPARE_WAY: Final = 0.1


class UnbuiltSquares:
    def __init__(self, hull: Hull, orientations: Orientations, smallest_ship: int) -> None:
        self.hull, self.orientations, self.fleet = hull, orientations, hull_figures(hull)
        board = self.board = hull.board
        self.waiting = dice_to_come(board) > 0
        self.areas = self._ships_to_build(smallest_ship)
        self.connectable = {
            board.next[square][side]
            for square, side in zip(*self.fleet.exposed.nonzero(), strict=True)
        }
        for area in self.areas:
            if area not in self.fleet.areas:
                self.connectable.update(board.areas[area])
        free = board.usable.difference(hull.squares, hull.keep_clear())
        self.connectable &= free
        regions = groups(free, board.next.__getitem__)
        self.regions = [region for region in regions if not self.connectable.isdisjoint(region)]
        self.open = sorted(square for region in self.regions for square in region)
        self.tiles_after_dice = 0.0
        """How many more tiles the dice are likely to make room for."""
        if self.waiting:
            self.tiles_after_dice = max(
                0, _REACH * len(board.usable) - len(hull.squares) - len(self.open)
            )
        self.squares = np.array(self.open, dtype=np.intp)
        self.beside = self.fleet.beside[self.squares]
        self.ship = np.array([self.areas.index(board.area[at]) for at in self.open], dtype=np.intp)
        self.is_open = np.zeros(len(hull.parts), dtype=bool)
        self.is_open[self.squares] = True
        joinable = self.fleet.connectors[self.beside, OPPOSITE]
        self.can_join = (joinable + self.is_open[self.beside]) @ orientations.connectors > 0
        """By open square and orientation, like the next."""
        self.joins_now = joinable @ orientations.connectors > 0
        for row, square in enumerate(self.open):
            if board.area[square] not in self.fleet.areas:
                self.joins_now[row] = self.can_join[row] = True

    @cached_property
    def gaps(self) -> tuple[tuple[int, ...], ...]:
        """The clusters of squares that will stay empty, which may set a premium."""
        empty = self.board.usable.difference(self.hull.squares, self.open)
        return groups(empty, self.board.around.__getitem__)

    @property
    def largest_gap(self) -> int:
        return max(map(len, self.gaps), default=0)

    def first_messages(self) -> Floats:
        """By square, side and edge. Nothing is known yet of an open square."""
        first_messages = np.full((len(self.hull.parts), 4), EMPTY)
        for square in self.hull.squares:
            first_messages[square] = edges(self.hull.part(square))
        messages: Floats = np.eye(EDGES)[first_messages]
        messages[self.squares] = 1 / EDGES
        return messages

    def cut_off(self) -> Floats:
        """By open square and orientation, how many squares could no longer be reached.

        One square on its own is not counted: the beliefs know of that.
        """
        lost = np.zeros(self.can_join.shape)
        for region in self.regions:
            for square in self.connectable.intersection(region):
                row, beside = self.open.index(square), self.board.next[square]
                if self.connectable.issuperset(set(beside).intersection(region)):
                    continue
                for rest in groups(set(region) - {square}, self.board.next.__getitem__):
                    if len(rest) > 1 and self.connectable.isdisjoint(rest):
                        sides = [side for side in range(4) if beside[side] in rest]
                        lost[row] += len(rest) * ~self.orientations.connectors[sides].any(0)
        return lost

    def rejoined(self) -> Floats:
        """By open square and orientation, how many tiles of a ship in pieces it would save."""
        saved = np.zeros(self.can_join.shape)
        if pieces := self.hull.broken_pieces():
            for row, square in enumerate(self.open):
                sizes = np.zeros((len(pieces), len(self.orientations.parts)))
                for side, other in enumerate(self.board.next[square]):
                    for place, piece in enumerate(pieces):
                        if other in piece:
                            sizes[place, self.orientations.connectors[side]] = len(piece)
                saved[row] = sizes.sum(0) - sizes.max(0)
        return saved

    def gear_served(self) -> Flags:
        """By open square and orientation: whether it would join gear to a tile that it serves."""
        orientations, served = self.orientations, np.zeros(self.can_join.shape, dtype=bool)
        for row, side in zip(*self.fleet.filled[self.beside].nonzero(), strict=True):
            other = self.hull.part(int(self.beside[row, side]))
            served[row] |= orientations.works_with[other.name] & orientations.connectors[side]
        return served

    def link_needs(self) -> Floats:
        """By square: the room at stake in pointing a connector at it, while it is closed.

        The need is shared among the squares that could still meet it, and ends when one has.
        """
        board, needs = self.board, np.zeros(len(self.is_open))
        blocked = set(self.hull.keep_clear())
        for area in self.areas if self.waiting else ():
            for mark, stake in link_values(board.ship_class, board.dice, area).items():
                links = [at for at, each in enumerate(board.marks) if each == mark]
                beside = self.fleet.beside[[at for at in links if at not in blocked]]
                if not self.fleet.connectors[beside, OPPOSITE].any():
                    needs[links] += stake / max(1, self.is_open[beside].sum()) ** 0.5
                needs[links] += _SPARE_WAY * stake
        return needs

    def _ships_to_build(self, smallest: int) -> list[int]:
        """One until the dice are rolled: merged with a second, it would have to be joined to it."""
        board, begun = self.board, self.fleet.areas

        def expected_room(area: int) -> float:
            stakes = link_values(board.ship_class, board.dice, area)
            return len(board.areas[area]) + sum(stakes.values())

        areas = range(len(board.areas))
        large = (
            []
            if self.waiting and smallest
            else [x for x in areas if len(board.areas[x]) >= smallest]
        )
        return sorted({*begun, *large}) or [max(areas, key=expected_room)]
