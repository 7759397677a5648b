"""What a launch needs, and the sums that say whether a player could raise it (GC-20.5)."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import NO_GOODS, NONE, Goods, Moment, Perk, Triple
from spaceport.games.cruise.components.board import (
    AD_ICON,
    AREAS,
    GUEST_PRICES,
    MONEY_ICON,
    MONEY_TOKEN,
    RESOURCE_ICON,
    RESOURCE_TOKEN,
    RING_SIZE,
)
from spaceport.games.cruise.components.box import BASE_BOX
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.components.ships import CRUISES
from spaceport.games.cruise.components.tiles import TECHNOLOGIES
from spaceport.games.cruise.rules.costs import (
    UNLIMITED_FEES,
    available_resources,
    can_raise,
    cash_in_limit,
    may_cash_in,
    shortfall,
)
from spaceport.games.cruise.rules.moves import CASH_IN, PLAY
from spaceport.games.cruise.rules.network import expert_perk, fee_due, fee_rate, technology_perk
from spaceport.games.cruise.rules.steps.gains import funding_bonus
from spaceport.games.cruise.rules.steps.marketing import cheapest_source
from spaceport.games.cruise.state import Player, Ship, State

LAUNCH_DISCOUNTS: Final = (Perk.LESS_FOOD, Perk.LESS_OXYGEN, Perk.LESS_FUEL, Perk.CHEAP_GUESTS)
_ALL_DISCOUNTS: Final = sum(LAUNCH_DISCOUNTS)
_LEAST_FUEL: Final = min(CRUISES[each].fuel for each in BASE_BOX.cruises)


def launch_discounts(state: State, seat: int) -> int:
    return state.perks(seat) & _ALL_DISCOUNTS


def resources_needed(segments: int, cruise: int, guests: int, perks: int) -> Triple:
    """GC-20.15. Without a cruise, the fuel is that of the shortest."""
    fuel = _LEAST_FUEL if cruise == NONE else CRUISES[cruise].fuel
    return (
        guests if perks & Perk.LESS_FOOD else guests + 1,
        segments - 1 if perks & Perk.LESS_OXYGEN else segments,
        fuel - 1 if perks & Perk.LESS_FUEL else fuel,
    )


def cheapest_guest(state: State) -> tuple[int, int] | None:
    source = cheapest_source(state)
    return None if source == NONE else (min(state.guests[source]), source)


def _discount_options(state: State, seat: int, most: int) -> list[tuple[int, int]]:
    """Each set of discounts that the seat has or could borrow, with its fees, up to `most`."""
    found = [(launch_discounts(state, seat), 0)]
    if most:
        for area, technology in enumerate(state.layout.technologies, RING_SIZE):
            perk = TECHNOLOGIES[technology].perk
            if perk & _ALL_DISCOUNTS and 0 < (due := fee_due(state, seat, area)) <= most:
                found += [(perks | perk, fees + due) for perks, fees in found if fees + due <= most]
    return found


def _most_fees(state: State, seat: int, extra: int = 0) -> int:
    """A bound on the developments that money, `extra` and a cash-in could pay for."""
    rate = fee_rate(state, seat)
    money = state.players[seat].money + extra + cash_in_limit(state, seat, MONEY_ICON)
    return money // rate if rate else UNLIMITED_FEES


def _cube_bonus(state: State, seat: int, token: int) -> Goods:
    funded = state.has_perk(seat, Perk.CUBE_FUNDING)
    return (funding_bonus(state.players[seat], token) or NO_GOODS) if funded else NO_GOODS


def _missing(me: Player, due: Triple, held: list[int], bonus: Goods) -> int:
    """The resources that are lacking after a bonus, which must fit into storage."""
    missing = shortfall(due, held)
    if not (missing and bonus.resources):
        return missing
    storable = 0
    for kind, wanted in enumerate(due):
        if wanted > held[kind]:
            storable += min(wanted - held[kind], me.room(kind))
    return missing - min(bonus.resources, storable)


def can_pay(
    state: State,
    seat: int,
    segments: int,
    cruise: int,
    guests: int,
    *,
    ads: int = 0,
    reputation: int = 0,
    swaps: int = 0,
    funded: bool = False,
) -> bool:
    """Whether the seat could pay for the launch and the rest, borrowing technologies if needed.

    With `funded`, the funding bonus that the launch's cube may bring is taken in resources.
    """
    me, held = state.players[seat], available_resources(state, seat)
    bonus = _cube_bonus(state, seat, RESOURCE_TOKEN) if funded else NO_GOODS
    for perks, fees in _discount_options(state, seat, _most_fees(state, seat)):
        missing = _missing(me, resources_needed(segments, cruise, guests, perks), held, bonus)
        price = ads - 1 if perks & Perk.CHEAP_GUESTS else ads
        if can_raise(state, seat, 0, price, reputation, fees, missing, swaps):
            return True
    return False


def launch_cards(state: State, seat: int, moments: int) -> list[Move]:
    """The abilities that count towards a launch (GC-31.1), among those for these moments."""
    cards = state.playable_cards(seat)
    return [
        PLAY.of[card]
        for card in cards
        if CARDS[card].funds_launch and CARDS[card].moments & moments
    ]


def early_cash_ins(state: State, seat: int, at_stake: int) -> list[Move]:
    """Cashing in before reputation is lost finds more icons, and leaves the loss to VP."""
    if not at_stake or not may_cash_in(state, seat):
        return []
    spaces = range(min(at_stake + 1, state.players[seat].reputation))
    return [CASH_IN(space, icon) for space in spaces for icon in range(3)]


def cannot_launch(state: State, seat: int, ship: Ship, cruise: int, slot: int) -> bool:
    """A quick test, before or during boarding. It is False whenever there is any doubt."""
    ads = 0
    if not (ship.guests or state.tickets[slot]):
        source = cheapest_source(state)
        if source == NONE:
            return True
        ads = GUEST_PRICES[source]
    waived = expert_perk(state, seat, True) == Perk.NO_FEES  # The pilot may be an expert.
    if not state.has_perk(seat, Perk.CUBE_FUNDING):
        return falls_short(state, seat, ship, cruise, ads=ads, ignore_fees=waived)
    for token in (RESOURCE_TOKEN, MONEY_TOKEN):
        bonus = _cube_bonus(state, seat, token)
        if not falls_short(state, seat, ship, cruise, ads=ads, bonus=bonus, ignore_fees=waived):
            return False
    return True


def cannot_leave_behind(state: State, seat: int, cost: int) -> bool:
    """Whether the reputation is lacking, and no card could make room instead."""
    me = state.players[seat]
    return me.reputation + me.vp < cost and not launch_cards(state, seat, Moment.BOARDING)


def falls_short(
    state: State,
    seat: int,
    ship: Ship,
    cruise: int,
    *,
    ads: int = 0,
    spare: int = 0,
    bonus: Goods = NO_GOODS,
    ignore_fees: bool = False,
) -> bool:
    """Whether the seat would fall short even with `spare` resources, `bonus` and its cards.

    With `ignore_fees`, or with an ability that might bring money, no fee is counted.
    """
    me = state.players[seat]
    for number in state.playable_cards(seat):
        card = CARDS[number]
        if card.funds_launch:
            ignore_fees = ignore_fees or bool(card.hook or card.gain.money)
            ads -= card.gain.ads
            spare += card.modifiers.extra if card.moments == Moment.FUELLING else 0
            if card.lends_technology:
                uninvented = _uninvented(state)
                ads -= bool(uninvented & Perk.CHEAP_GUESTS)
                spare += bool(uninvented & _ALL_DISCOUNTS & ~Perk.CHEAP_GUESTS)
    if ignore_fees or state.turn.trades:
        choices = [(_discount_options(state, seat, UNLIMITED_FEES)[-1][0], 0)]
    else:
        choices = _discount_options(state, seat, _most_fees(state, seat, bonus.money))
    held, guests = available_resources(state, seat), len(ship.guests) or 1
    for perks, fees in choices:
        lacks_money = fees > 0 and fees * fee_rate(state, seat) > me.money + bonus.money
        ads_short = (ads - 1 if perks & Perk.CHEAP_GUESTS else ads) - me.ads
        due = resources_needed(len(ship.segments), cruise, guests, perks)
        short = _missing(me, due, held, bonus) - spare
        # The one cash-in makes up for one kind.
        if short > 0:
            alone = not lacks_money and ads_short <= 0
            if alone and short <= cash_in_limit(state, seat, RESOURCE_ICON):
                return False
        elif ads_short <= 0 or (
            not lacks_money and ads_short <= cash_in_limit(state, seat, AD_ICON)
        ):
            return False
    return True


def _uninvented(state: State) -> int:
    areas = range(RING_SIZE, len(AREAS))
    return sum(technology_perk(state, area) for area in areas if not state.areas[area])
