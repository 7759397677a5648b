"""Rates and means with their 95% confidence intervals, gathered in constant memory."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Final, TypeVar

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
        """Wilson's score interval, for values from 0 to 1."""
        weight = self.count + Z * Z
        middle = (self.total + Z * Z / 2) / weight
        reach = Z * sqrt(max(0, self.total * (1 - self.mean)) + Z * Z / 4) / weight
        return max(0.0, middle - reach), min(1.0, middle + reach)


def samples(pairs: Iterable[tuple[K, float]]) -> dict[K, Sample]:
    """By key, in the order in which the keys first come."""
    found: defaultdict[K, Sample] = defaultdict(Sample)
    for key, value in pairs:
        found[key].add(value)
    return dict(found)
