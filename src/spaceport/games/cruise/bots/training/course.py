"""A course of training: play a batch of games, fit the network to the latest, and again.

A folder keeps the games and the weights, so that a course can be stopped and taken up again.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Final, NamedTuple

import numpy as np

from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.training import fitting, selfplay
from spaceport.games.cruise.bots.training.selfplay import Story

PUPIL: Final = "pupil.npz"
"""The network that plays the course's games."""
WEIGHTS: Final = "weights.npz"
"""The committee that is fitted to them at the end."""
BATCH: Final = 100
GUIDANCE: Final = (1, 1, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1)
"""The say that the rules of thumb have in the first batches."""
REMEMBERED: Final = 40
"""The batches that a fit looks back on."""
STEPS: Final = 300
RATE: Final = 0.004
MEMBERS: Final = 4
SITTINGS: Final = 2
"""The first committee learns from the pupil's estimates, and each later one from the last."""
MEMBER_STEPS: Final = 3000
MEMBER_BATCHES: Final = 100

Mapper = Callable[[Callable[[str], Story], list[str]], Iterator[Story]]


class Progress(NamedTuple):
    games: int
    score: float
    turns: float
    over_rachel: float
    """The mean lead in the games against her."""


def train(folder: Path, games: int, spread: Mapper = map) -> Iterator[Progress]:
    """Goes on until the folder holds that many games. `spread` shares them among processes."""
    folder.mkdir(parents=True, exist_ok=True)
    weights, kept = folder / PUPIL, _kept(folder)
    batches = [read(path) for path in kept[-REMEMBERED:]]
    for number in range(len(kept), -(-games // BATCH)):
        dice = np.random.default_rng(number)
        current = network.load(weights) if weights.exists() else fitting.untrained(dice)
        guidance = GUIDANCE[number] if number < len(GUIDANCE) else 0
        seeds = [f"training {number} {game}" for game in range(BATCH)]
        play = partial(selfplay.play, network=current, guidance=guidance)
        batches = [*batches, list(spread(play, seeds))]
        batches = batches[-REMEMBERED:]
        stories = [story for batch in batches for story in batch]
        # An untrained network has nothing to say about what comes next.
        for trust in (fitting.LAMBDA,) if number else (1.0, fitting.LAMBDA):
            rows, targets = fitting.examples(stories, current, trust)
            current = fitting.fit(current, rows, targets, STEPS, RATE, dice)
        _replace(weights, current.save)
        _replace(folder / f"games-{number:05}.npz", partial(_write, stories=batches[-1]))
        yield _progress((number + 1) * BATCH, batches[-1])


def graduate(folder: Path) -> network.Network:
    """Fits and saves the committee. A search seeks out one fit's errors; a mean has fewer."""
    kept, dice = _kept(folder), np.random.default_rng(0)
    unguided = kept[len(GUIDANCE) :] or kept
    stories = [story for path in unguided[-MEMBER_BATCHES:] for story in read(path)]
    current = network.load(folder / PUPIL)
    for _ in range(SITTINGS):
        rows, targets = fitting.examples(stories, current, fitting.LAMBDA)
        fresh = [fitting.untrained(dice) for _ in range(MEMBERS)]
        current = network.committee(
            [fitting.fit(each, rows, targets, MEMBER_STEPS, RATE, dice) for each in fresh]
        )
    current.save(folder / WEIGHTS)
    return network.load(folder / WEIGHTS)


def _kept(folder: Path) -> list[Path]:
    return sorted(folder.glob("games-*.npz"))


def _progress(games: int, stories: list[Story]) -> Progress:
    return Progress(
        games,
        mean(score for story in stories for score in story.scores[: story.seats]),
        mean(len(story.left) / story.seats for story in stories),
        mean([story.scores[0] - story.scores[1] for story in stories if story.seats == 1] or [0]),
    )


def _replace(path: Path, write: Callable[[Path], None]) -> None:
    """So that Ctrl-C never leaves half a file under a name that is read again."""
    draft = path.with_name("draft.npz")
    write(draft)
    draft.replace(path)


def _write(path: Path, stories: list[Story]) -> None:
    arrays = [np.asarray(part) for story in stories for part in story]
    np.savez_compressed(path, *arrays)


def read(path: Path) -> list[Story]:
    with np.load(path) as file:
        parts = iter([file[name] for name in file.files])
    return [
        Story(reached, left, tuple(scores.tolist()), int(seats))
        for reached, left, scores, seats in zip(parts, parts, parts, parts, strict=True)
    ]
