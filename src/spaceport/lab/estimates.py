"""Rates and means with their 95% confidence intervals, gathered in constant memory."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from statistics import NormalDist
from typing import Any, Final, TypeVar

K = TypeVar("K")
Z: Final = NormalDist().inv_cdf(0.975)


@dataclass
class Sample:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def deviation(self) -> float:
        return sqrt(max(0, self.squares - self.total * self.mean) / max(1, self.count - 1))

    @property
    def mean_interval(self) -> tuple[float, float]:
        """By the normal approximation."""
        reach = Z * self.deviation / sqrt(self.count)
        return self.mean - reach, self.mean + reach

    @property
    def rate_interval(self) -> tuple[float, float]:
        return self.rate_interval_among(1)

    def rate_interval_among(self, rates: int) -> tuple[float, float]:
        """Wilson's score interval, for values from 0 to 1.

        It is so wide that those of so many rates all hold at once, by Bonferroni's correction.
        """
        z = NormalDist().inv_cdf(1 - 0.025 / rates)
        weight = self.count + z * z
        middle = (self.total + z * z / 2) / weight
        reach = z * sqrt(max(0, self.total * (1 - self.mean)) + z * z / 4) / weight
        return max(0.0, middle - reach), min(1.0, middle + reach)


def samples(pairs: Iterable[tuple[K, float]]) -> dict[K, Sample]:
    """By key, in the order in which the keys first come."""
    found: defaultdict[K, Sample] = defaultdict(Sample)
    for key, value in pairs:
        found[key].add(value)
    return dict(found)


def per_game(
    rows: Iterable[Mapping[str, Any]],
    values: Callable[[Mapping[str, Any]], Iterable[tuple[K, float]]],
) -> dict[K, Sample]:
    """Each game counts once, with its mean: its seats share their luck, and some figures whole."""
    games = (
        samples(pair for row in game for pair in values(row))
        for _, game in groupby(rows, lambda row: row["seed"])
    )
    return samples((key, each.mean) for game in games for key, each in game.items())


def figures_of(row: Mapping[str, Any]) -> dict[str, float]:
    """The numbers of a row that are worth a mean."""
    return {
        name: value
        for name, value in row.items()
        if isinstance(value, int | float) and name not in ("seed", "seat")
    }
