"""spaceport puzzles"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from spaceport.cli.printing import aligned, progress_bar
from spaceport.coach.puzzles import book_of, read, write
from spaceport.coach.puzzles.mining import mine


def puzzles(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    file: Annotated[Path, typer.Argument(help="Where they go. Any that it holds are kept.")],
    games: Annotated[int, typer.Option(min=0, help="The most games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="That of the first game.")] = 0,
    each: Annotated[int, typer.Option(min=1, help="How many of each theme and grade.")] = 20,
) -> None:
    """Mine puzzles from bots' games, and prove their answers."""
    book = book_of(game)
    found = read(file) if file.exists() else []
    write(file, found)
    with progress_bar() as bar:
        seeds = map(str, bar.track(range(seed, seed + games), description="Mining"))
        for puzzle in mine(book, seeds, each, tuple(found)):
            found.append(puzzle)
            write(file, found)
    counts, grades = Counter((puzzle.theme, puzzle.grade) for puzzle in found), (1, 2, 3)
    rows = [[x.title, *(str(counts[x.name, grade]) for grade in grades)] for x in book.themes]
    print(*aligned([["Grade", *map(str, grades)], *rows]), sep="\n")
