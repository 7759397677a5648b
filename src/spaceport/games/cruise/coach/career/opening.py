"""What the screens tell of a prepared start before it is played."""

from collections.abc import Iterable

from msgspec import Struct

from spaceport.coach.challenges import PLAYER
from spaceport.core.game import Game
from spaceport.games.cruise.components.board import YEAR_SIZES
from spaceport.games.cruise.components.modules import MODULES
from spaceport.games.cruise.components.ships import BLUEPRINTS
from spaceport.games.cruise.state import State
from spaceport.games.cruise.view_types import BlueprintInfo


class Opening(Struct):
    """The player's company. `ships` has each one's segments, from the engine up.

    `spaces_left` are those of the progress track.
    """

    spaces_left: int
    money: int
    ads: int
    reputation: int
    ships: list[list[BlueprintInfo]]


class ModuleNote(Struct):
    name: str
    adds: str


def opening(game: Game) -> Opening:
    state, shown = game.position, game.spec.catalogue()["blueprints"]
    assert isinstance(state, State)
    me = state.players[PLAYER]
    ships = [[shown[BLUEPRINTS[each].id] for each in ship.segments] for ship in me.ships]
    spaces_left = sum(YEAR_SIZES[len(state.players)]) - sum(map(len, state.cubes))
    return Opening(spaces_left, me.money, me.ads, me.reputation, ships)


def notes_on(modules: Iterable[str]) -> list[ModuleNote]:
    return [ModuleNote(MODULES[name].name, MODULES[name].adds) for name in modules]
