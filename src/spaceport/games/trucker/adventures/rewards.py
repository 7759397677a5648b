"""What the cards that trade days for credits or goods have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.display.words import colours, count, goods_text
from spaceport.games.trucker.events.space import Earned
from spaceport.games.trucker.moves import ACCEPT, PASS
from spaceport.games.trucker.ships.judgement import DAY_WORTH
from spaceport.games.trucker.state import Decision, State, Step
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.cargo import GainGoods, gain_from, in_stock
from spaceport.games.trucker.voyage.track import LoseDays, destination, place_at

_FULL_TABLE: Final = 5


def trade(state: State, seat: int, move: Move, label: str, goods: Sequence[int]) -> TruckerOffer:
    """An offer of these goods, or else of the card's credits, for the card's days."""
    card = state.card
    end = destination(state, seat, -card.days)
    gain = f"Earn {count(card.credits, 'credit')}."
    if goods:
        rise = gain_from(state, seat, goods)
        effect = (
            f"your cargo gains {count(rise, 'credit')}"
            if rise
            else "your cargo would be worth no more"
        )
        gain = f"Get {goods_text(in_stock(state, goods))}: {effect}."
    cost = f"Lose {count(card.days, 'day')}, and be {place_at(state, seat, end)} for now."
    return {
        "move": move.text,
        "label": label,
        "detail": f"{gain} {cost}",
        "position": end,
        "goods": colours(goods),
    }


def passing(label: str) -> TruckerOffer:
    return {"move": PASS.text, "label": label, "detail": "Keep your place, and gain nothing."}


def profit(state: State, seat: int, goods: Sequence[int]) -> float:
    """The autopilot's estimate, in credits."""
    return state.card.credits + gain_from(state, seat, goods) - state.card.days * DAY_WORTH


def prize(state: State) -> tuple[int, ...]:
    return state.card.goods[0] if state.card.goods else ()


def takers(state: State) -> int:
    """How many players may collect this card's reward (GX-1.6, GX-1.7, GX-1.9)."""
    return 2 if len(state.flying()) == _FULL_TABLE else 1


@dataclass(slots=True)
class PayDays(Step):
    """Once a card with two rewards is resolved, the rearmost first (GX-1.8)."""

    def run(self, state: State) -> None:
        for seat in state.flying():
            if state.players[seat].delayed:
                state.players[seat].delayed = False
                state.then(LoseDays(seat, state.card.days))


def collect(state: State, seat: int, rule: str) -> None:
    card, player = state.card, state.players[seat]
    if takers(state) > 1:
        player.delayed = True
    else:
        state.then(LoseDays(seat, card.days))
    if card.goods:
        state.then(GainGoods(seat, prize(state)))
    if card.credits:
        state.pay(seat, card.credits)
        player.rewards += card.credits
        state.news.append(Earned(seat, card.credits, rule))


@dataclass(slots=True)
class Reward(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        return [ACCEPT, PASS]

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        return (
            passing("Decline") if move == PASS else trade(state, seat, move, "Accept", prize(state))
        )

    def suggest(self, state: State, seat: int) -> Move:
        return ACCEPT if profit(state, seat, prize(state)) > 0 else PASS
