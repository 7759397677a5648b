"""The rules card of each level."""

from dataclasses import dataclass
from typing import Final

NUMERALS: Final = ("I", "II", "III", "IV")


@dataclass(frozen=True)
class Level:
    pile: tuple[int, ...]
    """The levels of the cards in each pile, highest first (GT-2.5)."""
    start_gap: int
    bonuses: tuple[int, ...]
    looks_bonus: int
    recycles: bool = False
    """Whether the used cards of the highest level go back into their deck first."""


# The rewards of levels II and III are inferred from the 2021 edition.
LEVELS: Final = {
    1: Level((1, 1), 2, (4, 3, 2, 1), 2),
    2: Level((2, 2, 1), 3, (8, 6, 4, 2), 4),
    3: Level((3, 3, 2, 1), 4, (12, 9, 6, 3), 6),
    4: Level((3, 3, 3, 2, 1), 4, (12, 9, 6, 3), 6, recycles=True),  # With level III cards: LM-14.
}
