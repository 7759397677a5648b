"""The games that Spaceport plays, by name."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Final

from spaceport.core import records
from spaceport.core.errors import quoted
from spaceport.core.game import Game, GameSpec

NAMES: Final = ("cruise", "trucker")


def spec(name: str) -> GameSpec:
    """A game's description. Its rules are imported on first use."""
    if name not in NAMES:
        raise ValueError(f"Unknown game {quoted(name)}. Choose from: {', '.join(NAMES)}.")
    found: GameSpec = import_module(f"spaceport.{name}.game").SPEC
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
