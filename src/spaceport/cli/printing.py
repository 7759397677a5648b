"""What the commands' output has in common."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from spaceport.core.game import Game

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn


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
