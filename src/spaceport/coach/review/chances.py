"""Leads as chances to win. `benchmarks/winning_chances.py` fits the spreads to games of bots."""

from math import exp, sqrt
from typing import NamedTuple

from spaceport.coach.review.shapes import Outlook


class Spread(NamedTuple):
    """The lead that multiplies a player's odds by e: at the end, and more with the game left."""

    least: float
    growth: float


def chances(outlook: Outlook, spread: Spread) -> list[float]:
    """Partners both have their side's."""
    scale = spread.least + spread.growth * sqrt(outlook.left)
    best = max(outlook.figures)
    odds = [exp((figure - best) / scale) for figure in outlook.figures]
    return [each / sum(odds[: outlook.sides]) for each in odds]
