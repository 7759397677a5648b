"""spaceport compare"""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Final

import typer

from spaceport.cli.printing import aligned

_NUMBER: Final = re.compile(r"-?\d+(\.\d+)?(e-?\d+)?")


def compare(
    first: Annotated[Path, typer.Argument(metavar="FIRST.csv", help="Rows from simulate --csv.")],
    second: Annotated[Path, typer.Argument(metavar="SECOND.csv", help="Rows for the same seeds.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Compare two simulations game by game, with an interval for each difference."""
    from spaceport.lab import comparison

    compared = comparison.compare(_rows(first), _rows(second))
    if as_json:
        print(json.dumps(compared))
        return
    print(f"Games compared: {max(row['games'] for row in compared):,}")
    for table in comparison.as_tables(compared):
        print("", *aligned(table), sep="\n")


def _rows(path: Path) -> Iterator[dict[str, Any]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        try:
            for row in csv.DictReader(file, restval=""):
                yield {name: _value(name, text) for name, text in row.items() if name}
        except (csv.Error, UnicodeDecodeError) as error:
            raise ValueError(f"{path} is not a CSV file: {error}") from error


def _value(name: str, text: str) -> float | str:
    return float(text) if name not in ("seed", "seat") and _NUMBER.fullmatch(text) else text
