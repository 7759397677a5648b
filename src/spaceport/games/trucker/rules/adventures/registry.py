"""Every adventure, by the kind of its cards."""

from typing import Final

from spaceport.games.trucker.rules.adventures.abandoned import ABANDONED_SHIP, ABANDONED_STATION
from spaceport.games.trucker.rules.adventures.combat_zone import COMBAT_ZONE
from spaceport.games.trucker.rules.adventures.enemies import COMMANDOS, PIRATES, SLAVERS, SMUGGLERS
from spaceport.games.trucker.rules.adventures.epidemic import EPIDEMIC
from spaceport.games.trucker.rules.adventures.meteors import METEORIC_SWARM, PREDATORS
from spaceport.games.trucker.rules.adventures.open_space import OPEN_SPACE, OPEN_SPACE_WITH_METEORS
from spaceport.games.trucker.rules.adventures.planets import PLANETS
from spaceport.games.trucker.rules.adventures.sabotage import SABOTEURS
from spaceport.games.trucker.rules.adventures.stardust import STARDUST

_ALL: Final = (
    ABANDONED_SHIP,
    ABANDONED_STATION,
    COMBAT_ZONE,
    SMUGGLERS,
    SLAVERS,
    PIRATES,
    COMMANDOS,
    EPIDEMIC,
    METEORIC_SWARM,
    PREDATORS,
    OPEN_SPACE,
    OPEN_SPACE_WITH_METEORS,
    PLANETS,
    SABOTEURS,
    STARDUST,
)
ADVENTURES: Final = {adventure.kind: adventure for adventure in _ALL}
