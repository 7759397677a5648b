"""A prepared position, written as data on top of a deal."""

from dataclasses import dataclass, replace
from typing import Final

from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import NEUTRAL, NONE, Triple
from spaceport.games.cruise.components.ships import BLUEPRINTS
from spaceport.games.cruise.rules import npc
from spaceport.games.cruise.rules.loop import run_until_choice
from spaceport.games.cruise.rules.network import technology_perk
from spaceport.games.cruise.rules.piles import draw_card
from spaceport.games.cruise.rules.setup import FinishSetup
from spaceport.games.cruise.rules.steps.half_cabins import places_for
from spaceport.games.cruise.rules.steps.progress import CheckGoals, add_cube, year_is_full
from spaceport.games.cruise.rules.steps.starting_upgrades import deal_starting_upgrades
from spaceport.games.cruise.state import FROM_LAUNCHES, Player, Ship, State, added, removed

GUEST_LETTERS: Final = "ARF"
_ROUNDS: Final = 17
"""Of a usual game. The bots judge a position by its round too."""
_UPGRADES: Final = [upgrade.id for upgrade in board.UPGRADES]


@dataclass(frozen=True)
class Company:
    """What a player has. Each segment or blueprint is the letter of a guest that it suits."""

    money: int = 10
    ads: int = 2
    vp: int = 0
    """From its launches so far."""
    reputation: int = 0
    stock: Triple = (1, 1, 1)
    ships: tuple[str, ...] = ("",)
    blueprints: str = ""
    developments: tuple[str, ...] = ()
    """Areas, such as "E23" and "T1". They come from each row in turn."""
    flights: tuple[str, ...] = ()
    """For each launch of the first ship so far, the upgrade that it unlocked, such as "A1"."""
    experts: int = 0
    cards: tuple[int, ...] = ()
    """Held openly, beside the secret one."""


@dataclass(frozen=True)
class Start:
    """What is left out stays as it was dealt."""

    spaces_left: int | None = None
    """On the progress track, which neutral cubes fill that far. The opening is then past."""
    companies: tuple[Company, ...] = ()
    technologies: tuple[int, ...] = ()
    expert_tile: int = NONE
    gray_tokens: tuple[int, ...] = ()
    engine: int = NONE
    """One that is on display."""


def prepared(dealt: Game, start: Start, seed: str) -> Game:
    """All that is face up follows from `dealt`, and all that is hidden from `seed`."""
    state = dealt.position.copy()
    assert isinstance(state, State)
    holders = [me for me in state.players if me.secret_card != NONE]
    for me in holders:
        state.deck = added(state.deck, me.secret_card)
        me.give_up_card(me.secret_card)
    _lay_out(state, start)
    for seat, company in enumerate(start.companies):
        _equip(state, seat, company)
    if start.spaces_left is not None:
        _pass_time(state, start.spaces_left)
    state.chance = Chance(seed)
    for me in holders:
        me.secret_card = draw_card(state)
        me.take_card(me.secret_card)
    if state.players[0].upgrade_cards:
        deal_starting_upgrades(state, auction=False)
    run_until_choice(state)
    return dealt.spec.create(replace(dealt.origin, seed=seed, start=state.copy()))


def _lay_out(state: State, start: Start) -> None:
    layout = state.layout = replace(state.layout)
    if start.technologies:
        tiles = added(state.spare_technologies, *layout.technologies)
        spare = tuple(tile for tile in tiles if tile not in start.technologies)
        state.spare_technologies = spare if state.spare_technologies else ()
        layout.technologies = start.technologies
    if start.expert_tile != NONE:
        layout.expert_tile, layout.fifth_technology = start.expert_tile, 0
    if start.gray_tokens:
        layout.gray_tokens = start.gray_tokens
        for me in state.players:
            me.tower = layout.tower
    if start.engine in state.engine_tray:
        state.engine_tray = added(removed(state.engine_tray, start.engine), state.engine_bays[0])
        state.engine_bays[0] = start.engine


def _equip(state: State, seat: int, company: Company) -> None:
    me = state.players[seat]
    me.money, me.ads = company.money, company.ads
    me.score(company.vp, FROM_LAUNCHES)
    me.reputation, me.stock = company.reputation, list(company.stock)
    me.hired = tuple(range(company.experts))
    me.idle[1] = company.experts
    _build_fleet(state, me, company.ships)
    me.blueprints = added((), *(_blueprint(state, letter) for letter in company.blueprints))
    for number, area in enumerate(map(board.AREAS.index, company.developments)):
        me.built[number % len(me.built)] += 1
        me.perks |= technology_perk(state, area)
        state.areas[area] += (seat,)
    for upgrade in map(_UPGRADES.index, company.flights):
        me.mutable_ship(0).launches += 1
        me.tower, me.upgrades = me.tower[1:], added(me.upgrades, upgrade)
        me.perks |= board.UPGRADES[upgrade].perk
    for card in company.cards:
        while card in state.agendas:
            state.agendas[state.agendas.index(card)] = draw_card(state)
            state.deck = added(state.deck, card)
        state.deck = removed(state.deck, card)
        me.take_card(card)


def _build_fleet(state: State, me: Player, ships: tuple[str, ...]) -> None:
    for _ in ships[1:]:
        cockpit, state.cockpit_tray = state.draw(state.cockpit_tray)
        engine, state.engine_tray = state.draw(state.engine_tray)
        me.ships.append(Ship(cockpit, engine))
    for index, letters in enumerate(ships):
        ship = me.mutable_ship(index)
        for letter in letters:
            segment = _blueprint(state, letter, ship.segments)
            place = places_for(segment, ship.segments)[-1]
            ship.segments = (*ship.segments[:place], segment, *ship.segments[place:])


def _blueprint(state: State, letter: str, fitting: tuple[int, ...] = ()) -> int:
    guest = GUEST_LETTERS.index(letter)
    suited = (each for each in state.blueprint_tray if guest in BLUEPRINTS[each].icons)
    blueprint, _ = state.draw(tuple(each for each in suited if places_for(each, fitting)))
    state.blueprint_tray = removed(state.blueprint_tray, blueprint)
    return blueprint


def _pass_time(state: State, spaces_left: int) -> None:
    for seat, me in enumerate(state.players):
        for _ in range(me.ships[0].launches):
            add_cube(state, seat)
        CheckGoals(seat).run(state)
    sizes = board.YEAR_SIZES[len(state.players)]
    filled = sum(sizes) - spaces_left
    for year, size in enumerate(sizes):
        neutrals = min(size - len(state.cubes[year]), filled - sum(map(len, state.cubes)))
        state.cubes[year] += (NEUTRAL,) * neutrals
        if year_is_full(state, year):
            state.meetings_held += 1
            if len(state.players) == 2:
                npc.after_meeting(state)
    state.round = _ROUNDS * filled // sum(sizes)
    for me in state.players:
        me.turns = state.round
    state.steps = [FinishSetup(state.layout.first)]
