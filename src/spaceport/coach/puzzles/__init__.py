"""Positions with a goal for one seat, mined from bots' games. See docs/developing.md."""

import gzip
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from spaceport import registry
from spaceport.coach.puzzles.shapes import Puzzle, PuzzleBook
from spaceport.core.errors import quoted


def book_of(game: str) -> PuzzleBook:
    book: PuzzleBook | None = registry.part(game, "puzzles")
    if book is None:
        raise ValueError(f"{registry.spec(game).title} has no puzzles.")
    return book


def read(file: Path) -> list[Puzzle]:
    try:
        return msgspec.json.decode(gzip.decompress(file.read_bytes()), type=list[Puzzle])
    except (gzip.BadGzipFile, EOFError, msgspec.DecodeError) as error:
        raise ValueError(f"{file} is not a file of puzzles: {error}.") from error


def write(file: Path, puzzles: Sequence[Puzzle]) -> None:
    file.write_bytes(gzip.compress(msgspec.json.encode(puzzles), mtime=0))


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """By id, in the order in which they were found."""
    return {puzzle.id: puzzle for puzzle in read(book_of(game).file)}


def find(game: str, name: str) -> Puzzle:
    if name not in shipped(game):
        raise ValueError(f"{registry.spec(game).title} has no puzzle {quoted(name)}.")
    return shipped(game)[name]
