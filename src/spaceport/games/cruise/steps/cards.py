"""Taking and discarding agenda cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise import events
from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.components.board import AGENDA_BONUSES, DRAW_AGENDAS
from spaceport.games.cruise.costs import FREE, ONE_REPUTATION, Cost
from spaceport.games.cruise.moves import DISCARD, DONE, PICK
from spaceport.games.cruise.state import State, removed
from spaceport.games.cruise.steps.base import Action, Detail, Refusal

_NO_AGENDAS: Final = [NONE] * len(AGENDA_BONUSES)
_JUST_PLAYED: Final = Refusal("You played that card in this turn.", "GC-17.3")


def displayed_cards(state: State) -> list[Move]:
    return [PICK.of[card] for card in state.agendas if card != NONE]


def take_card(state: State, seat: int, card: int) -> None:
    if card in state.agendas:
        state.agendas[state.agendas.index(card)] = NONE
    else:
        state.discards = state.discards[:-1]
    state.players[seat].take_card(card)
    events.CARD_TAKEN.tell(state, seat, card)


def discard_from_hand(state: State, seat: int, card: int) -> None:
    state.players[seat].give_up_card(card)
    state.discards += (card,)
    events.CARD_DISCARDED.tell(state, seat, card)


@dataclass(slots=True)
class DrawAgendas(Action):
    """The action, and any other gain of a card (GC-17.2)."""

    def tile(self) -> int:
        return DRAW_AGENDAS

    def limit(self) -> int:
        return 1 if self.granted else 2

    def choices(self, state: State) -> Sequence[Move]:
        moves = displayed_cards(state)
        return [*moves, PICK.of[state.discards[-1]]] if state.discards else moves

    def viable(self, state: State, spent: int) -> list[Move]:
        moves = displayed_cards(state)
        if state.discards and self.is_viable(state, top := PICK.of[state.discards[-1]], spent):
            moves.append(top)
        return moves

    def is_possible(self, state: State, spent: int = 0) -> bool:
        return state.agendas != _NO_AGENDAS or Action.is_possible(self, state, spent)

    def is_open(self, state: State) -> bool:
        return state.agendas != _NO_AGENDAS or Action.is_open(self, state)

    def obstacle(self, state: State, move: Move) -> Refusal | None:
        card = move.args[0]
        return _JUST_PLAYED if card in state.turn.played and card not in state.agendas else None

    def cost(self, state: State, move: Move) -> Cost:
        return FREE if move.args[0] in state.agendas else ONE_REPUTATION

    def perform(self, state: State, move: Move) -> None:
        take_card(state, self.seat, move.args[0])

    def when_empty(self, state: State) -> Refusal:
        return Refusal("The display and the discard pile are empty.", "GC-17.7")


@dataclass(slots=True)
class BuyCard(Detail):
    """GC-30.21"""

    def waits(self, state: State) -> bool:
        return state.has(self.seat, Perk.BUY_CARDS) and state.agendas != _NO_AGENDAS

    def candidates(self, state: State) -> Sequence[Move]:
        return [*displayed_cards(state), DONE]

    def ways_past(self, state: State) -> Sequence[Move]:
        return (DONE,)  # A purchase does not count until it is made (GC-31.1).

    def price(self, state: State, move: Move) -> Cost:
        if move is DONE:
            return FREE
        twice = AGENDA_BONUSES[state.agendas.index(move.args[0])].times(2)
        return Cost(twice.money, twice.ads, twice.reputation, any_resources=twice.resources)

    def apply(self, state: State, move: Move) -> None:
        if move is not DONE:
            state.use_up_loan(Perk.BUY_CARDS)
            take_card(state, self.seat, move.args[0])


@dataclass(slots=True)
class OrderDiscards(Detail):
    """The cards set aside reach the discard pile in the player's order (GC-17.10)."""

    def waits(self, state: State) -> bool:
        return len(state.aside) > 1

    def candidates(self, state: State) -> Sequence[Move]:
        return self.options(state)

    def options(self, state: State) -> list[Move]:
        return [DISCARD.of[card] for card in state.aside] + [DONE]

    def apply(self, state: State, move: Move) -> None:
        if move is DONE:
            self.run(state)
            return
        state.aside = removed(state.aside, move.args[0])
        state.discards += move.args
        state.push(self)

    def run(self, state: State) -> None:
        state.discards += state.aside
        state.aside = ()
