"""Her deck, and the choices that its support card makes (GCS-3)."""

from dataclasses import dataclass, replace
from typing import Final

from spaceport.core.events import Event, mention
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.solo import CARD_ACTION_NAMES, RACHEL, SOLO_CARDS, SoloCard
from spaceport.games.cruise.rules.events import Paid
from spaceport.games.cruise.state import Solo, State, added

HER_NAME: Final = mention(RACHEL)


@dataclass(slots=True)
class SoloCardDrawn(Event):
    card: int
    support: int

    def kind(self) -> str:
        return "SoloCardDrawn"

    def rule(self) -> str:
        return "GCS-3.2"

    def sentence(self) -> str:
        card = SOLO_CARDS[self.card]
        first, fallback = CARD_ACTION_NAMES[card.first_choice], CARD_ACTION_NAMES[card.fallback]
        return f"{HER_NAME} drew a card: {first}, or else {fallback}."


@dataclass(slots=True)
class Explained(Event):
    why: str
    rule_id: str

    def kind(self) -> str:
        return "Explained"

    def rule(self) -> str:
        return self.rule_id

    def sentence(self) -> str:
        return self.why


@dataclass(slots=True)
class SoloActionChosen(Event):
    name: str
    start: str
    """Where the support card made her start, if it mattered."""
    rule_id: str

    def kind(self) -> str:
        return "SoloActionChosen"

    def rule(self) -> str:
        return self.rule_id

    def sentence(self) -> str:
        how = self.start and f": her support card started her at {self.start}"
        return f"{HER_NAME} chose {self.name}{how}."


def explain(state: State, rule: str, why: str) -> None:
    state.new_events.append(Explained(RACHEL, why, rule))


def solo(state: State) -> Solo:
    assert state.solo is not None
    return state.solo


def shuffle(state: State) -> None:
    top, deck = state.draw(added(solo(state).deck, *solo(state).drawn))
    state.solo = replace(solo(state), deck=deck, top=top, drawn=())


def draw(state: State) -> SoloCard:
    if solo(state).top == NONE:  # GCS-3.7
        shuffle(state)
    before = solo(state)
    top, deck = state.draw(before.deck)
    state.solo = replace(before, deck=deck, top=top, drawn=(*before.drawn, before.top))
    state.new_events.append(SoloCardDrawn(RACHEL, before.top, state.solo.support))
    return SOLO_CARDS[before.top]


def support(state: State) -> SoloCard:
    return SOLO_CARDS[solo(state).support]


def in_order(state: State, count: int) -> list[int]:
    """All indices, from the position that the support card names, wrapping (GCS-3.6)."""
    start = support(state).position(count) - 1
    return [(start + step) % count for step in range(count)]


def from_the_top(state: State, column: list[int]) -> list[int]:
    """What a column holds, in her order. Columns are stored from the bottom up (GCS-3.5)."""
    found = [column[-1 - index] for index in in_order(state, len(column))]
    return [item for item in found if item != NONE]


def lose(state: State, reputation: int, vp: int = 0) -> None:
    """Reputation below 0 costs VP, which stop at 0 (GCS-2.3, GCS-2.4)."""
    her = state.players[RACHEL]
    vp = min(her.vp, vp + max(0, reputation - her.reputation))
    reputation = min(her.reputation, reputation)
    her.reputation -= reputation
    her.vp -= vp
    if reputation or vp:
        state.new_events.append(Paid(RACHEL, {"reputation": reputation, "vp": vp}))
