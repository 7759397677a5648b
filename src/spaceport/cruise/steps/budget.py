"""What a launch needs, and the sums that say whether a player could raise it (GC-20.5)."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.cruise.components.basics import NONE, Moment, Perk, Triple
from spaceport.cruise.components.board import (
    AD_ICON,
    AREAS,
    GUEST_PRICES,
    RESOURCE_ICON,
    RESOURCE_TOKEN,
    RING,
)
from spaceport.cruise.components.cards import CARDS
from spaceport.cruise.components.ships import CRUISES
from spaceport.cruise.costs import Cost, affordable, icons_between, in_cards, may_cash_in
from spaceport.cruise.moves import CASH_IN, PLAY
from spaceport.cruise.network import is_for_rent, technology_perk
from spaceport.cruise.state import Ship, State
from spaceport.cruise.steps.gains import funding_bonus

SAVINGS: Final = (Perk.LESS_FOOD, Perk.LESS_OXYGEN, Perk.LESS_FUEL, Perk.CHEAP_GUESTS)
_ALL_SAVINGS: Final = sum(SAVINGS)


def savings(state: State, seat: int) -> int:
    return state.perks(seat) & _ALL_SAVINGS


def needs(segments: int, cruise: int, guests: int, perks: int) -> Triple:
    """GC-20.15. Without a cruise, the fuel is that of the shortest."""
    fuel = min(each.fuel for each in CRUISES.values()) if cruise == NONE else CRUISES[cruise].fuel
    return (
        guests + 1 - bool(perks & Perk.LESS_FOOD),
        segments - bool(perks & Perk.LESS_OXYGEN),
        fuel - bool(perks & Perk.LESS_FUEL),
    )


def cheapest_guest(state: State) -> tuple[int, int] | None:
    for source, guests in enumerate(state.guests):
        if guests:
            return min(guests), source
    return None


def _borrowings(state: State, seat: int) -> list[tuple[int, int]]:
    """Each set of savings that the seat has or could borrow, with the fees that it takes."""
    found = [(savings(state, seat), 0)]
    for area in range(RING, len(AREAS)):
        perk = technology_perk(state, area)
        if perk in SAVINGS and is_for_rent(state, seat, area):
            found += [(perks | perk, fees + len(state.areas[area])) for perks, fees in found]
    return found


def can_pay(state: State, seat: int, ship: Ship, guests: int, rest: Cost) -> bool:
    """Whether the seat could pay for the launch and `rest`, borrowing technologies if it helps."""
    return any(
        affordable(
            state,
            seat,
            Cost(
                ads=max(0, rest.ads - bool(perks & Perk.CHEAP_GUESTS)),
                reputation=rest.reputation,
                fees=fees,
                resources=needs(len(ship.segments), ship.cruise, guests, perks),
                swaps=rest.swaps,
            ),
        )
        for perks, fees in _borrowings(state, seat)
    )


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


def _savings_in_play(state: State) -> int:
    return _ALL_SAVINGS & sum(technology_perk(state, area) for area in range(RING, len(AREAS)))


def _icons_left(state: State, seat: int, icon: int) -> int:
    return icons_between(icon, 0, state.players[seat].reputation) * may_cash_in(state, seat)


def cannot_launch(state: State, seat: int, ship: Ship, cruise: int, slot: int) -> bool:
    """A quick no, before or during boarding: it grants every doubt."""
    if not (ship.guests or state.tickets[slot]) and _too_few_ads(state, seat):
        return True
    funded = state.has(seat, Perk.CUBE_FUNDING)
    bonus = funding_bonus(state.players[seat], RESOURCE_TOKEN) if funded else None
    return out_of_reach(state, seat, ship, cruise, bonus.resources if bonus else 0)


def cannot_leave_behind(state: State, seat: int, cost: int) -> bool:
    """Whether the reputation is lacking, and no card could make room instead."""
    me = state.players[seat]
    return me.reputation + me.vp < cost and not launch_cards(state, seat, Moment.BOARDING)


def out_of_reach(state: State, seat: int, ship: Ship, cruise: int, spare: int) -> bool:
    """Whether resources would fall short even with `spare` more and all the money needed."""
    cards = [CARDS[card] for card in state.playable_cards(seat)]
    perks = savings(state, seat)
    for area in range(RING, len(AREAS)):
        perks |= technology_perk(state, area) if state.areas[area] else 0
    due = needs(len(ship.segments), cruise, max(1, len(ship.guests)), perks)
    stock, worth = state.players[seat].stock, in_cards(state, seat)
    short = sum(max(0, due[kind] - stock[kind] - worth[kind]) for kind in range(3))
    spare += sum(card.terms.extra for card in cards if card.moments == Moment.FUELLING)
    if cards and _savings_in_play(state) & ~(perks | Perk.CHEAP_GUESTS):
        spare += any(card.hook == "lend-technology" for card in cards)
    return short > spare + _icons_left(state, seat, RESOURCE_ICON)


def _too_few_ads(state: State, seat: int) -> bool:
    """Whether no card, technology or cash-in could pay for the cheapest guest."""
    guest = cheapest_guest(state)
    ads = state.players[seat].ads + _icons_left(state, seat, AD_ICON)
    ads += sum(CARDS[card].gain.ads for card in state.playable_cards(seat))
    ads += bool(_savings_in_play(state) & Perk.CHEAP_GUESTS)
    return guest is None or ads < GUEST_PRICES[guest[1]]
