"""Fits the spreads that turn a review's leads into chances to win.

python -m benchmarks.winning_chances RECORD...

Every second game is kept out of the fit, and tells how well the chances in use hold.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import log
from pathlib import Path
from statistics import fmean
from typing import Final, TypeAlias

import spaceport
from spaceport.coach.replay import Replay
from spaceport.coach.review import resting_moments, reviewer_of
from spaceport.coach.review.chances import Spread, chances
from spaceport.coach.review.shapes import Outlook

Case: TypeAlias = tuple[Outlook, tuple[int, ...]]
BANDS: Final = 5
_SIZES: Final = [round(0.05 * 1.3**step, 2) for step in range(24)]


def cases(path: Path) -> tuple[str, Spread, list[Case]]:
    replay = Replay(spaceport.load(json.loads(path.read_bytes())))
    end, reviewer = replay.end, reviewer_of(replay.end)
    winners = end.winners or tuple(range(end.seats, len(end.scores)))
    moments = resting_moments(replay)[:-1] if winners else []
    kind = end.spec.name + " solo" * bool(end.automata)
    return kind, reviewer.SPREAD, [(reviewer.outlook(replay.at(at)), winners) for at in moments]


def surprise(found: list[Case], spread: Spread) -> float:
    """The mean of minus the log of the winner's chance."""
    return -fmean(log(1e-9 + chances(outlook, spread)[winners[0]]) for outlook, winners in found)


def bands(found: list[Case], spread: Spread) -> Iterator[str]:
    by_band = defaultdict(list)
    for outlook, winners in found:
        for player, chance in enumerate(chances(outlook, spread)):
            by_band[min(BANDS - 1, int(chance * BANDS))].append((chance, player in winners))
    for _, pairs in sorted(by_band.items()):
        said, won = (fmean(column) for column in zip(*pairs, strict=True))
        yield f"said {said:.0%}, won {won:.0%}"


def main(paths: list[str]) -> None:
    games, in_use = defaultdict(list), {}
    for path in sorted(paths):
        kind, in_use[kind], found = cases(Path(path))
        games[kind].append(found)
    for kind, each in games.items():
        fitted, kept = ([case for game in each[half::2] for case in game] for half in (0, 1))
        spreads = (Spread(*pair) for pair in product(_SIZES[10:], _SIZES))
        best = min(spreads, key=lambda spread: surprise(fitted, spread))
        blind = fmean(log(outlook.sides) for outlook, _ in kept)
        print(f"{kind}, {len(each)} games: the best fit is {best}; in use is {in_use[kind]}")
        print(f"  log loss {surprise(kept, in_use[kind]):.2f}, and {blind:.2f} for even chances")
        print(f"  {'; '.join(bands(kept, in_use[kind]))}")


if __name__ == "__main__":
    main(sys.argv[1:])
