"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from spaceport.core.game import Game

LEARNER: Final = 0

Group: TypeAlias = Literal["first", "further", "expansions"]


@dataclass(frozen=True)
class Play:
    seat: int
    move: str
    alike: tuple[str, ...] = ()
    """Other moves that are taken for this one, since they come to the same."""


Cue: TypeAlias = Play | Literal["tick", "wait"]

TICK: Final[tuple[Cue, ...]] = ("tick",)
"""Time passes to the next deadline. Otherwise it passes only until the next move can be made."""
WAIT: Final[tuple[Cue, ...]] = ("wait",)
"""Time passes until someone can move."""


def plays(seat: int, moves: str) -> tuple[Cue, ...]:
    """Moves are separated by semicolons."""
    return tuple(Play(seat, move.strip()) for move in moves.split(";"))


def you(moves: str) -> tuple[Cue, ...]:
    return plays(LEARNER, moves)


@dataclass(frozen=True)
class Exercise:
    """The learner finds their own way to `goal`, with any moves that have these verbs."""

    verbs: tuple[str, ...]
    goal: Callable[[Game], bool]


@dataclass(frozen=True)
class Step:
    """One idea. It ends when its script has been played, or if it asks no move, when it is read."""

    title: str
    text: str
    rule: str
    script: tuple[Cue, ...] = ()
    show: str = ""
    """What the text speaks of, by the names in its game's guide.ts, separated by spaces."""
    exercise: Exercise | None = None
    """The script is then one solution."""
    start: Callable[[], Game] | None = None
    """A new position, in place of the one that the step before left."""

    @property
    def asks(self) -> bool:
        return any(isinstance(cue, Play) and cue.seat == LEARNER for cue in self.script)


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str
    game: str
    title: str
    summary: str
    minutes: int
    start: Callable[[], Game]
    steps: tuple[Step, ...]
    """The last one asks no move."""
    practice_options: Mapping[str, str]
    """The options of a real game in which to try what was learned."""
    group: Group = "first"
