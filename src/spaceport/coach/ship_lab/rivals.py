"""The three prebuilt rivals of each class, since a lone ship would skip some cards."""

from functools import cache
from importlib import resources
from typing import Final

from spaceport.trucker.boards.boards import Board
from spaceport.trucker.boards.classes import CLASSES, OPEN
from spaceport.trucker.files.ship_files import read_ship
from spaceport.trucker.ships.hulls import Hull, empty_hull

RIVALS: Final = 3
_ON_THE_OPEN_BOARD: Final = "III"


def rivals_on(board: Board) -> list[Hull]:
    """None on a corrected or home-made board, or for a class whose files are missing.

    Class IV rivals keep their own halves. Those of IVC use the links that are open.
    """
    plan = board.plan
    if not plan.halves and plan not in (OPEN, CLASSES.get(plan.name)):
        return []
    ships = _prebuilt(_ON_THE_OPEN_BOARD if plan == OPEN else plan.name)
    return list(ships) if plan.in_halves else [_moved(ship, board) for ship in ships]


@cache
def _prebuilt(name: str) -> tuple[Hull, ...]:
    folder = resources.files(__package__) / "ships"
    files = [folder / f"{name}-{number + 1}.ship" for number in range(RIVALS)]
    if not all(file.is_file() for file in files):
        return ()
    return tuple(read_ship(file.read_text(encoding="utf-8")) for file in files)


def _moved(ship: Hull, board: Board) -> Hull:
    moved = empty_hull(board)
    for square in ship.squares:
        target = board.index[ship.board.names[square]]
        if target in board.usable:
            moved = moved.with_part(target, ship.part(square))
    return moved
