"""What is likely to end up on each empty square, by belief propagation.

Every way to complete the ship has a weight: the product of one for each square's tile, and one for
each edge between squares. Each square keeps telling its neighbours how well it could do with each
kind of edge toward them. After a few rounds a square knows what its choice does to the whole ship.
"""

from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats, Ints
from spaceport.games.trucker.bots.catalogue import EDGES, Catalogue
from spaceport.games.trucker.box.tiles import OPPOSITE

_FLOOR: Final = 1e-30
_DAMPING: Final = 0.25


class Beliefs:
    def __init__(self, catalogue: Catalogue, squares: Ints, beside: Ints, told: Floats) -> None:
        """`told` is by square, side and edge: what each square shows, or hopes to show."""
        self.catalogue, self.squares, self.beside, self.told = catalogue, squares, beside, told

    def settle(self, tiles: Floats, gaps: Floats, edges: Floats, rounds: int) -> None:
        """The weights are by open square, then by lie, or by side, own edge and neighbour's."""
        catalogue, count = self.catalogue, len(self.squares)
        shapes = np.zeros((count, EDGES**4))
        shapes[:, catalogue.shapes] = np.add.reduceat(tiles, catalogue.first_of_shape, axis=1)
        shapes[:, -1] = gaps
        halves = shapes.reshape(count, EDGES**2, EDGES**2)
        for _ in range(rounds):
            self._tell(halves, self._hear(edges))
        self.heard = heard = self._hear(edges)[..., 0]
        self.fit = heard[:, 0].take(catalogue.edges[0], 1)
        """By open square and lie: the weight of all the rest of the ship."""
        for side in range(1, 4):
            self.fit *= heard[:, side].take(catalogue.edges[side], 1)
        self.gap = gaps * heard[:, :, -1].prod(1) + _FLOOR
        self.weights = tiles * self.fit
        self.total = self.weights.sum(1) + self.gap

    def _hear(self, edges: Floats) -> Floats:
        return edges @ self.told[self.beside, OPPOSITE, :, None]

    def _tell(self, halves: Floats, heard: Floats) -> None:
        count = len(heard)
        down, across = heard, heard.transpose(0, 1, 3, 2)
        first = (down[:, 0] * across[:, 1]).reshape(count, 1, EDGES**2)
        second = (down[:, 2] * across[:, 3]).reshape(count, EDGES**2, 1)
        pairs = np.empty((count, 2, EDGES, EDGES))
        pairs[:, 0] = (halves @ second).reshape(count, EDGES, EDGES)
        pairs[:, 1] = (first @ halves).reshape(count, EDGES, EDGES)
        told = np.empty((count, 4, EDGES))
        told[:, 0::2] = (pairs @ down[:, 1::2])[..., 0]
        told[:, 1::2] = (across[:, 0::2] @ pairs)[:, :, 0]
        told += _FLOOR
        told /= told.sum(2, keepdims=True)
        self.told[self.squares] = told ** (1 - _DAMPING) * self.told[self.squares] ** _DAMPING
