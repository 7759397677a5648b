"""What the commands' output has in common."""

import codecs
import io
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Final

from spaceport.core.game import Game

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

SECONDS_BETWEEN_LINES: Final = 30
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


@contextmanager
def progress_bar(*extra: "ProgressColumn") -> Iterator["Progress"]:
    """On standard error. If that is no terminal, it gets a line now and then."""
    from rich.console import Console
    from rich.progress import Progress

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), *extra)
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    finished = threading.Event()
    lines = threading.Thread(target=_print_lines, args=(bar, finished), daemon=True)
    lines.start()
    try:
        with bar:
            yield bar
    finally:
        finished.set()
        lines.join()


def _print_lines(bar: "Progress", finished: threading.Event) -> None:
    while bar.disable and not finished.wait(SECONDS_BETWEEN_LINES):
        for task in bar.tasks:
            done = f": {task.completed:,.0f} of {task.total:,.0f}" if task.total else ""
            spent = timedelta(seconds=round(task.elapsed or 0))
            print(f"{task.description}{done}, after {spent}", file=sys.stderr, flush=True)
