"""The moments of a flight at which each kind of gear asks its owner something."""

from typing import Final

from spaceport.games.trucker.components.kinds import JUMPS, RECHARGES, STEERS, WAKES
from spaceport.games.trucker.rules.gear.furnace import BurnGoods
from spaceport.games.trucker.rules.gear.jump import Jump
from spaceport.games.trucker.rules.gear.stasis import WakeSleeper
from spaceport.games.trucker.rules.gear.thrusters import FireThrusters
from spaceport.games.trucker.state import Decision, Player

CARD_REVEALED: Final = "revealed"
"""A card is face up, and not yet resolved."""
ATTACK_AIMED: Final = "aimed"
"""An attack's line is known."""
BETWEEN_CARDS: Final = "resting"
"""Between two cards."""

_TRIGGERS: Final[dict[str, dict[str, Decision]]] = {
    CARD_REVEALED: {JUMPS: Jump()},
    ATTACK_AIMED: {STEERS: FireThrusters()},
    BETWEEN_CARDS: {WAKES: WakeSleeper(), RECHARGES: BurnGoods()},
}


def gear_decisions(player: Player, moment: str) -> list[Decision]:
    hull = player.ship.hull
    if not hull.gear():
        return []
    return [decision for gear, decision in _TRIGGERS[moment].items() if hull.with_gear(gear)]


def push_gear_decisions(player: Player, moment: str) -> None:
    """These come before anything else that the player has to do."""
    if player.ship.hull.gear():
        player.steps += reversed(gear_decisions(player, moment))
