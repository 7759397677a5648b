"""Any bot by its name: one of the game's own, or a user's as `module:Class(depth=2)`."""

import ast
import inspect
import random
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Final

from spaceport import bots
from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.errors import quoted
from spaceport.core.game import Game
from spaceport.core.moves import Move

MAX_DECISIONS: Final = 100_000
_GENERATORS: Final = threading.RLock()
_LOADERS: Final = re.compile(rf"({__name__}|contextlib|importlib|inspect|pkgutil)\b")
_PIECE: Final = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|.""", re.DOTALL)


class BotError(ValueError):
    """A user's bot failed. `trace` is the traceback of its own code, if that raised the error."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause)
        self.trace = trace


def load_bot(game: str, name: str, seed: int | str = 0) -> Bot:
    """A user's module may be installed, or in the current folder. Raises ValueError."""
    path = Path(_place(name).rpartition(":")[0] or name)
    if path.suffix == ".py":
        raise ValueError(
            f"Name a bot by its module and class, as {path.stem}:Class, not by its file."
        )
    return ExternalBot(name, seed) if is_external(name) else bots.bot(game, name, seed)


def is_external(name: str) -> bool:
    return ":" in name


def module_of(name: str) -> ModuleType:
    """That of a user's bot."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    return import_module(name.partition(":")[0])


def split_names(text: str) -> tuple[str, ...]:
    """At the commas, but for those among a bot's arguments."""
    names, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece == "(") - (piece == ")")
        if piece == "," and not depth:
            names.append("")
        else:
            names[-1] += piece
    return tuple(name.strip() for name in names)


def names_in(given: object) -> tuple[str, ...]:
    """Of a caller's bots, which may be names or classes."""
    if isinstance(given, str):
        return split_names(given)
    if not isinstance(given, Iterable):
        raise ValueError(f"Give a list of bots, not {quoted(given)}.")
    return tuple(map(_name_of, given))


def source_files(names: Iterable[str]) -> list[Path]:
    """Those of users' bots that have been loaded, with what they import from the current folder."""
    named = {re.split("[.:]", name)[0] for name in names if is_external(name)}
    files: list[Path] = []
    for name, module in list(sys.modules.items()) if named else ():
        if (spec := getattr(module, "__spec__", None)) and "." not in name:
            single = [spec.origin] if spec.has_location else []
            for path in map(Path, spec.submodule_search_locations or single):
                if name in named or path.parent == Path.cwd():
                    files += path.rglob("*.py") if path.is_dir() else [path]
    return sorted(set(filter(Path.is_file, files)))


@contextmanager
def own_generators() -> Iterator[None]:
    """Loading a user's bot seeds `random` and `numpy.random`, which the whole process shares.

    This keeps other threads' games away from them meanwhile, and then puts them back as they were.
    """
    import numpy as np

    with _GENERATORS:
        python, numpy = random.getstate(), np.random.get_state()
        try:
            yield
        finally:
            random.setstate(python)
            np.random.set_state(numpy)


class ExternalBot(Bot):
    """Shows its bot imagined games only, and names it in whatever goes wrong."""

    def __init__(self, name: str, seed: int | str) -> None:
        super().__init__(seed)
        self.name = name
        self.decisions = 0
        arguments = _arguments(name)
        with self._naming_errors("cannot be loaded"):
            made_by = _find_class(name)
            _seed_shared_generators(seed)
            if "seed" in inspect.signature(made_by).parameters:
                arguments = {"seed": self.chance.below(1 << 32), **arguments}
            self.bot = made_by(**arguments)

    def decide(self, game: Game, seat: int) -> Move | None:
        self.decisions += 1
        if self.decisions > MAX_DECISIONS:
            raise BotError(f"The bot {self.name} made {MAX_DECISIONS:,} decisions in one game.")
        legal = {move.text: move for move in game.legal_moves(seat)}
        with self._naming_errors("failed"):
            choice = self.bot.choose(game, seat)
        if choice is not None and str(choice) not in legal:
            raise BotError(f"The bot {self.name} chose {quoted(str(choice))}: not a legal move.")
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
            cause = f"The bot {self.name} {what}. {type(error).__name__}: {error}"
            raise BotError(cause, _own_trace(error)) from error


def _name_of(bot: object) -> str:
    if isinstance(bot, type):
        if "<locals>" in bot.__qualname__:
            remedy = "Each game finds it by name, so define it at the top level."
            raise ValueError(f"The class {bot.__name__} is defined inside a function. {remedy}")
        return f"{bot.__module__}:{bot.__qualname__}"
    if not isinstance(bot, str):
        remedy = "Each game makes its own, so give a level, a class or 'module:Class'."
        raise ValueError(f"{quoted(bot)} does not name a bot. {remedy}")
    return bot


def _place(name: str) -> str:
    return name.partition("(")[0].strip()


def _arguments(name: str) -> dict[str, Any]:
    _, bracket, rest = name.partition("(")
    if not bracket:
        return {}
    try:
        match ast.parse(f"bot({rest}", mode="eval").body:
            case ast.Call(ast.Name(), [], words) if all(word.arg for word in words):
                return {str(word.arg): ast.literal_eval(word.value) for word in words}
    except (SyntaxError, ValueError, TypeError):
        pass
    example = f"{_place(name)}(depth=2, style='bold')"
    raise BotError(f"Cannot read the arguments of {quoted(name)}. Name plain values: {example}")


def _find_class(name: str) -> Any:
    module_of(name)
    found = resolve_name(_place(name))
    if not callable(getattr(found, "choose", None)):
        raise TypeError("It needs a method choose(game, seat).")
    return found


def _seed_shared_generators(seed: int | str) -> None:
    """So that a bot which uses them is repeatable."""
    import numpy as np

    random.seed(seed)
    np.random.seed(random.Random(seed).getrandbits(32))


def _own_trace(error: BaseException) -> str:
    """From the first frame that is the user's. Empty if their code never ran."""
    entry = error.__traceback__
    while entry and _LOADERS.match(entry.tb_frame.f_globals.get("__name__", "")):
        entry = entry.tb_next
    if entry is None and not isinstance(error, SyntaxError):
        return ""
    return "".join(traceback.format_exception(type(error), error, entry))
