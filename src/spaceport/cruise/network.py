"""Links, technologies and their fees: who may use what, and what a worker reaches."""

from typing import Final

from spaceport.cruise import events
from spaceport.cruise.components.basics import NEUTRAL, Perk
from spaceport.cruise.components.board import FEE_RATES, RING
from spaceport.cruise.components.tiles import EXPERT_TILES, TECHNOLOGIES
from spaceport.cruise.state import State

Route = tuple[int, ...]
"""The links between a worker and an action."""

NO_LINKS: Final[Route] = ()


def fee_rate(state: State, seat: int) -> int:
    """GC-6.15"""
    return 0 if state.has(seat, Perk.NO_FEES) else FEE_RATES[state.players[seat].reputation]


def is_usable(state: State, seat: int, area: int) -> bool:
    return seat in state.areas[area] or (seat == state.turn.seat and area in state.turn.opened)


def is_for_rent(state: State, seat: int, area: int) -> bool:
    return bool(state.areas[area]) and not is_usable(state, seat, area)


def payees(state: State, seat: int, areas: Route) -> list[int]:
    """Who is paid for each development on the way. Rachel's go to the bank (GC-6.13, GCS-2.7)."""
    return [
        NEUTRAL if state.is_rachel(owner) else owner
        for area in areas
        if not is_usable(state, seat, area)
        for owner in state.areas[area]
    ]


def fees(state: State, seat: int, areas: Route) -> int:
    """How many developments must be paid for on the way."""
    count = 0
    for area in areas:
        if not is_usable(state, seat, area):
            count += len(state.areas[area])
    return count


def technology_perk(state: State, area: int) -> int:
    return TECHNOLOGIES[state.layout.technologies[area - RING]].perk if area >= RING else 0


def expert_perk(state: State, seat: int, expert: bool) -> int:
    """The ability of one of the seat's workers, if it has one (GC-15.8)."""
    if state.solo and state.is_rachel(seat):  # GCS-2.6, GCS-8.3
        return Perk.DOUBLE_FUNDING if expert and state.solo.plus else 0
    able = expert or state.has(seat, Perk.ALL_EXPERTS)
    return EXPERT_TILES[state.layout.expert_tile].perk if able else 0


def open_area(state: State, area: int) -> None:
    """Hands out the fee, which the active seat has paid, and opens the area for the turn."""
    turn = state.turn
    if not is_for_rent(state, turn.seat, area):
        return
    rate = fee_rate(state, turn.seat)
    for owner in payees(state, turn.seat, (area,)) if rate else ():
        if owner >= 0:
            state.players[owner].money += rate
        events.FEE_PAID.tell(state, turn.seat, rate, owner, area)
    turn.opened += (area,)
    turn.perks |= technology_perk(state, area)


def open_free_areas(state: State) -> None:
    """A fee of nothing is paid without asking (GC-31.3)."""
    turn = state.turn
    free = turn.perks & Perk.NO_FEES or not FEE_RATES[state.players[turn.seat].reputation]
    if free and turn.free_moves:
        for area in range(len(state.areas)):
            open_area(state, area)


def links_of(location: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Both links of a location, each with the neighbour that it leads to."""
    before = (location - 1) % RING
    return (location, (location + 1) % RING), (before, before)


def worker_routes(state: State, seat: int, start: int, chained: bool) -> dict[int, Route]:
    """The cheapest route to each location within reach (GC-6.7 to GC-6.14, GC-30.24)."""
    routes = {start: NO_LINKS}
    for way in (0, 1):
        location, route = start, NO_LINKS
        for _ in range(RING - 1 if chained else 1):
            link, location = links_of(location)[way]
            if not state.areas[link]:
                break
            route += (link,)
            other = routes.get(location)
            if other is None or fees(state, seat, route) < fees(state, seat, other):
                routes[location] = route
    return routes


def meeting_routes(state: State, seat: int) -> dict[int, Route]:
    """GC-18.3"""
    own = [link for link in range(RING) if seat in state.areas[link]]
    return {(link + end) % RING: NO_LINKS for link in own for end in (0, 1)}


def location_of(state: State, action: int) -> int:
    return state.layout.actions.index(action) // 2
