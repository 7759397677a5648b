"""What a review is. Its texts name seats as the log does, and `at` is a moment of the replay."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct


class Point(Struct):
    """Each player's score, and estimated chance to win."""

    at: int
    scores: list[int]
    chances: list[float]


class Source(Struct):
    label: str
    points: list[int]


class Decision(Struct):
    """What was `played` from a moment on, and the `better` line, which `cost` more is worth.

    Those are labels. `line` has the better line's moves.
    """

    at: int
    cost: float
    played: list[str]
    better: list[str]
    reasons: list[str]
    line: list[str]


class Swing(Struct):
    """What a draw or roll was worth to the seat, beside what it could have been."""

    at: int
    amount: float
    text: str


class Cause(Struct):
    """Something larger than one decision that held the seat back. The costs of causes overlap."""

    at: int
    cost: float
    title: str
    text: str


class Review(Struct):
    """Of the `judged` decisions, `judgement` is the whole cost. `luck` sums every swing."""

    seat: int | None
    unit: str
    points: list[Point]
    sources: list[Source]
    luck_note: str
    decisions: list[Decision] = []
    swings: list[Swing] = []
    judged: int = 0
    judgement: float = 0
    luck: float = 0
    causes: list[Cause] = []


class Findings(NamedTuple):
    """From a stretch of the game. Every decision that was weighed has a cost, if only 0."""

    costs: list[float]
    decisions: list[Decision]
    swings: list[Swing]
    causes: Sequence[Cause] = ()
    limit: float | None = None
    """The most that the costs of the whole game may add up to."""


class Outlook(NamedTuple):
    """Figures whose differences are the expected final leads, and how much can still happen."""

    figures: list[float]
    left: float
    sides: int
    """The players compete as so many sides, to which they belong in rotation."""
