"""Puzzles of a ship's last tiles, and of threats whose rolls are told."""

from pathlib import Path
from typing import Final

from spaceport.coach.puzzles.shapes import PuzzleBook
from spaceport.games.trucker.coach.puzzles.lines import key, retreats, tries
from spaceport.games.trucker.coach.puzzles.themes import BATTERIES, FINISH, SHOTS

BOOK: Final = PuzzleBook(
    file=Path(__file__).with_name("puzzles.json.gz"),
    themes=(FINISH, SHOTS, BATTERIES),
    tries=tries,
    retreats=retreats,
    key=key,
    miner=f"{__package__}.miner:candidates",
)
