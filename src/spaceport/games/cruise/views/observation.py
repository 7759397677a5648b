"""What a seat sees, as numbers. Trained policies rely on every feature keeping its place."""

from collections.abc import Mapping
from typing import Any, Final, get_args

from spaceport.core.features import Features, Index, from_seat
from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import GUESTS, IMPROVED, NEUTRAL, NONE, NPC
from spaceport.games.cruise.components.segments import COLUMNS
from spaceport.games.cruise.components.ships import BLUEPRINTS, COCKPITS, ENGINES
from spaceport.games.cruise.components.solo import SOLO_GOALS
from spaceport.games.cruise.components.tiles import EXPERT_TILES, GOAL_TILES, GOALS, TECHNOLOGIES
from spaceport.games.cruise.rules import loop, names, scoring
from spaceport.games.cruise.rules.network import fee_due, fee_rate, premium
from spaceport.games.cruise.rules.steps.auction import has_bid
from spaceport.games.cruise.rules.steps.base import Action
from spaceport.games.cruise.rules.steps.location_bonuses import developments_beside, is_active
from spaceport.games.cruise.rules.steps.marketing import consultant_at, leaving_tokens
from spaceport.games.cruise.rules.steps.triggers import VisitSegments
from spaceport.games.cruise.rules.steps.workers import ChooseAction
from spaceport.games.cruise.rules.tallies import cockpit_vp, destination_vp, tally
from spaceport.games.cruise.state import OVER, Player, Ship, Solo, State
from spaceport.games.cruise.views.prompts import prompt_view

_GOODS: Final = list(types.GoodsView.__annotations__)
_GUESTS: Final = Index(range(len(GUESTS)))
_PHASES: Final = Index(get_args(types.Phase))
_SHIPS: Final = Index(names.SHIP.ids.values())
_ACTIONS: Final = Index(names.ACTION.ids)
_CRUISES: Final = Index(names.CRUISE.ids)
_GOALS: Final = Index(GOALS)
_UPGRADES: Final = Index(range(len(board.UPGRADES)))
_STARTING_UPGRADES: Final = Index(names.STARTING_UPGRADE.ids)
_PLACES: Final = len(names.FIELDS["place"].ids)
_COLUMNS: Final = len(COLUMNS)


class Encoder:
    """`lacking` has the ids and prompts that get no feature. It is empty if there are modules."""

    def __init__(self, players: int, solo_cards: int, lacking: set[str]) -> None:
        def known(ids: Mapping[int, str]) -> Index:
            return Index([number for number, name in ids.items() if name not in lacking])

        self.has_modules: Final = not lacking
        self.prompts: Final = Index([x for x in get_args(types.PromptKind) if x not in lacking])
        self.cards: Final = known(names.CARD.ids)
        self.blueprints: Final = known(names.BLUEPRINT.ids)
        self.technologies: Final = known(names.TECHNOLOGY.ids)
        self.tokens: Final = known(names.FIELDS["token"].ids)
        self.expert_tiles: Final = known({number: x.id for number, x in EXPERT_TILES.items()})
        self.cockpits: Final = known({number: f"cockpit-{number}" for number in COCKPITS})
        self.engines: Final = known({number: f"engine-{number}" for number in ENGINES})
        self.solo_cards: Final = Index(range(1, solo_cards + 1))
        self.orders: Final = [from_seat(seat, players) for seat in range(players)]
        self.owners: Final = [Index([*order, NEUTRAL, NPC]) for order in self.orders]
        self.flight_size: Final = _CRUISES.size + self.tokens.size + _GUESTS.size + 2
        self.ship_size: Final = self.cockpits.size + self.blueprints.size + 4 + self.flight_size

    def write(self, state: State, seat: int, out: Features) -> None:
        owners = self.owners[seat]
        self._moment(state, owners, out)
        self._progress(state, owners, out)
        self._network(state, seat, owners, out)
        self._markets(state, owners, out)
        out.counts(self.cards, state.players[seat].hand)
        for player in self.orders[seat]:
            self._player(state, player, out)
        if state.solo is not None:
            self._rachel(state.solo, out)
        if self.has_modules:
            self._modules(state, seat, owners, out)
            for player in self.orders[seat]:
                self._player_with_modules(state, player, out)

    def _moment(self, state: State, owners: Index, out: Features) -> None:
        turn, over = state.turn, state.phase == OVER
        prompt: Any = {} if over else prompt_view(state, loop.current_decision(state))
        out.one_of(_PHASES, state.phase)
        out.one_of(self.prompts, prompt.get("kind"))
        out.one_of(_SHIPS, prompt.get("ship"))
        out.one_of(owners, state.layout.first)
        out.one_of(owners, turn.seat)
        out.one_of(owners, prompt.get("seat"))
        out.numbers(state.meetings_held + 1, state.round)
        out.numbers(prompt.get("left", 0), prompt.get("countdown", 0))
        due: dict[str, int] = prompt.get("due", {})
        for unit in _GOODS:
            out.number(due.get(unit, 0))
        out.numbers(turn.meeting, turn.actions_done, _actions_left(state), turn.cashed_in)
        out.one_in(board.RING_SIZE, turn.location)
        out.one_of(_ACTIONS, _current_action(state))
        out.counts(self.cards, turn.played)

    def _progress(self, state: State, owners: Index, out: Features) -> None:
        for year, size in enumerate(board.YEAR_SIZES[len(state.players)]):
            out.numbers(size, state.phase == OVER or year < state.meetings_held)
            out.counts(owners, state.cubes[year])
        for index, goal in enumerate(GOAL_TILES[state.layout.goal_tile]):
            out.one_of(_GOALS, goal)
            out.number(state.goal_levels[index])
            out.counts(owners, [seat for seat, me in enumerate(state.players) if index in me.goals])

    def _network(self, state: State, seat: int, owners: Index, out: Features) -> None:
        layout, rate = state.layout, fee_rate(state, seat)
        for location, worker in enumerate(state.workers):
            out.counts(_ACTIONS, layout.actions[2 * location : 2 * location + 2])
            out.one_of(owners, None if worker is None else worker.owner)
            out.number(worker is not None and worker.expert)
        for area, builders in enumerate(state.areas):
            out.counts(owners, builders)
            out.number(fee_due(state, seat, area) * (rate + premium(state, area)))
        for technology in layout.technologies:
            out.one_of(self.technologies, technology)
        out.one_of(self.expert_tiles, layout.expert_tile)

    def _markets(self, state: State, owners: Index, out: Features) -> None:
        for blueprint in state.offer:
            out.one_of(self.blueprints, blueprint)
        for bay, cockpit in enumerate(state.cockpit_bays):
            out.one_of(self.cockpits, cockpit)
            out.one_of(self.engines, NONE if cockpit == NONE else state.engine_bays[bay])
        out.counts(self.cards, state.agendas)
        out.counts(self.cards, state.discards)
        out.counts(self.cards, state.discards[-1:])
        out.counts(self.cards, state.set_aside)
        out.number(len(state.deck))
        for amount in state.silo:
            out.number(amount)
        out.counts(_GUESTS, state.guests[board.SUPPLY])
        for slot, cruise in enumerate(state.cruises):
            consultant = consultant_at(state, slot)
            out.one_of(_CRUISES, cruise)
            out.one_of(owners, None if consultant == NONE else consultant)
            out.counts(_GUESTS, state.tickets[slot])
        for section in range(board.SUPPLY):
            out.counts(_GUESTS, state.guests[section])
        for token in state.layout.guest_bonuses:
            gain = board.GUEST_BONUSES[token]
            out.numbers(gain.money, gain.ads, gain.vp, gain.reputation)
            out.numbers(gain.resources, gain.funding, gain.cards, 0, 0, 0)

    def _player(self, state: State, seat: int, out: Features) -> None:
        me = state.players[seat]
        vp = scoring.total(state, seat) if state.phase == OVER else me.vp
        out.numbers(vp, me.money, me.ads, me.reputation, me.wings)
        out.numbers(me.idle[0], me.idle[1], me.fleet_limit, len(me.hand))
        for kind in range(_GUESTS.size):
            out.number(destination_vp(me, kind))
        for expert in range(len(board.EXPERTS)):
            out.number(expert in me.hired)
        for resource, amount in enumerate(me.stock):
            out.numbers(amount, me.storage(resource), me.built[resource])
        leaving = leaving_tokens(state) if self.has_modules and seat == state.turn.seat else []
        for token in _tower(state, seat):
            flipped = token == me.flipped or token in leaving
            out.one_in(2, int(flipped) if token in me.tower else NONE)
        out.counts(_UPGRADES, me.upgrades)
        out.counts(self.blueprints, me.blueprints)
        for ship in me.ships:
            self._ship(state, seat, me, ship, out)
        out.skip((_SHIPS.size - len(me.ships)) * self.ship_size)
        for index, goal in enumerate(GOAL_TILES[state.layout.goal_tile]):
            out.number(tally(state, seat, SOLO_GOALS[index] if state.is_rachel(seat) else goal))

    def _ship(self, state: State, seat: int, me: Player, ship: Ship, out: Features) -> None:
        out.one_of(self.cockpits, ship.cockpit)
        out.counts(self.blueprints, ship.segments)
        limit = me.fleet_limit + ship.framed
        out.numbers(cockpit_vp(state, seat, ship), limit, ship.cabins, ship.launches)
        if ship.on_earth:
            out.skip(self.flight_size)
            return
        out.one_of(_CRUISES, ship.cruise)
        out.one_of(self.tokens, ship.token)
        out.counts(_GUESTS, ship.guests)
        out.numbers(ship.stop, ship.expert)

    def _rachel(self, solo: Solo, out: Features) -> None:
        out.counts(self.solo_cards, solo.drawn[-1:])
        out.numbers(solo.support, len(solo.deck) + (solo.top != NONE))

    def _modules(self, state: State, seat: int, owners: Index, out: Features) -> None:
        layout = state.layout
        for place in range(len(layout.technologies)):
            out.number(state.markers[place] if state.markers else 0)
            out.number(premium(state, board.RING_SIZE + place))
        kinds = len(board.LOCATION_BONUSES)
        for location, bonus in enumerate(layout.location_bonuses):
            out.one_in(kinds, bonus)
            out.numbers(is_active(state, location), len(developments_beside(state, location)))
        out.skip((board.RING_SIZE - len(layout.location_bonuses)) * (kinds + 2))
        out.one_of(self.technologies, layout.fifth_technology or None)
        out.counts(owners, _users_of_the_fifth(state))
        days = [step for step in state.steps if isinstance(step, VisitSegments)]
        out.counts(_GUESTS, days[-1].guests if days else ())
        out.counts(self.blueprints, days[-1].used if days else ())
        out.counts(_STARTING_UPGRADES, state.auction)
        out.counts(_STARTING_UPGRADES, state.players[seat].upgrade_cards)
        out.number(state.players[seat].bid if has_bid(state, seat) else 0)

    def _player_with_modules(self, state: State, seat: int, out: Features) -> None:
        me = state.players[seat]
        out.counts(self.tokens, _tower(state, seat))
        for expert in range(len(board.EXPERTS)):
            out.number(expert in me.benched)
        out.counts(_STARTING_UPGRADES, me.upgrade_cards if len(me.upgrade_cards) == 1 else ())
        for ship in me.ships:
            out.number(ship.cube and not ship.on_earth)
            out.one_in(_COLUMNS, BLUEPRINTS[ship.segments[0]].bottom if ship.segments else NONE)
            for segment in ship.segments:
                out.one_in(_COLUMNS, BLUEPRINTS[segment].top)
            out.skip((_PLACES - len(ship.segments)) * _COLUMNS)
        out.skip((_SHIPS.size - len(me.ships)) * (1 + _COLUMNS + _PLACES * _COLUMNS))


def _tower(state: State, seat: int) -> tuple[int, ...]:
    return board.BASE_TOWER if state.is_rachel(seat) else state.layout.tower


def _actions_left(state: State) -> int:
    for step in state.steps:
        if isinstance(step, ChooseAction):
            return step.left(state)
    return 0


def _current_action(state: State) -> int:
    for step in reversed(state.steps):
        if isinstance(step, Action) and not step.granted:
            return step.tile()
    return NONE


def _users_of_the_fifth(state: State) -> list[int]:
    """A seat that has the technology improved comes twice."""
    if not state.layout.fifth_technology:
        return []
    perk = TECHNOLOGIES[state.layout.fifth_technology].perk
    users = [seat for seat, me in enumerate(state.players) if me.perks & perk]
    return users + [seat for seat, me in enumerate(state.players) if me.perks & IMPROVED[perk]]
