"""What a cyan alien may specialise in (GX-8), as figures that the rules read."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Trade:
    rule: str
    help: str
    escapes: bool = False
    free_cell: bool = False
    alien_bonus: int = 2
    fees: tuple[int, ...] = (0, 0, 0, 0)
    """Earned for finishing, by the number of aliens aboard."""
    markups: tuple[int, ...] = (0, 0, 0, 0)
    """On a block of each colour."""
    waives_losses: bool = False


NO_TRADE: Final = Trade("", "")
TRADES: Final = {
    "diplomat": Trade(
        "GX-8.5", "Spares you the penalty of one enemy or Combat Zone line, and leaves.", True
    ),
    "techie": Trade(
        "GX-8.7", "On each card the first use of a cell is free, if you have one.", free_cell=True
    ),
    "manager": Trade(
        "GX-8.8",
        "Other aliens add 3, not 2. Finishing with 1, 2 or 3 aliens earns 1, 3 or 6 credits.",
        alien_bonus=3,
        fees=(0, 1, 3, 6),
    ),
    "merchant": Trade(
        "GX-8.9", "Each red or yellow block sells for 1 credit more.", markups=(1, 1, 0, 0)
    ),
    "lawyer": Trade("GX-8.10", "You pay nothing for lost components.", waives_losses=True),
}
