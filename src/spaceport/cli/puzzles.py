"""spaceport puzzles"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from spaceport.cli.printing import aligned, progress_bar
from spaceport.coach.puzzles import book_of, read, write
from spaceport.coach.puzzles.mining import GRADES, mine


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
        task = bar.add_task("Mining", total=each * len(GRADES) * len(book.themes))
        for puzzle in mine(book, map(str, range(seed, seed + games)), each, tuple(found)):
            found.append(puzzle)
            write(file, found)
            bar.update(task, completed=len(found))
    counts = Counter((puzzle.theme, puzzle.grade) for puzzle in found)
    rows = [[x.title, *(str(counts[x.name, grade]) for grade in GRADES)] for x in book.themes]
    print(*aligned([["Grade", *map(str, GRADES)], *rows]), sep="\n")
