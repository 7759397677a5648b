"""What a learning agent sees and says. A game without modules has none of their features."""

from collections.abc import Callable
from typing import Final, get_args

from spaceport.core.features import Features
from spaceport.core.game import Game
from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components.board import BASE_TOWER, TOKENS
from spaceport.games.cruise.components.box import BASE_BOX
from spaceport.games.cruise.components.ships import COCKPITS, ENGINES
from spaceport.games.cruise.components.tiles import EXPERT_TILES
from spaceport.games.cruise.rules.moves import AMOUNT_UNITS, VERBS
from spaceport.games.cruise.rules.names import BLUEPRINT, CARD, FIELDS, TECHNOLOGY
from spaceport.games.cruise.state import State
from spaceport.games.cruise.views.catalogue import catalogue
from spaceport.games.cruise.views.observation import Encoder

LARGEST_AMOUNT: Final = 99
MODULE_FIELDS: Final = ("bid", "pilot", "place", "post", "side", "starting_upgrade")


def _lacking(game: Game) -> set[str]:
    """The verbs, prompts and ids that only games with modules have, if this is none."""
    if game.origin.options["modules"]:
        return set()
    box, prompts = BASE_BOX, get_args(types.PromptKind)
    return {
        *(word for word, verb in VERBS.items() if verb.rule.startswith("GA-")),
        *prompts[prompts.index("segment-place") :],
        *(name for number, name in BLUEPRINT.ids.items() if number not in box.blueprints),
        *(name for number, name in CARD.ids.items() if number not in box.cards),
        *(name for number, name in TECHNOLOGY.ids.items() if number not in box.technologies),
        *(tile.id for number, tile in EXPERT_TILES.items() if number not in box.expert_tiles),
        *(token.id for number, token in enumerate(TOKENS) if number not in BASE_TOWER),
        *(f"cockpit-{number}" for number in COCKPITS if number not in box.cockpits),
        *(f"engine-{number}" for number in ENGINES if number not in box.engines),
    }


def words(game: Game) -> list[str]:
    lacking = _lacking(game)
    fields = [table for name, table in FIELDS.items() if not (lacking and name in MODULE_FIELDS)]
    named = [*VERBS, *(word for table in fields for word in table.ids.values())]
    amounts = [*AMOUNT_UNITS, "nothing", *map(str, range(LARGEST_AMOUNT + 1))]
    return [word for word in named if word not in lacking] + amounts


def encoder(game: Game) -> Callable[[State, int, Features], None]:
    return Encoder(len(game.scores), len(catalogue()["solo_cards"]), _lacking(game)).write
