"""Learning the weights for games with modules, while the network stays as it is.

They are few and their sum is linear, so they need far fewer games than the network does.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.features import COUNTS
from spaceport.games.cruise.bots.module_features import GUESSES
from spaceport.games.cruise.bots.network import MODULE_COLUMNS, MODULE_WEIGHTS, Network
from spaceport.games.cruise.bots.training import fitting, selfplay, trainer
from spaceport.games.cruise.bots.training.selfplay import Episode

GUESSED: Final = np.array([0.0] * COUNTS + list(GUESSES.values()))
ROUNDS: Final = 8
"""Each round's targets come from the weights of the one before."""
NOISE: Final = 300
"""The variance of a target, allowing for how alike the rows of one game are."""
COUNT_DOUBT: Final = 0.12
FIGURE_DOUBT: Final = 0.5
"""The VP by which a guess may be wrong, for a count or a figure of the usual size."""
TRUST: Final = 0.5
"""The share of the way from the guesses to the fit that is saved. A search exploits its errors."""


def train(folder: Path, games: int, map_games: trainer.Mapper = map) -> Iterator[trainer.Progress]:
    """Goes on until the folder holds that many games with modules."""
    folder.mkdir(parents=True, exist_ok=True)
    episodes, first = _episodes(folder), len(_batch_files(folder))
    current = fit(episodes)
    for number in range(first, -(-games // trainer.BATCH)):
        seeds = [f"modules {number} {game}" for game in range(trainer.BATCH)]
        batch = list(map_games(partial(_play, current=current), seeds))
        path = folder / f"module-games-{number:05}.npz"
        trainer.replace(path, partial(trainer.write, episodes=batch))
        episodes += batch
        current = refit(episodes, current)
        yield trainer.progress((number + 1) * trainer.BATCH, batch)


def fit_and_save(folder: Path) -> Network:
    fitted = fit(_episodes(folder))
    fitted = fitted.with_module_weights(
        np.round(GUESSED + TRUST * (fitted.module_weights - GUESSED), 3)
    )
    network.save_module_weights(fitted.module_weights, folder / MODULE_WEIGHTS)
    return fitted


def fit(episodes: Sequence[Episode]) -> Network:
    current = network.shipped().with_module_weights(GUESSED)
    for _ in range(ROUNDS if episodes else 0):
        current = refit(episodes, current)
    return current


def refit(episodes: Sequence[Episode], current: Network) -> Network:
    """One round of least squares by temporal differences, drawn towards the guesses."""
    rows, targets = fitting.examples(episodes, current, fitting.LAMBDA)
    errors = targets - fitting.still_to_gain(current, rows)
    inputs = rows[:, MODULE_COLUMNS].astype(np.float64)
    errors += inputs @ (current.module_weights - GUESSED)
    sizes = (inputs**2).sum(axis=0) / np.maximum(1, np.count_nonzero(inputs, axis=0))
    pull = np.r_[inputs[:, :COUNTS].var(axis=0) / COUNT_DOUBT**2, sizes[COUNTS:] / FIGURE_DOUBT**2]
    change = np.linalg.solve(inputs.T @ inputs + np.diag(NOISE * pull + 1), inputs.T @ errors)
    return current.with_module_weights(np.round(GUESSED + change, 3))


def _play(seed: str, current: Network) -> Episode:
    return selfplay.play(seed, current, 0, random.Random(f"box {seed}").choice(selfplay.BOXES))


def _batch_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("module-games-*.npz"))


def _episodes(folder: Path) -> list[Episode]:
    return [episode for path in _batch_files(folder) for episode in trainer.read(path)]
