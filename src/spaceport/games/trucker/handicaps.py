"""Help for a newcomer's seat (GT-26)."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Handicap:
    label: str
    note: str
    assisted: bool = False
    halves_losses: bool = False
    subsidy: int = 0
    """Credits at each settlement, times the class's level."""


NO_HANDICAP: Final = "none"
HANDICAPS: Final = {
    NO_HANDICAP: Handicap("None", ""),
    "guided": Handicap("Guided", "Our own variant: building mistakes are refused.", True),
    "insured": Handicap("Insured", "Guided, and lost components cost half.", True, True),
    "sponsored": Handicap(
        "Sponsored", "Insured, and every flight pays 4 credits a level.", True, True, 4
    ),
}
