"""Bots from outside Spaceport, named as `module:Class`."""

import inspect
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any, Final

from spaceport import bots
from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.errors import quoted
from spaceport.core.game import Game
from spaceport.core.moves import Move

MAX_DECISIONS: Final = 100_000


class ExternalBot(Bot):
    """Shows its bot imagined games only, and names it in whatever goes wrong."""

    def __init__(self, name: str, seed: int | str) -> None:
        super().__init__(seed)
        self.name = name
        self.decisions = 0
        with self._naming_errors("cannot be loaded"):
            made_by = _find_class(name)
            random.seed(seed)  # So that a bot which uses the shared generator is repeatable.
            takes_seed = "seed" in inspect.signature(made_by).parameters
            self.bot = made_by(seed=self.chance.below(1 << 32)) if takes_seed else made_by()

    def decide(self, game: Game, seat: int) -> Move | None:
        self.decisions += 1
        if self.decisions > MAX_DECISIONS:
            raise ValueError(f"The bot {self.name} made {MAX_DECISIONS:,} decisions in one game.")
        legal = {move.text: move for move in game.legal_moves(seat)}
        with self._naming_errors("failed"):
            choice = self.bot.choose(game, seat)
        if choice is not None and str(choice) not in legal:
            raise ValueError(f"The bot {self.name} chose {quoted(str(choice))}: not a legal move.")
        return None if choice is None else legal[str(choice)]

    def pace(self, move: Move | None) -> int:
        with self._naming_errors("failed"):
            return int(self.bot.pace(move)) if hasattr(self.bot, "pace") else DEFAULT_PACE_MS

    @contextmanager
    def _naming_errors(self, what: str) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # Standard output is for results.
                yield
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}{self._place_of(error)}"
            raise ValueError(f"The bot {self.name} {what}. {cause}") from error

    def _place_of(self, error: BaseException) -> str:
        module = self.name.partition(":")[0]
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals.get("__name__") == module]
        return f" ({module}, line {lines[-1]})" if lines else ""


def is_external(name: str) -> bool:
    return ":" in name


def bot(game: str, name: str, seed: int | str = 0) -> Bot:
    """One of the game's levels, or an external bot."""
    path = Path(name.rpartition(":")[0] or name)
    if path.suffix == ".py":
        raise ValueError(
            f"Name a bot by its module and class, as {path.stem}:Class, not by its file."
        )
    return ExternalBot(name, seed) if is_external(name) else bots.bot(game, name, seed)


def single_file(name: str) -> Path | None:
    """An external bot's source, if it is a single file and no part of a package."""
    module = import_module(name.partition(":")[0])
    return None if module.__package__ or not module.__file__ else Path(module.__file__)


def _find_class(name: str) -> Any:
    module, _, attribute = name.partition(":")
    found = getattr(import_module(module), attribute)
    if not callable(getattr(found, "choose", None)):
        raise TypeError("It needs a method choose(game, seat).")
    return found
