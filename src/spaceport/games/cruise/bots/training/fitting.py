"""Fitting the network to stored games by temporal differences, with Adam."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from spaceport.games.cruise.bots.features import COUNTS
from spaceport.games.cruise.bots.network import (
    COUNT_INPUTS,
    FLAG_INPUTS,
    INPUTS,
    Floats,
    Network,
    Rows,
    current_scores,
)
from spaceport.games.cruise.bots.training.selfplay import Episode

HIDDEN: Final = 47
LAMBDA: Final = 0.55
"""How much of a target comes from beyond the next round of turns."""
BATCH: Final = 512
DECAY: Final = 0.5
"""Pulls the weights towards zero, so that what was seldom seen counts for little."""
SIZE_DECAY: Final = 0.2
"""Its share for the size of a count, so that a steady trend is preferred to odd steps."""
ERROR_CLIP: Final = 8.0
"""Errors are clipped to this many VP."""


def untrained(rng: np.random.Generator) -> Network:
    first = rng.normal(0, 0.02, (INPUTS + 1, 1 + HIDDEN)).astype(np.float32)
    first[:, 0] = 0
    return Network(first, rng.normal(0, 0.5, HIDDEN).astype(np.float32))


def turn_cost(turn: int, seats: int) -> float:
    """What a turn of the table costs every player: about what a rival earns in that time.

    It leaves leads unchanged. It stops a bot from preferring a long game, and makes the targets
    depend less on a game's length. Rachel's earnings level off.
    """
    return min(3 + 0.56 * turn, 11) if seats == 1 else 0.7 * turn / seats**2


def still_to_gain(network: Network, rows: Rows) -> NDArray[np.float64]:
    """The network's answers, a few rows at a time, since each takes much memory."""
    parts = np.array_split(rows, 1 + len(rows) // 32)
    return np.concatenate([network.final_scores(part) for part in parts]) - current_scores(rows)


def examples(
    episodes: Sequence[Episode], network: Network, td_lambda: float
) -> tuple[Rows, Floats]:
    """Each row, with the VP that its player had still to gain. Added noise is not counted."""
    rows, targets = [], []
    for episode in episodes:
        turns, players, width = episode.after_noise[:, : episode.seats].shape
        after_noise = episode.after_noise[:, :players].reshape(-1, width)
        after = network.final_scores(after_noise).reshape(turns, players)
        before = network.final_scores(episode.before_noise[:, :players].reshape(-1, width)).reshape(
            turns, players
        )
        decay = td_lambda ** (1 / episode.seats)
        returns = np.empty((turns, players))
        returns[-1] = episode.scores[:players]
        for turn in range(turns - 1, 0, -1):
            returns[turn - 1] = (
                before[turn] - turn_cost(turn, players) + decay * (returns[turn] - after[turn])
            )
        rows.append(after_noise)
        targets.append(returns.ravel() - current_scores(after_noise))
    return np.concatenate(rows), np.concatenate(targets).astype(np.float32)


def fit(
    network: Network,
    rows: Rows,
    targets: Floats,
    steps: int,
    rate: float,
    rng: np.random.Generator,
) -> Network:
    """The rate falls to zero over the steps."""
    slots, levels = np.nonzero(COUNT_INPUTS[rows[:, 2 : 2 + COUNTS].max(axis=0)])
    used = np.r_[slots * COUNT_INPUTS.shape[1] + levels, COUNTS * COUNT_INPUTS.shape[1] : INPUTS]

    def inputs(batch: Rows) -> Floats:
        counts = batch[:, 2:].take(slots, axis=1)
        found = (counts >= levels.astype(np.uint8)).astype(np.float32)
        found[:, levels == 0] = COUNT_INPUTS[counts[:, levels == 0], 0]
        flags = FLAG_INPUTS[batch[:, 2 + COUNTS :]].reshape(len(batch), -1)
        return np.hstack([found, flags])

    # Inputs that are centred on zero are learned much sooner.
    centre = inputs(rows[rng.integers(len(rows), size=4096)]).mean(axis=0)
    first = network.first[used]
    decays = np.full((len(used), 1), DECAY, np.float32)
    decays[np.flatnonzero(levels == 0)] *= SIZE_DECAY
    weights = [first, network.first[INPUTS] + centre @ first, network.second.copy()]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step in range(1, steps + 1):
        chosen = rng.integers(len(rows), size=BATCH)
        gradients = _gradients(weights, inputs(rows[chosen]) - centre, targets[chosen])
        step_size = rate * min(step / 30, 1 - step / steps)
        for part, gradient in enumerate(gradients):
            means[part] += 0.1 * (gradient - means[part])
            squares[part] += 0.01 * (gradient * gradient - squares[part])
            weights[part] -= (
                step_size * means[part] / (np.sqrt(squares[part] / (1 - 0.99**step)) + 0.01)
            )
        first *= 1 - step_size * decays
    fitted = np.zeros_like(network.first)
    fitted[used], fitted[INPUTS] = first, weights[1] - centre @ first
    return Network(fitted, weights[2])


def _gradients(weights: list[Floats], inputs: Floats, targets: Floats) -> list[Floats]:
    first, bias, second = weights
    sums = inputs @ first + bias
    hidden = np.maximum(sums[:, 1:], 0)
    errors = np.clip(hidden @ second + sums[:, 0] - targets, -ERROR_CLIP, ERROR_CLIP) / len(targets)
    back = errors[:, None] * np.hstack([np.ones((len(sums), 1), np.float32), (hidden > 0) * second])
    return [inputs.T @ back, back.sum(axis=0), errors @ hidden]
