"""The lines along which threats cross a board, with their exact odds, as arrays."""

from functools import lru_cache

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.components.boards.board import board_of
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.boards.ship_class import ShipClass
from spaceport.games.trucker.ships.odds import aims


class Lanes:
    """Arrays by square have one more place at the end, for OFF, which is always empty."""

    def __init__(self, ship_class: ShipClass) -> None:
        board = board_of(ship_class)
        geometry, self.size = board.geometry, len(board.names) + 1
        sent = [
            (side, (aim.side, start), float(chance))
            for side in range(4)
            for aim, chance in aims(board, side)
            for start in aim.starts
            if start != OFF
        ]
        lanes = sorted({lane for _, lane, _ in sent})
        self.odds = np.zeros((4, len(lanes)))
        """By the side that the card names, and lane."""
        for side, lane, chance in sent:
            self.odds[side, lanes.index(lane)] += chance
        self.sides = np.array([side for side, _ in lanes], dtype=np.intp)
        self.paths = np.full((len(lanes), max(geometry.width, geometry.height)), self.size - 1)
        in_range = np.zeros((len(lanes), self.size, 4))
        for place, (side, start) in enumerate(lanes):
            path = geometry.path(start, side)
            self.paths[place, : len(path)] = path
            for square in range(self.size - 1):
                in_range[place, square, side] = geometry.in_range(square, start, side)
        self.in_range = in_range.reshape(len(lanes), self.size * 4)
        """By lane, and by the square and side of a barrel."""
        self.faces = (4 * self.paths + self.sides[:, None]).ravel()

    def clear(self, filled: Floats) -> Floats:
        """By lane and step, the chance that nothing lies before the step ahead of it.

        So `[:, 1:]` is the chance of getting to a square, and `[:, :-1]` that of getting to it
        if the square before it is empty.
        """
        clear = np.ones((len(self.paths), self.paths.shape[1] + 1))
        clear[:, 2:] = np.cumprod(1 - filled[self.paths[:, :-1]], axis=1)
        return clear

    def arrivals(self, per_lane: Floats, per_step: Floats) -> Floats:
        """By square and side."""
        weights = (per_lane[:, None] * per_step).ravel()
        return np.bincount(self.faces, weights, 4 * self.size).astype(float).reshape(-1, 4)


@lru_cache(maxsize=64)
def lanes_of(ship_class: ShipClass) -> Lanes:
    return Lanes(ship_class)
