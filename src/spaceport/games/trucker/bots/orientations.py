"""Every way that a tile of the box may lie, as arrays."""

from functools import lru_cache
from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.figures import DOUBLE_ENGINES, ENGINES, EXPOSED, tile_figures
from spaceport.games.trucker.bots.needs import role, serves
from spaceport.games.trucker.components.kinds import ALL_KINDS, Kind
from spaceport.games.trucker.components.own_box import OwnBox
from spaceport.games.trucker.components.tiles import FRONT, PILOT_CABINS, REAR, Part

NOZZLE: Final = 4
EMPTY: Final = 5
EDGES: Final = 6
"""What a square can show its neighbour: a smooth side, three connectors, and these two."""


def edges(part: Part) -> tuple[int, ...]:
    return tuple(NOZZLE if side in part.nozzles else part.sides[side] for side in range(4))


def _key(part: Part) -> tuple[tuple[int, ...], str, int]:
    return edges(part), part.name, part.facing


def _either_serves(kind: Kind, other: Kind) -> bool:
    return any(a.gear and serves(a, b) for a, b in ((kind, other), (other, kind)))


class Orientations:
    """An orientation is a tile in one turn. Equal tiles share theirs, and so do equal turns."""

    def __init__(self, tiles: tuple[int, ...], box: OwnBox, reversible: bool) -> None:
        """The engines of a `reversible` ship may point forward, and each works half the time."""
        turns = {
            (tile, turn): part
            for tile in (*tiles, *PILOT_CABINS)
            for turn, part in enumerate(box.turned[tile])
            if not part.exhausts or REAR in part.exhausts or (reversible and FRONT in part.exhausts)
        }
        self.parts = sorted({_key(part): part for part in turns.values()}.values(), key=_key)
        places = {_key(part): orientation for orientation, part in enumerate(self.parts)}
        self.by_turn = np.full((len(box.tiles), 4), len(self.parts))
        """By tile and turn. One past the last stands for an engine that may not point that way."""
        designs = np.zeros(len(self.parts) + 1, dtype=np.intp)
        for (tile, turn), part in turns.items():
            self.by_turn[tile, turn] = places[_key(part)]
        self.design = self.by_turn.min(1)
        designs[self.by_turn] = self.design[:, None]
        self.designs = designs[:-1]
        """The same, by orientation."""
        self.edges = np.array([edges(part) for part in self.parts]).T
        """By side and orientation."""
        self.connectors = (self.edges > 0) & (self.edges < NOZZLE)
        shapes = np.ravel_multi_index(tuple(self.edges), (EDGES,) * 4)
        self.shapes, self.first_of_shape = np.unique(shapes, return_index=True)
        self.figures = np.array([tile_figures(part) for part in self.parts])
        self.figures[:, [ENGINES, DOUBLE_ENGINES]] /= 1 + reversible
        self.sums = self.figures[:, :EXPOSED].T.copy()
        """By figure and orientation, for the figures that a tile has of its own."""
        self.box = self.supply(np.isin(range(len(box.tiles)), tiles).astype(float))
        kinds = [part.kind for part in self.parts]
        self.barrels = np.array([[side in x.barrels for x in self.parts] for side in range(4)]) * (
            np.array([0.7 if kind.double else 1 for kind in kinds])
        )
        """By side and orientation. A double one counts for less, since it needs a cell."""
        self.has_cargo = any(kind.cargo for kind in kinds)
        self.roles = np.array([role(kind) for kind in kinds])
        self.cabins = np.array([kind.berths > 0 for kind in kinds])
        self.homes = np.array([kind.houses_alien for kind in kinds])
        self.supports = np.array([[kind.supports == alien for kind in kinds] for alien in range(3)])
        self.works_with = {
            name: np.array([_either_serves(kind, other) for kind in kinds])
            for name, other in ALL_KINDS.items()
        }
        """By the name of a kind, and orientation: whether one is gear that serves the other."""

    def supply(self, tiles: Floats) -> Floats:
        """By orientation, from how many there are of each tile."""
        return np.bincount(self.design, tiles, len(self.parts) + 1)[self.designs].astype(float)


@lru_cache(maxsize=16)
def orientations_of(
    box: OwnBox,
    expansions: tuple[str, ...],
    further: tuple[int, ...] = (),
    reversible: bool = False,
) -> Orientations:
    return Orientations(box.tiles_of(expansions) + further, box, reversible)
