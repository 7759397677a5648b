"""A learning step against a random decision, by CPU time: python -m benchmarks.environments

A step is `last`, a random action that the mask allows, and `step`, with its share of `reset`. A
decision is as in `benchmarks.engines`. They take turns, and each counts with its best round.
"""

import random
from collections.abc import Callable
from functools import partial
from itertools import count
from time import process_time
from typing import Any, Final

import spaceport
from benchmarks.engines_timing import SEATS, play_ours
from spaceport import registry

ROUNDS: Final = 5
SECONDS: Final = 0.3
TARGET: Final = 15


def episode(env: Any, seed: int) -> int:
    env.reset(seed)
    choice, steps = random.Random(seed).choice, 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(choice(seen["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def gym_episode(env: Any, seed: int) -> int:
    """The moves of its random opponents count towards the learner's steps."""
    _, info = env.reset(seed=seed)
    choice, steps = random.Random(seed).choice, 0
    while "score" not in info:
        *_, info = env.step(choice(info["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def seconds_each(play: Callable[[int], int]) -> float:
    started, seeds, done = process_time(), count(), 0
    while (spent := process_time() - started) < SECONDS:
        done += play(next(seeds))
    return spent / done


def main() -> None:
    print(f"The engines: {registry.build()}. The target, compiled: {TARGET} decisions a step.")
    for name in registry.names():
        plays = {
            "decision": partial(play_ours, name),
            "step, 2 seats": partial(episode, spaceport.env(name, 2)),
            f"step, {SEATS} seats": partial(episode, spaceport.env(name, SEATS)),
            "step, Gymnasium": partial(gym_episode, spaceport.gym_env(name, ["random"])),
        }
        rounds = [{kind: seconds_each(play) for kind, play in plays.items()} for _ in range(ROUNDS)]
        best = {kind: min(each[kind] for each in rounds) for kind in plays}
        for kind, seconds in best.items():
            print(f"{name:8}{kind:16}{seconds * 1e6:7.1f} µs{seconds / best['decision']:7.1f} x")


if __name__ == "__main__":
    main()
