"""What the expansions' modules mean for her (GA-13)."""

from dataclasses import dataclass

from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import Goods
from spaceport.games.cruise.components.solo import RACHEL
from spaceport.games.cruise.components.starting_upgrades import STARTING_UPGRADES
from spaceport.games.cruise.rules import events
from spaceport.games.cruise.rules.modules.solo.actions import discard_displayed
from spaceport.games.cruise.rules.modules.solo.deck import HER_NAME, explain, from_the_top, in_order
from spaceport.games.cruise.rules.steps.gains import gain
from spaceport.games.cruise.rules.steps.location_bonuses import location_goods
from spaceport.games.cruise.rules.steps.progress import add_cube
from spaceport.games.cruise.rules.steps.technologies import advance_marker
from spaceport.games.cruise.state import State, Step, removed


def add_her_cube(state: State) -> None:
    """It advances the least advanced technology that is invented (GA-13.7 to GA-13.9)."""
    add_cube(state, RACHEL)
    markers = state.markers
    invented = [at for at in in_order(state, len(markers)) if state.areas[board.RING_SIZE + at]]
    if invented:
        advance_marker(state, RACHEL, min(invented, key=lambda at: markers[at]))


@dataclass(slots=True)
class RachelTakesBonus(Step):
    """GA-13.10 to GA-13.12"""

    location: int

    def run(self, state: State) -> None:
        goods = location_goods(state, RACHEL, self.location)
        vp = goods.vp + goods.money + goods.ads + goods.resources
        gain(state, RACHEL, Goods(vp=vp, reputation=goods.reputation), events.LOCATION_BONUS)
        discard_displayed(state, from_the_top(state, state.agendas)[: goods.cards])


def take_starting_upgrade(state: State) -> None:
    """GA-13.14 to GA-13.16"""
    her = state.players[RACHEL]
    card = STARTING_UPGRADES[her.upgrade_cards[0]]
    token = board.VP_TOKEN if card.token < board.BROWN_TOKENS else her.tower[-1]
    her.upgrade_cards, her.tower = (), removed(her.tower, token)
    her.upgrades += (card.upgrade,)
    space = board.UPGRADES[card.upgrade].name
    told = f"{HER_NAME} put her {board.TOKENS[token].name} on {space}, from the card that you left."
    explain(state, "GA-13.15", told)
