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
    fare: int
    """For each luxury cabin still occupied (GX-7.8)."""
    recycles: bool = False
    """Whether the used cards of the highest level go back into their deck first."""

    def bonus(self, place: int) -> int:
        """Fifth place earns nothing (GX-1.10)."""
        return self.bonuses[place - 1] if place <= len(self.bonuses) else 0


# The rewards of levels II and III are inferred from the 2021 edition.
LEVELS: Final = {
    1: Level((1, 1), 2, (4, 3, 2, 1), 2, 1),
    2: Level((2, 2, 1), 3, (8, 6, 4, 2), 4, 2),
    3: Level((3, 3, 2, 1), 4, (12, 9, 6, 3), 6, 3),
    4: Level((3, 3, 3, 2, 1), 4, (12, 9, 6, 3), 6, 3, recycles=True),  # Level III cards: LM-14.
}
LEVEL_IV: Final = Level((4, 4, 3, 2, 1), 5, (16, 12, 8, 4), 8, 4)
"""With the second expansion's cards (GX-2). The rewards are stand-ins."""
