"""The learned evaluation: one hidden layer that says how many VP a player has still to gain.

Each byte of a row picks a vector from a table, and the vectors are summed. It is all in whole
numbers, so that every machine makes the same choices. In a game with modules, a weighted sum of the
row's counts and of the modules' figures is added.
"""

import json
from collections.abc import Sequence
from copy import copy
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

from spaceport.games.cruise.bots.features import COUNTS, FLAG_BYTES, SCORE_ZERO
from spaceport.games.cruise.bots.module_features import GUESSES

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]

SLOTS: Final = COUNTS + FLAG_BYTES
INPUTS_PER_COUNT: Final = 20
"""A count feeds this many inputs: its size, and whether it is at least 1, 2, 3..."""
INPUTS: Final = COUNTS * INPUTS_PER_COUNT + FLAG_BYTES * 8
UNIT: Final = 1024
"""A weight of 1, as a whole number."""
MODULE_WEIGHTS: Final = "module_weights.json"
MODULE_INPUTS: Final = [*(f"count {slot}" for slot in range(COUNTS)), *GUESSES]
MODULE_COLUMNS: Final = 2 + np.r_[:COUNTS, SLOTS : SLOTS + len(GUESSES)]

_VALUES: Final = np.arange(256)[:, None]
COUNT_INPUTS: Final = np.hstack(
    [np.minimum(_VALUES, 30) / 3, np.arange(1, INPUTS_PER_COUNT) <= _VALUES], dtype=np.float32
)
FLAG_INPUTS: Final = (_VALUES >> np.arange(8) & 1).astype(np.float32)
_STARTS: Final = np.arange(SLOTS)[:, None] * 256


def as_array(rows: Sequence[bytes]) -> Rows:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def current_scores(rows: Rows) -> NDArray[np.float64]:
    return (rows[:, 0] + 256 * rows[:, 1].astype(np.float64) - SCORE_ZERO) / 3


class Network:
    """`first` has a row for each input and one for the bias. Its column 0 skips the layer."""

    def __init__(self, first: Floats, second: Floats) -> None:
        self.first, self.second = first, second
        whole = np.rint(first * UNIT).astype(np.int64)
        counts = whole[: COUNTS * INPUTS_PER_COUNT].reshape(COUNTS, INPUTS_PER_COUNT, -1)
        flags = whole[COUNTS * INPUTS_PER_COUNT : INPUTS].reshape(FLAG_BYTES, 8, -1)
        thirds = np.rint(3 * COUNT_INPUTS[:31]).astype(np.int64)
        by_count = (thirds @ counts // 3)[:, np.minimum(np.arange(256), 30)]
        table = np.concatenate([by_count, FLAG_INPUTS.astype(np.int64) @ flags])
        table[0] += whole[INPUTS]
        self._table = table.reshape(SLOTS * 256, -1).astype(np.int32)
        self._second = np.rint(second * UNIT).astype(np.int64)
        self.module_weights = np.zeros(len(MODULE_INPUTS))
        self._module_weights = np.zeros(len(MODULE_INPUTS), np.int64)

    def with_module_weights(self, weights: NDArray[np.float64]) -> "Network":
        changed = copy(self)
        changed.module_weights = weights
        changed._module_weights = np.rint(weights * UNIT).astype(np.int64)
        return changed

    def final_scores(self, rows: Rows) -> NDArray[np.float64]:
        places = rows[:, 2 : 2 + SLOTS].T + _STARTS
        # The rows of one search are much alike, so what they share is added up only once.
        differs = (places != places[:, :1]).any(axis=1)
        sums = self._table.take(places[differs], axis=0).sum(axis=0, dtype=np.int32)
        sums += self._table.take(places[~differs, 0], axis=0).sum(axis=0, dtype=np.int32)
        if rows.shape[1] > 2 + SLOTS:
            sums[:, 0] += rows[:, MODULE_COLUMNS] @ self._module_weights
        hidden = np.maximum(sums[:, 1:], 0) @ self._second
        found: NDArray[np.float64] = current_scores(rows) + (hidden / UNIT + sums[:, 0]) / UNIT
        return found

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, first=self.first.astype(np.float16), second=self.second)


def ensemble(members: Sequence[Network]) -> Network:
    """One wide network that gives the mean of their answers."""
    direct = np.mean([member.first[:, :1] for member in members], axis=0)
    first = np.hstack([direct, *(member.first[:, 1:] for member in members)])
    second = np.concatenate([member.second for member in members]) / np.float32(len(members))
    return Network(first, second)


def load(path: Path) -> Network:
    with np.load(path) as arrays:
        return Network(arrays["first"].astype(np.float32), arrays["second"])


def save_module_weights(weights: NDArray[np.float64], path: Path) -> None:
    named = dict(zip(MODULE_INPUTS, weights.tolist(), strict=True))
    path.write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


@cache
def shipped() -> Network:
    named = json.loads((files(__package__) / MODULE_WEIGHTS).read_text(encoding="utf-8"))
    # A piece that is newer than the training weighs nothing.
    weights = np.array([named.get(name, 0.0) for name in MODULE_INPUTS])
    with as_file(files(__package__) / "weights.npz") as path:
        return load(path).with_module_weights(weights)
