"""What a ship under construction is short of. Worth is in points: about 1 for a square filled."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from spaceport.games.trucker.components.kinds import (
    ARMS,
    BOOSTS_CANNON,
    BOOSTS_SHIELD,
    GUARDS,
    JUMPS,
    RECHARGES,
    STEERS,
    WAKES,
    Kind,
)
from spaceport.games.trucker.components.tiles import FRONT, Part

SHARES: Final = {
    "engine": 0.17,
    "cannon": 0.22,
    "cabin": 0.23,
    "hold": 0.15,
    "battery": 0.12,
    "shield": 0.06,
    "support": 0.02,
    "structure": 0.01,
}
"""Of a well-proportioned ship's tiles."""

TILES_AHEAD: Final = 3
FIRST_ENGINE_OR_CABIN: Final = 3
"""For the first engine and the first cabin, without which a ship cannot finish."""
FIRST_OF_ITS_ROLE: Final = 1.5
"""For the first cannon, hold and battery."""
LATER_CABIN: Final = 1
"""For every later cabin: most flights that fail run out of crew."""
UNPOWERED: Final = 1.5
FILLER_PENALTY: Final = 0.6
GEAR: Final = {WAKES: 1.5, STEERS: 0.8, GUARDS: 0.4}
"""For gear that helps wherever it is. The rest must be joined to what it serves."""
PLATE: Final = 0.2


def role(kind: Kind) -> str:
    roles = {
        "engine": kind.exhaust,
        "cannon": kind.barrel,
        "cabin": kind.berths,
        "hold": kind.containers,
        "battery": kind.cells,
        "shield": kind.shield,
        "support": kind.supports is not None,
    }
    return next((name for name, fits in roles.items() if fits), "structure")


def serves(kind: Kind, other: Kind) -> bool:
    """Whether one tile does something for another that it is joined to."""
    if not kind.gear:
        return kind.supports is not None and other.houses_alien
    served = {
        ARMS: other.berths > 0,
        BOOSTS_CANNON: other.barrel,
        BOOSTS_SHIELD: other.shield,
        GUARDS: other.gear == GUARDS,
        JUMPS: other.exhaust,
        RECHARGES: other.cells > 0,
    }
    return served.get(kind.gear, False)


class Needs:
    """Of one ship, since each ship of a fleet must look after itself."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self.counts = Counter(role(part.kind) for part in parts)
        self.cells = sum(part.kind.cells for part in parts)
        self.consumers = sum(part.kind.double or part.kind.shield for part in parts)
        self.sure_engines = sum(
            part.kind.exhaust and (not part.kind.double or self.cells > 0) for part in parts
        )

    def shortage(self, name: str) -> float:
        """In tiles. Negative for a surplus."""
        return SHARES[name] * (len(self.parts) + TILES_AHEAD) - self.counts[name]

    def worth(self, part: Part) -> float:
        kind, name = part.kind, role(part.kind)
        worth = min(self.shortage(name), 2.5)
        if name == "engine" and not self.sure_engines:
            worth += FIRST_ENGINE_OR_CABIN * (not kind.double or self.cells > 0)
        if name == "cabin":
            worth += LATER_CABIN if self.counts[name] else FIRST_ENGINE_OR_CABIN
        if name in ("cannon", "hold", "battery") and not self.counts[name]:
            worth += FIRST_OF_ITS_ROLE
        if name == "battery" and self.consumers > self.cells:
            worth += UNPOWERED
        if (kind.double or kind.shield) and self.consumers >= self.cells:
            worth -= UNPOWERED
        if kind.barrel and FRONT not in part.barrels:
            worth -= 1.2
        if name in ("support", "structure"):
            worth -= FILLER_PENALTY
        worth += GEAR.get(kind.gear, 0) + PLATE * kind.plates + (kind.barrel and kind.exhaust)
        if kind.shield:
            worth += 0.6 * self._newly_shielded(part) - 1
        return worth

    def _newly_shielded(self, shield: Part) -> int:
        sides = [side for side in range(4) if shield.shields(side)]
        return sum(not any(part.shields(side) for part in self.parts) for side in sides)
