"""The learning flight: a first round with no timer and gentler rules (GT-24.7 to GT-24.9)."""

from typing import Final

from spaceport.core.errors import IllegalMove
from spaceport.core.moves import Move
from spaceport.core.options import Choice, Option, Options
from spaceport.games.trucker.components.boards.ship_class import PILOT, ShipClass
from spaceport.games.trucker.moves import GIVE_UP
from spaceport.games.trucker.rules.modules.module import Module
from spaceport.games.trucker.ships.mistakes import is_legal
from spaceport.games.trucker.state import FlightRules, ModuleUse, Player, State

OPTION: Final[Option] = Option(
    "learning",
    "Learning flight",
    (
        Choice("off", "Off"),
        Choice("on", "On", "The first flight, in Class I, has no timer and gentler rules."),
    ),
    "off",
)
_CARDS: Final = (0, 4, 5, 8, 13, 14, 16, 19)
"""Those marked with an asterisk."""
_LEFT_OUT: Final = {"aside": "set-aside tiles", "read": "card reading", "flip": "timer"}


def uses(chosen: Options, first: ShipClass) -> list[ModuleUse]:
    """Raises ValueError if the first flight's class does not suit it."""
    if chosen[OPTION.name] == "off":
        return []
    if first.level > 1 or PILOT not in "".join(first.drawing.grid):
        cause = "The learning flight comes first, at level I and with no tile set aside"
        raise ValueError(f"{cause}, so begin with Class I, not {first.name} (GT-24.7).")
    return [ModuleUse(MODULE.id, flight=0)]


def _apply(rules: FlightRules, use: ModuleUse) -> None:
    rules.variants.append(use.module)
    rules.timed = rules.may_set_aside = rules.aliens = False  # GT-24.7
    rules.fixed_cards = _CARDS  # GT-24.8
    rules.may_give_up = rules.forces_out = False
    rules.free_spot_check = True  # GT-24.9
    rules.refusals.append(_refusal)
    rules.on_building_ended.append(_put_illegal_ships_last)


def _refusal(state: State, move: Move) -> IllegalMove | None:
    verb = move.verb
    if verb in _LEFT_OUT:
        return IllegalMove(f"The learning flight has no {_LEFT_OUT[verb]}.", "GT-24.7")
    if verb == "finish" and move.args[0] + 1 in _free_order_tiles(state)[1:]:
        return IllegalMove("On the learning flight, take the lowest order tile.", "GT-24.7")
    if verb == GIVE_UP.verb:
        return IllegalMove("Nobody gives up on the learning flight.", "GT-24.8")
    return None


def _free_order_tiles(state: State) -> list[int]:
    taken = [player.order for player in state.players]
    return [order for order in range(1, len(taken) + 1) if order not in taken]


def _put_illegal_ships_last(state: State) -> None:
    """GT-24.9"""
    for order, player in enumerate(sorted(state.players, key=_legal_first), 1):
        player.order = order


def _legal_first(player: Player) -> tuple[bool, int]:
    return not is_legal(player.ship.hull), player.order


MODULE: Final[Module] = Module("learning", _apply)
