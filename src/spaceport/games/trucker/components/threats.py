"""The meteors, shots and intruders that a card sends."""

from dataclasses import dataclass
from typing import Final

SMALL_METEOR: Final = "small-meteor"
LARGE_METEOR: Final = "large-meteor"
LIGHT_FIRE: Final = "light-fire"
HEAVY_FIRE: Final = "heavy-fire"
THREAT_RULES: Final = {
    SMALL_METEOR: "GT-11.4",
    LARGE_METEOR: "GT-11.5",
    LIGHT_FIRE: "GT-11.13",
    HEAVY_FIRE: "GT-11.14",
}

COMMANDO: Final = "commando"
PREDATOR: Final = "predator"
INTRUDER_RULES: Final = {COMMANDO: "GX-4.16", PREDATOR: "GX-4.15"}


@dataclass(frozen=True)
class Threat:
    kind: str
    side: int
    hands: tuple[int, ...] = ()
    """An intruder turns LEFT or RIGHT. A double one is one of each (GX-4.6, GX-4.7)."""
    steps: int = 0

    @property
    def is_pair(self) -> bool:
        return len(self.hands) > 1


def is_heavy(kind: str) -> bool:
    return kind in (LARGE_METEOR, HEAVY_FIRE)
