"""What things cost, and whether a player could pay."""

from dataclasses import dataclass
from typing import Final

from spaceport.cruise.components.basics import NOTHING, RESOURCES, Perk, Triple
from spaceport.cruise.components.board import (
    AD_ICON,
    FEE_RATES,
    ICONS_UP_TO,
    MONEY_ICON,
    RESOURCE_ICON,
)
from spaceport.cruise.components.cards import CARDS
from spaceport.cruise.events import Paid
from spaceport.cruise.network import fee_rate
from spaceport.cruise.state import State


@dataclass(slots=True)
class Cost:
    """Never changed once made."""

    money: int = 0
    ads: int = 0
    reputation: int = 0
    fees: int = 0
    """Developments to pay for, at the rate that holds when they are paid (GC-6.17)."""
    resources: Triple = NOTHING
    swaps: int = 0
    """How many of `resources` may be paid in money instead."""
    any_resources: int = 0
    thrifty: bool = False
    """It has had the action's one saving (GC-30.23)."""

    @property
    def takes_resources(self) -> bool:
        return self.resources != NOTHING or self.any_resources > 0


FREE: Final = Cost()
ONE_REPUTATION: Final = Cost(reputation=1)


def action_cost(state: State, money: int, reputation: int = 0) -> Cost:
    saves = money > 0 and state.turn.thrift
    return Cost(money - saves, reputation=reputation, thrifty=saves)


def icons_between(icon: int, low: int, high: int) -> int:
    return ICONS_UP_TO[icon][high] - ICONS_UP_TO[icon][low]


def may_cash_in(state: State, seat: int) -> bool:
    turn = state.turn
    return seat == turn.seat and turn.free_moves and not turn.cashed_in


def card_yield(state: State, seat: int) -> int:
    """The resources that one card is worth (GC-30.31)."""
    return 2 if state.has(seat, Perk.CARD_RESOURCES) else 1


def in_cards(state: State, seat: int) -> list[int]:
    """How much of each resource the hand is worth."""
    worth = [0, 0, 0]
    for card in state.playable_cards(seat):
        worth[CARDS[card].resource] += card_yield(state, seat)
    return worth


def money_due(state: State, seat: int, cost: Cost) -> int:
    return cost.money + (cost.fees * fee_rate(state, seat) if cost.fees else 0)


def payable_now(state: State, seat: int, cost: Cost) -> bool:
    """Whether the player could pay without a card or a cash-in."""
    me = state.players[seat]
    if cost.reputation > me.reputation + me.vp:  # GC-25.5
        return False
    missing = _missing(cost, me.stock) if cost.takes_resources else 0
    return _covered(cost, me.money - money_due(state, seat, cost), me.ads, missing)


def affordable(state: State, seat: int, cost: Cost, spent: int = 0) -> bool:
    """Whether the player could pay, counting cards as resources and the turn's one cash-in.

    `spent` is money that will be gone by then.
    """
    if cost is FREE:
        return True
    me = state.players[seat]
    if cost.reputation > me.reputation + me.vp:  # GC-25.5
        return False
    missing = 0
    if cost.takes_resources:
        held = me.stock
        if me.hand:
            cards = in_cards(state, seat)
            held = [held[0] + cards[0], held[1] + cards[1], held[2] + cards[2]]
        missing = _missing(cost, held)
    spare = me.money - spent - money_due(state, seat, cost)
    if _covered(cost, spare, me.ads, missing):
        return True
    if not me.reputation or not may_cash_in(state, seat):
        return False

    # Money and ads are needed before reputation is lost, and resources after it.
    now = me.reputation
    lowest = max(0, cost.reputation - me.vp)
    found = icons_between(RESOURCE_ICON, 0, max(0, now - cost.reputation))
    if _covered(cost, spare, me.ads, max(0, missing - found)):
        return True
    if _covered(cost, spare, me.ads + icons_between(AD_ICON, lowest, now), missing):
        return True
    for space in range(lowest, now if cost.fees else min(now, lowest + 1)):
        money = me.money - spent + icons_between(MONEY_ICON, space, now)
        if _covered(cost, money - cost.money - cost.fees * FEE_RATES[space], me.ads, missing):
            return True
    return False


def charge(state: State, seat: int, cost: Cost, money: int, resources: Triple = NOTHING) -> None:
    """Takes a cost's ads and reputation, with the money and resources that settle the rest."""
    me = state.players[seat]
    reputation = min(cost.reputation, me.reputation)
    vp = cost.reputation - reputation  # GC-25.3
    goods = {
        "money": 0 if cost.fees else money,
        "ads": cost.ads,
        "reputation": reputation,
        "vp": vp,
    }
    me.money -= money
    me.ads -= cost.ads
    me.reputation -= reputation
    me.vp -= vp
    if cost.takes_resources:
        for kind, count in enumerate(resources):
            goods[RESOURCES[kind]] = count
            # Cards and a cash-in may have passed the limit for this payment's sake.
            me.stock[kind] = min(me.stock[kind] - count, me.storage(kind))
    if cost.thrifty:
        state.turn.thrift = False
    if any(goods.values()):
        state.news.append(Paid(seat, goods))


def _missing(cost: Cost, held: list[int]) -> int:
    food, oxygen, fuel = cost.resources
    short = max(0, food - held[0]) + max(0, oxygen - held[1]) + max(0, fuel - held[2])
    return short + max(0, cost.any_resources - sum(held)) if cost.any_resources else short


def _covered(cost: Cost, spare_money: int, ads: int, missing: int) -> bool:
    return ads >= cost.ads and missing <= cost.swaps and missing <= spare_money
