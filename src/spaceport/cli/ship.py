"""spaceport ship check, spaceport ship hit"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Final, TypeVar

import typer

from spaceport.core.errors import quoted
from spaceport.trucker.boards.classes import CLASSES
from spaceport.trucker.box.tiles import SIDES
from spaceport.trucker.display.words import count
from spaceport.trucker.files import inspection
from spaceport.trucker.files.board_files import read_boards
from spaceport.trucker.files.ship_files import read_ship
from spaceport.trucker.files.text_files import MAX_BYTES, decode
from spaceport.trucker.ships.hulls import Hull
from spaceport.trucker.ships.threats import THREAT_RULES

T = TypeVar("T")

ILLEGAL: Final = 1

ShipFile = Annotated[Path, typer.Argument(metavar="FILE", help="A ship file.")]
BoardFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A corrected or home-made board.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

ship = typer.Typer(help="Study a Galaxy Trucker ship that is written in a file.")


@ship.command()
def check(file: ShipFile, board: BoardFile = None, as_json: AsJson = False) -> None:
    """List a ship's building mistakes and its figures. Exits 1 if it is illegal."""
    report = inspection.check(_hull(file, board))
    if as_json:
        print(json.dumps(report))
    else:
        mistakes = report["mistakes"]
        print(f"Illegal: {count(len(mistakes), 'mistake')}." if mistakes else "Legal.")
        for mistake in mistakes:
            print(f"  {mistake['message']} [{mistake['rule']}]")
        print("Exposed connectors:", report["exposed"])
        print("Cannons: {} unpowered, {} powered".format(*report["cannons"]))
        print("Engines: {} unpowered, {} powered".format(*report["engines"]))
        if report["premium"] is not None:
            print("Premium:", report["premium"])
    if not report["legal"]:
        raise typer.Exit(ILLEGAL)


@ship.command()
def hit(
    file: ShipFile,
    threat: Annotated[str, typer.Option(metavar="KIND", help=", ".join(THREAT_RULES))],
    side: Annotated[str, typer.Option("--from", metavar="SIDE", help=", ".join(SIDES))],
    dice: Annotated[str, typer.Option(metavar="6,3", help="Single dice, in the order rolled.")],
    board: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Aim one threat at a legal ship. Simple cannons fire, and no battery is spent."""
    kind = _one_of("threat", threat, tuple(THREAT_RULES))
    origin = SIDES.index(_one_of("side", side, SIDES))
    rolled = [int(_one_of("die", face, tuple("123456"))) for face in dice.split(",")]
    report = inspection.hit(_hull(file, board), kind, origin, rolled)
    if as_json:
        print(json.dumps(report))
        return
    print(f"It comes from the {report['from']}.")
    for strike in report["strikes"]:
        target = f" at {strike['square']}" if strike["square"] else ""
        cannon = f" by the cannon at {strike['by']}" if strike["by"] else ""
        print(f"  Line {strike['line']}: {strike['outcome']}{target}{cannon}")
    print("Destroyed:", " ".join(report["destroyed"]) or "nothing")


def _one_of(what: str, given: str, known: Sequence[str]) -> str:
    word = given.strip().lower()
    if word not in known:
        raise ValueError(f"Unknown {what} {quoted(given)}. Choose from: {', '.join(known)}.")
    return word


def _hull(file: Path, board: Path | None) -> Hull:
    own = {plan.name: plan for plan in _read(board, read_boards)} if board else {}
    return _read(file, lambda text: read_ship(text, {**CLASSES, **own}))


def _read(file: Path, parse: Callable[[str], T]) -> T:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    try:
        return parse(decode(data))
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error
