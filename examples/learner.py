"""Learns solo Galactic Cruise from nothing, by policy gradient, with numpy alone.

python -m examples.learner 1000
spaceport simulate cruise --bots examples.learner:Learner --games 100
"""

import sys

import numpy as np
from numpy.typing import NDArray

import spaceport

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]

FILE = "learner.npy"
RATE = 0.001
FADE = 0.98
"""How much of a later surprise is put down to an action, for each step between them."""


class Learner:
    """Gives each word a weighted sum of the observation, and draws one by their softmax."""

    def __init__(self, seed: int, file: str = FILE) -> None:
        self.dice, self.weights = np.random.default_rng(seed), np.load(file)

    def choose(self, game: spaceport.Game, seat: int) -> spaceport.Move | None:
        return spaceport.policy_move(game, seat, self.act)

    def act(self, observation: Vector, mask: Mask) -> int:
        return draw(self.dice, chances(self.weights, squashed(observation), mask))


def squashed(observation: Vector) -> Vector:
    return np.tanh(observation / 2)


def chances(weights: Vector, seen: Vector, mask: Mask) -> Vector:
    allowed = mask.nonzero()[0]
    sums = weights[allowed] @ seen
    odds = np.zeros(len(mask), np.float32)
    odds[allowed] = np.exp(sums - sums.max())
    return odds / np.float32(odds.sum())


def draw(dice: np.random.Generator, odds: Vector) -> int:
    totals = odds.cumsum(dtype=float)
    return int(totals.searchsorted(dice.random() * totals[-1], side="right"))


def surprises(rewards: list[float], expected: Vector) -> Vector:
    """How much better each step turned out than expected: generalised advantage estimation."""
    found = np.array(rewards, np.float32) - expected
    found[:-1] += expected[1:]
    for step in reversed(range(len(found) - 1)):
        found[step] += FADE * found[step + 1]
    return found


def train(episodes: int) -> Vector:
    env = spaceport.gym_env("cruise", opponents=[], reward="score")
    dice, size = np.random.default_rng(0), len(env.reset(seed=0)[0])
    weights = np.zeros((len(env.words), size), np.float32)
    squares, critic = np.zeros_like(weights), np.zeros(size, np.float32)
    scores = []
    for episode in range(1, episodes + 1):
        observation, info = env.reset()
        seen, slopes, rewards = [], [], []
        while "score" not in info:
            seen.append(squashed(observation))
            odds = chances(weights, seen[-1], info["action_mask"])
            action = draw(dice, odds)
            slopes.append(-odds)  # Of the action's log chance, by each word's sum.
            slopes[-1][action] += 1
            observation, reward, _, _, info = env.step(action)
            rewards.append(reward)
        inputs, slope = np.array(seen), np.array(slopes).T
        gains = surprises(rewards, inputs @ critic)
        critic += 0.01 * gains @ inputs / len(gains)
        words = slope.any(axis=1)
        gradient = (slope[words] * (gains - gains.mean()) / (gains.std() + 1e-6)) @ inputs
        squares[words] += (gradient**2 - squares[words]) / min(episode, 100)
        weights[words] += RATE * gradient / (np.sqrt(squares[words]) + 0.1)  # RMSProp
        scores.append(info["score"])
        if episode % 100 == 0:
            print(f"After {episode} episodes: {np.mean(scores[-100:]):.1f} VP", flush=True)
    return weights


if __name__ == "__main__":
    np.save(FILE, train(int(sys.argv[1])))
