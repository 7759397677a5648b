"""Every kind of card, with how it starts and how it is explained."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from spaceport.trucker.adventures import (
    abandoned,
    combat_zone,
    enemies,
    epidemic,
    meteors,
    open_space,
    planets,
    sabotage,
    stardust,
)
from spaceport.trucker.state import State


@dataclass(frozen=True)
class Adventure:
    begin: Callable[[State], None]
    rule: str
    help: str


_FIGHT: Final = "They attack in flight order until someone's cannons beat them. The weaker "

ADVENTURES: Final = {
    "open-space": Adventure(
        open_space.begin, "GT-14.1", "Gain your engine strength in days. With none, you are out."
    ),
    "planets": Adventure(
        planets.begin, "GT-15.1", "Land on a free planet and load its goods, at a cost in days."
    ),
    "abandoned-ship": Adventure(
        abandoned.begin, "GT-15.6", "One player may trade crew and days for credits."
    ),
    "abandoned-station": Adventure(
        abandoned.begin, "GT-15.9", "One player with enough crew may trade days for goods."
    ),
    "smugglers": Adventure(enemies.begin, "GT-16.7", _FIGHT + "lose their best goods."),
    "slavers": Adventure(enemies.begin, "GT-16.8", _FIGHT + "lose crew."),
    "pirates": Adventure(enemies.begin, "GT-16.9", _FIGHT + "come under fire."),
    "commandos": Adventure(enemies.begin, "GX-4.26", _FIGHT + "are boarded, and lose components."),
    "predators": Adventure(
        meteors.begin,
        "GX-4.27",
        "One roll serves every ship. They get in by exposed connectors, and kill unarmed crew.",
    ),
    "open-space-with-meteors": Adventure(
        open_space.begin, "GX-2.9", "Gain your engine strength in days, and then face meteors."
    ),
    "meteoric-swarm": Adventure(
        meteors.begin,
        "GT-17.1",
        "One roll serves every ship. Small meteors need an exposed connector; shoot large ones.",
    ),
    "combat-zone": Adventure(
        combat_zone.begin, "GT-18.1", "On each line the weakest suffers; in a tie, the one ahead."
    ),
    "stardust": Adventure(stardust.begin, "GT-19.1", "Lose a day for each exposed connector."),
    "epidemic": Adventure(
        epidemic.begin, "GT-19.2", "Each occupied cabin that is joined to another loses one crew."
    ),
    "sabotage": Adventure(
        sabotage.begin,
        "GT-20.1",
        "The smallest crew loses a rolled component, in up to three tries.",
    ),
}
