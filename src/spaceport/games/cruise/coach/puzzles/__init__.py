"""Puzzles of one turn, in which draws give nothing."""

from pathlib import Path
from typing import Final

from spaceport.coach.puzzles.shapes import PuzzleBook
from spaceport.games.cruise.coach.puzzles.lines import key, tries
from spaceport.games.cruise.coach.puzzles.themes import COMPANY_GOAL, LAUNCH

BOOK: Final = PuzzleBook(
    file=Path(__file__).with_name("puzzles.json.gz"),
    themes=(LAUNCH, COMPANY_GOAL),
    tries=tries,
    retreats=lambda game, seat: (),
    key=key,
    miner=f"{__package__}.miner:candidates",
)
