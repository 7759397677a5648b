"""What the dice of Class IVC may open, and what it is worth to leave a connector toward it."""

from collections import Counter
from functools import lru_cache

from spaceport.games.trucker.components.boards.board import Board, board_of, groups
from spaceport.games.trucker.components.boards.ship_class import ShipClass


def dice_to_come(board: Board) -> int:
    return max(run.dice for run in board.runs) - len(board.dice)


@lru_cache(maxsize=256)
def link_values(ship_class: ShipClass, dice: tuple[int, ...], area: int) -> dict[str, float]:
    """By the mark of closed squares: the room that a ship can expect to lose by walling them off.

    A merged ship may not be begun again in its other part (LM-11.4).
    """
    board, futures = board_of(ship_class, dice), [dice]
    for _ in range(dice_to_come(board)):
        futures = [(*rolled, die) for rolled in futures for die in range(1, 7)]
    stakes: dict[str, float] = {}
    home = board.areas[area][0]
    for rolled, ways in Counter(tuple(sorted(each)) for each in futures).items():
        future = board_of(ship_class, rolled)
        merged = future.areas[future.area[home]]
        for mark in sorted({board.marks[at] for at in merged if at not in board.usable}):
            rest = groups((at for at in merged if board.marks[at] != mark), board.next.__getitem__)
            lost = len(merged) - next(len(part) for part in rest if home in part)
            stakes[mark] = stakes.get(mark, 0) + lost * ways / len(futures)
    return stakes
