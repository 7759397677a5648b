"""A solo table, on which the person's `end` starts Rachel's turn."""

from dataclasses import replace

from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.solo import RACHEL, SOLO_CARDS
from spaceport.games.cruise.rules.names import CARD
from spaceport.games.cruise.rules.turns import EndTurn, PassTurn, StartTurn
from spaceport.games.cruise.state import Solo
from support.cruise.table import Table, number

__all__ = ["RACHEL", "SoloTable"]

SEGMENTS = (
    ("distillery", "yoga-studio", "dining-deck"),  # 1 VP each
    ("burger-bar", "pizza-world", "sun-deck"),  # 2 VP each
    ("starry-spa", "opera-house", "spacewalk"),  # 3 VP each
)


class SoloTable(Table):
    """Rachel has 5 VP, no reputation, two idle workers and all nine developments.

    From the top, the offer is casino, arcade, fun-fair, laser-tag and tea-room, and the agenda
    display shows oxygen, oxygen, food and fuel. Every engine on display pays only money or ads.
    """

    def __init__(self, level="easy", **layout):
        super().__init__(seats=1, **layout)
        state = self.state
        state.solo = Solo(level.rstrip("+"), level.endswith("+"))
        state.scrapped = state.discards = ()
        state.steps = [PassTurn(0), EndTurn(0)]
        self.give(RACHEL, built=[0, 0, 0]).display((2, 11), (3, 12), (4, 9), (5, 1)).cards(8, 2)

    def cards(self, action, support, following=None):
        """Her next card, the one under it, and the support card after a second draw."""
        rest = [card for card in SOLO_CARDS if card not in (action, support, following)]
        drawn = (following, *rest) if following else tuple(rest)
        self.state.solo = replace(self.state.solo, top=action, deck=(support,), drawn=drawn)
        return self

    def alone(self, action, support):
        """Turns the board so that her worker lands where no action earns her a second one."""
        actions, turns = self.state.layout.actions, 2 * (1 - SOLO_CARDS[support].location)
        self.state.layout = replace(self.state.layout, actions=actions[turns:] + actions[:turns])
        return self.cards(action, support)

    def fleet(self, *sizes, flown=()):
        """Her ships, by their numbers of segments."""
        for index, size in enumerate(sizes):
            launches = int(index in flown)
            self.ship(*SEGMENTS[index][:size], seat=RACHEL, index=index, launches=launches)
        return self

    def without_agendas(self, *cards):
        """The person holds these cards of the display, and their slots are empty."""
        for card in (number(CARD, name) for name in cards):
            self.state.agendas[self.state.agendas.index(card)] = NONE
            self.state.players[0].take_card(card)
        return self

    def silo(self, food, oxygen, fuel):
        self.state.silo = [food, oxygen, fuel]
        return self

    def persons_turn(self):
        self.state.steps = [StartTurn(0)]
        return self

    def turn(self):
        return self.play("end")

    def her_change(self):
        """Plays her turn, and gives what it changed among her goods."""
        return self.change("end", seat=RACHEL)

    @property
    def her(self):
        return self.player(RACHEL)

    def drawn(self):
        return [line["data"]["card"] for line in self.lines("SoloCardDrawn")]

    def chosen_actions(self):
        """The actions that she says she chose."""
        return [line["data"]["name"] for line in self.lines("SoloActionChosen")]

    def lines(self, kind):
        return [line for line in self.game.log() if line["type"] == kind]

    def flight(self, index=0):
        return self.her["ships"][index]["flight"]
