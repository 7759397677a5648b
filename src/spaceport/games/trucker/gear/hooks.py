"""The moments that the flight announces, and the gear that has a say in each."""

from typing import Final

from spaceport.games.trucker.box.kinds import JUMPS, RECHARGES, STEERS, WAKES
from spaceport.games.trucker.gear.furnace import Stoke
from spaceport.games.trucker.gear.jump import Jump
from spaceport.games.trucker.gear.stasis import Wake
from spaceport.games.trucker.gear.thrusters import Steer
from spaceport.games.trucker.state import Decision, Player

REVEALED: Final = "revealed"
"""A card is face up, and not yet resolved."""
AIMED: Final = "aimed"
"""An attack's line is known."""
RESTING: Final = "resting"
"""Between two cards."""

_HOOKS: Final[dict[str, dict[str, Decision]]] = {
    REVEALED: {JUMPS: Jump()},
    AIMED: {STEERS: Steer()},
    RESTING: {WAKES: Wake(), RECHARGES: Stoke()},
}


def decisions(player: Player, moment: str) -> list[Decision]:
    hull = player.ship.hull
    if not hull.gear():
        return []
    return [decision for gear, decision in _HOOKS[moment].items() if hull.fitted(gear)]


def call(player: Player, moment: str) -> None:
    """These come before anything else that the player has to do."""
    if player.ship.hull.gear():
        player.todo += reversed(decisions(player, moment))
