"""What lies in the middle of the table."""

from typing import Literal, TypedDict, cast

from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import GUESTS, NONE, RESOURCES, Goods
from spaceport.games.cruise.components.solo import LEVELS, RACHEL, SOLO_GOALS
from spaceport.games.cruise.components.tiles import EXPERT_TILES, GOAL_TILES, GOALS
from spaceport.games.cruise.rules.names import (
    ACTION,
    BAY,
    BLUEPRINT,
    CARD,
    CRUISE,
    SLOT,
    TECHNOLOGY,
)
from spaceport.games.cruise.rules.network import (
    fee_due,
    fee_rate,
    premium,
)
from spaceport.games.cruise.rules.steps.marketing import consultant_at, guest_price
from spaceport.games.cruise.rules.tallies import tally
from spaceport.games.cruise.state import OVER, Solo, State, Worker
from spaceport.games.cruise.views import modules


class MainBoard(TypedDict):
    """The parts of a view that depend on `outside_players` alone."""

    phase: types.Phase
    year: int
    round: int
    first: int
    locations: list[types.LocationView]
    expert_tile: str
    offer: list[str | None]
    ship_display: list[types.DisplayShipView]
    agendas: list[str | None]
    discards: list[str]
    aside: list[str]
    deck_size: int
    silo: dict[str, int]
    queue: list[list[types.GuestType]]
    guest_supply: dict[str, int]
    guest_bonuses: dict[str, types.GoodsView]
    progress: list[types.YearView]
    rachel: types.SoloView | None


def outside_players(state: State) -> list[object]:
    """All of a position but its players and the turn in progress. Most moves change none of it."""
    return [
        state.turn.seat,
        state.layout,
        state.workers,
        state.areas,
        state.offer,
        state.cockpit_bays,
        state.engine_bays,
        state.agendas,
        state.silo,
        state.cruises,
        state.tickets,
        state.guests,
        state.cubes,
        state.goal_levels,
        state.blueprint_tray,
        state.cockpit_tray,
        state.engine_tray,
        state.deck,
        state.cruise_tray,
        state.spare_technologies,
        state.scrapped,
        state.discards,
        state.set_aside,
        state.resolving,
        state.finished_cruises,
        state.reshuffled,
        state.phase,
        state.round,
        state.meetings_held,
        state.solo,
        state.markers,
        state.auction,
    ]


def main_board(state: State) -> MainBoard:
    layout = state.layout
    return {
        "phase": cast(types.Phase, state.phase),
        "year": state.meetings_held + 1,
        "round": state.round,
        "first": layout.first,
        "locations": [_location(state, location) for location in range(board.RING_SIZE)],
        "expert_tile": EXPERT_TILES[layout.expert_tile].id,
        "offer": [BLUEPRINT.ids.get(blueprint) for blueprint in state.offer],
        "ship_display": [_bay(state, bay) for bay in range(board.SHIP_BAYS)],
        "agendas": [CARD.ids.get(card) for card in state.agendas],
        "discards": [CARD.ids[card] for card in state.discards],
        "aside": [CARD.ids[card] for card in state.set_aside],
        "deck_size": len(state.deck),
        "silo": dict(zip(RESOURCES, state.silo, strict=True)),
        "queue": [guest_types(section) for section in state.guests[: board.SUPPLY]],
        "guest_supply": {GUESTS[kind]: state.guests[board.SUPPLY].count(kind) for kind in range(3)},
        "guest_bonuses": {
            GUESTS[kind]: goods(board.GUEST_BONUSES[token])
            for kind, token in enumerate(layout.guest_bonuses)
        },
        "progress": [
            {
                "size": size,
                "cubes": list(state.cubes[year]),
                "scored": state.phase == OVER or year < state.meetings_held,
            }
            for year, size in enumerate(board.YEAR_SIZES[len(state.players)])
        ],
        "rachel": _rachel(state.solo) if state.solo else None,
    }


def goods(found: Goods) -> types.GoodsView:
    """A view has dozens, mostly of one unit, so the others are never put in."""
    view: types.GoodsView = {}
    if found.money:
        view["money"] = found.money
    if found.ads:
        view["ads"] = found.ads
    if found.vp:
        view["vp"] = found.vp
    if found.reputation:
        view["reputation"] = found.reputation
    if found.resources:
        view["resources"] = found.resources
    if found.funding:
        view["funding"] = found.funding
    if found.cards:
        view["cards"] = found.cards
    return view


def guest_types(kinds: tuple[int, ...]) -> list[types.GuestType]:
    return [GUESTS[kind] for kind in kinds]


def guest_prices(state: State, seat: int) -> dict[str, int]:
    sources = range(board.SUPPLY + 1)
    return {board.GUEST_SOURCES[source]: guest_price(state, seat, source) for source in sources}


def _location(state: State, location: int) -> types.LocationView:
    worker: Worker | None = state.workers[location]
    return {
        "id": board.LOCATIONS[location],
        "actions": actions_at(state, location),
        "worker": {"owner": worker.owner, "expert": worker.expert} if worker else None,
    }


def actions_at(state: State, location: int) -> list[str]:
    return [ACTION.ids[action] for action in state.layout.actions[2 * location : 2 * location + 2]]


def areas(state: State, seat: int) -> list[types.AreaView]:
    return [_area(state, seat, area) for area in range(len(board.AREAS))]


def _area(state: State, seat: int, area: int) -> types.AreaView:
    owners = state.areas[area]
    due = fee_due(state, seat, area)
    access: Literal["empty", "own", "open", "rent"] = (
        "empty" if not owners else "own" if seat in owners else "rent" if due else "open"
    )
    technology = (
        state.layout.technologies[area - board.RING_SIZE] if area >= board.RING_SIZE else NONE
    )
    view: types.AreaView = {
        "id": board.AREAS[area],
        "owners": list(owners),
        "technology": TECHNOLOGY.ids.get(technology),
        "access": access,
        "fee": due * (fee_rate(state, seat) + premium(state, area)) if due else 0,
    }
    if state.layout.modules and technology != NONE:
        modules.add_to_technology(view, state, area)
    return view


def _bay(state: State, bay: int) -> types.DisplayShipView:
    cockpit, engine = state.cockpit_bays[bay], state.engine_bays[bay]
    if cockpit == NONE:
        return {"id": BAY.ids[bay], "cockpit": None, "engine": None}
    return {"id": BAY.ids[bay], "cockpit": f"cockpit-{cockpit}", "engine": f"engine-{engine}"}


def slot_view(state: State, slot: int) -> types.CruiseSlotView:
    consultant = consultant_at(state, slot)
    return {
        "id": SLOT.ids[slot],
        "cruise": CRUISE.ids.get(state.cruises[slot]),
        "consultant": None if consultant == NONE else consultant,
        "tickets": guest_types(state.tickets[slot]),
    }


def goal_view(state: State, index: int) -> types.GoalView:
    goal = GOAL_TILES[state.layout.goal_tile][index]
    return {
        "id": goal,
        "levels": list(GOALS[goal].levels),
        "level": state.goal_levels[index],
        "claimed": [seat for seat, me in enumerate(state.players) if index in me.goals],
        "amounts": [
            tally(state, seat, SOLO_GOALS[index] if state.is_rachel(seat) else goal)
            for seat in range(len(state.players))
        ],
    }


def _rachel(solo: Solo) -> types.SoloView:
    goals = zip(SOLO_GOALS, LEVELS[solo.level].goals, strict=True)
    return {
        "seat": RACHEL,
        "level": solo.level + "+" * solo.plus,
        "card": solo.drawn[-1] if solo.drawn else None,
        "support": solo.support,
        "cards_left": len(solo.deck) + (solo.top != NONE),
        "goals": [{"id": goal, "needed": needed} for goal, needed in goals],
    }
