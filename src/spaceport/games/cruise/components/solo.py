"""Rachel's twelve cards and her three levels (GCS-3.1, GCS-8.1)."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.cruise.components.basics import Triple

RACHEL: Final = 1
"""Her place among the players. She is not a seat."""

CARD_ACTION_NAMES: Final = {
    "launch-2": "Launch (2+ segments)",
    "launch-3": "Launch (3+ segments)",
    "build-segments": "Build Segments",
    "refresh-blueprints": "Refresh Blueprints",
    "hire-expert": "Hire Expert",
    "develop-network": "Develop Network",
    "develop-technology": "Develop Technology",
    "draw-agendas": "Draw Agenda Cards",
    "refill-agendas": "Refill Agenda Cards",
    "gain-resources": "Gain Resources",
    "refill-silo": "Refill Silo",
    "advertise": "Advertise",
}


@dataclass(frozen=True)
class SoloCard:
    first_choice: str
    fallback: str
    numbers: tuple[int, int]
    location: int

    def position(self, among: int) -> int:
        """Which of so many things she picks, counted from 1 (GCS-3.4)."""
        return self.numbers[0] if self.numbers[0] <= among else self.numbers[1]


SOLO_CARDS: Final = {
    1: SoloCard("launch-2", "build-segments", (1, 4), location=0),
    2: SoloCard("launch-3", "build-segments", (2, 3), location=1),
    3: SoloCard("build-segments", "refresh-blueprints", (3, 2), location=2),
    4: SoloCard("hire-expert", "develop-network", (4, 1), location=3),
    5: SoloCard("hire-expert", "develop-network", (5, 4), location=4),
    6: SoloCard("hire-expert", "develop-technology", (6, 3), location=5),
    7: SoloCard("draw-agendas", "build-segments", (1, 2), location=0),
    8: SoloCard("draw-agendas", "refill-agendas", (2, 1), location=1),
    9: SoloCard("draw-agendas", "refill-agendas", (3, 4), location=2),
    10: SoloCard("gain-resources", "refill-silo", (4, 3), location=3),
    11: SoloCard("gain-resources", "refill-silo", (5, 2), location=4),
    12: SoloCard("advertise", "build-segments", (6, 1), location=5),
}

SOLO_GOALS: Final = ("developments", "segments", "different-ships-launched")


@dataclass(frozen=True)
class Level:
    goals: Triple
    uses_links: bool
    acts_after_meeting: bool


LEVELS: Final = {
    "easy": Level((7, 8, 3), uses_links=False, acts_after_meeting=False),
    "medium": Level((6, 6, 2), uses_links=True, acts_after_meeting=False),
    "hard": Level((5, 4, 2), uses_links=True, acts_after_meeting=True),
}
