"""What is likely to end up on each empty square, by belief propagation.

Every way to complete the ship has a weight: the product of one for each square's tile, and one for
each edge between squares. In each round a square sends its neighbours a message: its weight for
each kind of edge toward them. After a few rounds, a tile's weight allows for the whole ship.
"""

from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats, Ints
from spaceport.games.trucker.bots.orientations import EDGES, Orientations
from spaceport.games.trucker.components.tiles import OPPOSITE

_FLOOR: Final = 1e-30
_DAMPING: Final = 0.25


class Beliefs:
    def __init__(
        self, orientations: Orientations, squares: Ints, beside: Ints, messages: Floats
    ) -> None:
        """`messages` is by square, side and edge: what each square has, or is likely to have."""
        self.orientations, self.squares, self.beside, self.messages = (
            orientations,
            squares,
            beside,
            messages,
        )

    def propagate(self, tiles: Floats, gaps: Floats, edges: Floats, rounds: int) -> None:
        """The weights are by open square, then by orientation, or by side and both edges."""
        orientations, count = self.orientations, len(self.squares)
        shapes = np.zeros((count, EDGES**4))
        shapes[:, orientations.shapes] = np.add.reduceat(tiles, orientations.first_of_shape, axis=1)
        shapes[:, -1] = gaps
        halves = shapes.reshape(count, EDGES**2, EDGES**2)
        for _ in range(rounds):
            self._send(halves, self._receive(edges))
        self.received = received = self._receive(edges)[..., 0]
        self.fit = received[:, 0].take(orientations.edges[0], 1)
        """By open square and orientation: the weight of all the rest of the ship."""
        for side in range(1, 4):
            self.fit *= received[:, side].take(orientations.edges[side], 1)
        self.gap = gaps * received[:, :, -1].prod(1) + _FLOOR
        self.weights = tiles * self.fit
        self.total = self.weights.sum(1) + self.gap

    def _receive(self, edges: Floats) -> Floats:
        return edges @ self.messages[self.beside, OPPOSITE, :, None]

    def _send(self, halves: Floats, received: Floats) -> None:
        count = len(received)
        down, across = received, received.transpose(0, 1, 3, 2)
        first = (down[:, 0] * across[:, 1]).reshape(count, 1, EDGES**2)
        second = (down[:, 2] * across[:, 3]).reshape(count, EDGES**2, 1)
        pairs = np.empty((count, 2, EDGES, EDGES))
        pairs[:, 0] = (halves @ second).reshape(count, EDGES, EDGES)
        pairs[:, 1] = (first @ halves).reshape(count, EDGES, EDGES)
        messages = np.empty((count, 4, EDGES))
        messages[:, 0::2] = (pairs @ down[:, 1::2])[..., 0]
        messages[:, 1::2] = (across[:, 0::2] @ pairs)[:, :, 0]
        messages += _FLOOR
        messages /= messages.sum(2, keepdims=True)
        self.messages[self.squares] = (
            messages ** (1 - _DAMPING) * self.messages[self.squares] ** _DAMPING
        )
