"""What a puzzle is, and what a game supplies to have some."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from spaceport.core.game import Game

Verdict: TypeAlias = Literal["open", "solved", "lost"]
Line: TypeAlias = tuple[str, ...]
"""Moves of one seat."""
Tries: TypeAlias = Callable[[Game, int], Sequence[Line]]
"""The short lines that a search tries for a seat. None leads back to an earlier position."""


class Goal(Struct):
    """`facts` are what the player is told beyond what the table shows."""

    text: str
    facts: list[str] = []


class Puzzle(Struct):
    """`chance` is how often random choices succeed. `answer` is the shortest line found."""

    id: str
    theme: str
    grade: int
    seat: int
    target: int
    chance: float
    answer: Line
    record: dict[str, Any]


@dataclass(frozen=True)
class Theme:
    """`goal` and `verdict` take a game, the player's seat and the puzzle's `target`."""

    name: str
    title: str
    summary: str
    goal: Callable[[Game, int, int], Goal]
    """Asked of the start."""
    verdict: Callable[[Game, int, int], Verdict]
    """As far as it is plain without a search."""
    grades: tuple[float, float, float]
    """The least difficulty of each. Anything easier is no puzzle."""
    idea: Callable[[Puzzle], Hashable]
    """No two of its puzzles share one, and none has an empty one."""


@dataclass(frozen=True)
class PuzzleBook:
    file: Path
    themes: tuple[Theme, ...]
    tries: Tries
    """They must hold a way to the goal if there is one, unless it begins with a retreat."""
    retreats: Tries
    """The ways within the rules to take back what is not yet fixed."""
    key: Callable[[Game, int], Hashable]
    """Shared by the positions of one puzzle that offer the same."""
    miner: str
    """As "module:name", a function of a seed and themes' names that yields `Candidate`s."""

    def theme(self, puzzle: Puzzle) -> Theme:
        return next(theme for theme in self.themes if theme.name == puzzle.theme)


class Candidate(NamedTuple):
    """A position that may make a puzzle, with the first of the `targets` that can be reached."""

    source: str
    """Of those that share one, only the first to make a puzzle counts."""
    theme: Theme
    game: Game
    seat: int
    targets: Sequence[int]
    tries: Tries
