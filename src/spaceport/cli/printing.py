"""What the commands' output has in common."""

import codecs
import io
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final

from spaceport.core.game import Game

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

_PLAINLY: Final = {
    "½": ".5", "±": "+/-", "−": "-", "–": "-", "…": "...", "→": "->", "“": '"', "”": '"'
}  # fmt: skip


def set_encodings() -> None:
    """Files and pipes get UTF-8. A terminal gets plain signs for those that it lacks."""
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="plainly")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINLY.get(sign, "?") for sign in lacking), error.end


def names_of(game: Game) -> list[str]:
    return [*(f"Seat {seat}" for seat in range(game.seats)), *game.automata]


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A table's lines: the first column to the left, and the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "   ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def progress_bar(*extra: "ProgressColumn") -> "Progress":
    """On standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), *extra)
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
