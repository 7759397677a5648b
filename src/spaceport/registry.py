"""The installed games. Shared code reaches a game only through its plugin here."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any, Final, Literal, TypeAlias

from spaceport.core import records
from spaceport.core.errors import quoted
from spaceport.core.game import Game, GameSpec

ENTRY_POINTS: Final = "spaceport.games"


@dataclass(frozen=True, kw_only=True)
class Plugin:
    """Where a game's parts are, each as "module" or "module:name". Only `spec` is needed.

    A part is imported on first use, so that the server's process never loads the bots' arithmetic.
    """

    spec: str
    """A `GameSpec`."""
    reference: str | None = None
    """A package of Markdown pages."""
    bots: str | None = None
    """`Bot` classes by level, weakest first."""
    characters: str | None = None
    """`Character`s by id. Any level but `random` can play as one."""
    racers: str | None = None
    """A function of a game in real time that gives the seats which have yet to finish."""
    evaluate: str | None = None
    """A function of an unfinished, imagined game and a seat that gives the expected scores."""
    hints: str | None = None
    """A function of an imagined game and a seat that gives a `Hint`."""
    why_not: str | None = None
    """A function of a game, a seat and things on the table that gives a `Reason`."""
    orders: str | None = None
    """An `OrderBook`."""
    chapters: str | None = None
    """A subclass of `ChapterReader`."""
    review: str | None = None
    """A `Reviewer`."""
    retry: str | None = None
    """A function of a game and a later one that says whether a decision has been made again."""
    lessons: str | None = None
    """A sequence of `Lesson`."""
    puzzles: str | None = None
    """A `PuzzleBook`."""
    challenges: str | None = None
    """A function of a name that gives that `Challenge`, or None."""
    achievements: str | None = None
    """A sequence of `Achievement`."""
    daily: str | None = None
    """A `Daily`."""
    lab: str | None = None
    """A `LabAdapter`."""
    routes: str | None = None
    """A sequence of FastAPI routers."""
    commands: str | None = None
    """A Typer whose commands join `spaceport`."""


Part: TypeAlias = Literal[
    "spec",
    "reference",
    "bots",
    "characters",
    "racers",
    "evaluate",
    "hints",
    "why_not",
    "orders",
    "chapters",
    "review",
    "retry",
    "lessons",
    "puzzles",
    "challenges",
    "achievements",
    "daily",
    "lab",
    "routes",
    "commands",
]


@cache
def plugins() -> Mapping[str, Plugin]:
    found = sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name)
    return {entry.name: entry.load() for entry in found}


def names() -> tuple[str, ...]:
    return tuple(plugins())


def plugin(game: str) -> Plugin:
    if game not in names():
        raise ValueError(f"Unknown game {quoted(game)}. Choose from: {', '.join(names())}.")
    return plugins()[game]


def part(game: str, name: Part) -> Any:
    """None if the game has no such part."""
    place = getattr(plugin(game), name)
    return place and _imported(place)


def parts(name: Part) -> list[Any]:
    """That part of every game that has it."""
    return [found for game in names() if (found := part(game, name))]


_imported: Final = cache(resolve_name)


def spec(game: str) -> GameSpec:
    found: GameSpec = part(game, "spec")
    return found


def build() -> str:
    """Which build of the engines is running. Only a compiled method has no code object."""
    return "pure Python" if hasattr(Game.play, "__code__") else "compiled with mypyc"


def new_game(
    game: str,
    seats: int = 2,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """Starts a game. The same seed, options and moves always give the same game."""
    return records.start(spec(game), seats, seed, options)


def load(record: Mapping[str, Any]) -> Game:
    """The game that `Game.record` saved. Raises BadRecord if it cannot be played."""
    return records.load(record, spec)
