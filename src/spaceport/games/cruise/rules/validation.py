"""Whether a loaded position names only things that exist. The schema has checked its types."""

from collections.abc import Container, Iterable, Sized
from typing import Final

from spaceport.core.errors import quoted
from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import NEUTRAL, NONE, NPC, Modifiers, Moment
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.components.ships import BLUEPRINTS, COCKPITS, CRUISES, ENGINES
from spaceport.games.cruise.components.solo import LEVELS, SOLO_CARDS
from spaceport.games.cruise.components.tiles import EXPERT_TILES, GOAL_TILES, TECHNOLOGIES
from spaceport.games.cruise.rules import events, moves
from spaceport.games.cruise.rules.costs import Cost
from spaceport.games.cruise.rules.loop import PaidMove
from spaceport.games.cruise.rules.modules.solo.turn import (
    RachelChecksReach,
    RachelFlies,
    RachelFollowsCard,
)
from spaceport.games.cruise.rules.steps.base import Action, Decision, ModifiableDecision
from spaceport.games.cruise.rules.steps.flight import DayInSpace, DropToken, Excursions
from spaceport.games.cruise.rules.steps.free_moves import FinishCard
from spaceport.games.cruise.rules.steps.gains import Funding, GainResources
from spaceport.games.cruise.rules.steps.launch import BoardGuests, Liftoff, LoadResources
from spaceport.games.cruise.rules.steps.marketing import AddGuest, Advertise
from spaceport.games.cruise.rules.steps.payment import Payment
from spaceport.games.cruise.rules.steps.shipyard import BuildSegments, ResetOffer
from spaceport.games.cruise.rules.steps.supplies import PurchaseSupplies
from spaceport.games.cruise.rules.steps.workers import ChooseAction
from spaceport.games.cruise.rules.turns import EndGame
from spaceport.games.cruise.state import (
    FINAL_TURNS,
    JUMPS,
    LAST_ROUND,
    ON_THE_PAD,
    OVER,
    PLAYING,
    SETUP,
    Player,
    Ship,
    Solo,
    State,
    Step,
)

_MOST: Final = 255
"""No count of pieces, choices or launches comes near it."""
_PHASES: Final = (SETUP, PLAYING, LAST_ROUND, FINAL_TURNS, JUMPS, OVER)


def _union(bits: Iterable[int]) -> int:
    found = 0
    for each in bits:
        found |= each
    return found


_CARD_PERKS: Final = _union([card.modifiers.perks for card in CARDS.values()])
_UPGRADE_PERKS: Final = _union([upgrade.perk for upgrade in board.UPGRADES])
_MOMENTS: Final = _union([card.moments for card in CARDS.values()]) & ~(Moment.ANY_TIME - 1)
"""Without the starts of the actions, which no step stores."""


def check_position(state: State) -> None:
    """Raises ValueError, with the cause."""
    if len(state.players) not in board.YEAR_SIZES or (state.solo and len(state.players) != 2):
        raise ValueError(f"This game cannot have {len(state.players)} players.")
    _check_layout(state)
    _check_board(state)
    _check_piles(state)
    _check_turn(state)
    for player in state.players:
        _check_player(state, player)
    if state.solo:
        _check_solo(state.solo)
    for step in state.steps:
        _check_step(state, step)
    if state.phase not in _PHASES:
        raise ValueError(f"There is no phase {quoted(state.phase)}.")
    if state.phase == OVER:
        _size("steps in a finished game", 0, state.steps)
    elif not (state.steps and _is_a_seats_decision(state, state.steps[-1])):
        raise ValueError("The game is not over, but no seat has a decision to make.")


def _is_a_seats_decision(state: State, step: Step) -> bool:
    return isinstance(step, Decision) and not state.is_rachel(step.seat)


def _check_layout(state: State) -> None:
    layout = state.layout
    _indices("seat", len(state.players), (layout.first,))
    _indices("action", len(board.ACTIONS), layout.actions)
    _size("actions", 2 * board.RING_SIZE, layout.actions)
    _size("different actions", 2 * board.RING_SIZE, set(layout.actions))
    _size("technologies", len(board.AREAS) - board.RING_SIZE, layout.technologies)
    _listed("technology", TECHNOLOGIES, layout.technologies + state.spare_technologies)
    _listed("expert tile", EXPERT_TILES, (layout.expert_tile,))
    _listed("goal tile", GOAL_TILES, (layout.goal_tile,))
    _size("guest bonuses", 3, layout.guest_bonuses)
    _indices("guest bonus", len(board.GUEST_BONUSES), layout.guest_bonuses)


def _check_board(state: State) -> None:
    seats = len(state.players)
    _size("locations", board.RING_SIZE, state.workers)
    _size("areas", len(board.AREAS), state.areas)
    _size("years", 3, state.cubes)
    _size("tanks", 3, state.silo)
    _size("goals", 3, state.goal_levels)
    _size("places for guests", board.SUPPLY + 1, state.guests)
    _size("cruise slots", board.CRUISE_SLOTS[seats], state.tickets)
    owners = (*range(seats), NEUTRAL, NPC)
    _listed("seat", (*range(seats), NPC), [worker.owner for worker in state.workers if worker])
    for each in state.areas + state.cubes:
        _listed("seat", owners, each)
    for each in state.guests + state.tickets:
        _indices("type of guest", 3, each)
    _indices("silo level", board.SILO_TOP + 1, state.silo)
    _indices("goal level", 3, state.goal_levels)
    _indices("number of annual meetings", 3, (state.meetings_held,))
    _not_negative("round", (state.round,))
    _not_negative("number of draws", (state.chance.count,))


def _check_piles(state: State) -> None:
    _size("places in the offer", len(board.OFFER_SURCHARGES), state.offer)
    _size("agenda slots", len(board.AGENDA_BONUSES), state.agendas)
    _size("ship bays", board.SHIP_BAYS, state.cockpit_bays)
    _size("ship bays", board.SHIP_BAYS, state.engine_bays)
    _size("cruise slots", len(state.tickets), state.cruises)
    _listed("card", CARDS, state.deck + state.discards + state.set_aside + state.resolving)
    _listed("card", CARDS, _present(state.agendas))
    _listed("blueprint", BLUEPRINTS, state.blueprint_tray + state.scrapped + _present(state.offer))
    _listed("cockpit", COCKPITS, state.cockpit_tray + _present(state.cockpit_bays))
    _listed("engine", ENGINES, state.engine_tray + _present(state.engine_bays))
    _listed("cruise", CRUISES, state.cruise_tray + state.finished_cruises + _present(state.cruises))


def _check_turn(state: State) -> None:
    turn = state.turn
    _indices("seat", len(state.players), (turn.seat,))
    _indices("area", len(board.AREAS), turn.paid_areas)
    _indices("location", board.RING_SIZE, _present((turn.location,)))
    ships = turn.advanced + _present((turn.boostable,))
    _indices("ship", len(state.players[turn.seat].ships), ships)
    _listed("card", CARDS, turn.played + turn.played_by_rivals)
    possible = _technology_perks(state) | EXPERT_TILES[state.layout.expert_tile].perk
    _bits("perk", possible, turn.perks | turn.lent_perk)
    _indices("number of actions", 3, (turn.actions_done,))
    _counts("trades or purchases", (turn.trades, turn.card_purchases))


def _check_player(state: State, me: Player) -> None:
    _size("kinds of resource", 3, me.stock)
    _size("rows of developments", 3, me.built)
    _size("kinds of worker", 2, me.idle)
    _size("sources of VP", 4, me.vp_by_source)
    _not_negative("amount", (me.money, me.ads, me.vp, me.turns, *me.vp_by_source))
    _counts("resources", me.stock)
    _counts("workers", me.idle)
    _counts("funding bonuses", me.deferred)
    _indices("reputation", board.MAX_REPUTATION + 1, (me.reputation,))
    _indices("number of developments", len(board.DEVELOPMENT_COSTS) + 1, me.built)
    _indices("expert", len(board.EXPERTS), me.hired)
    _listed("card", CARDS, me.hand)
    _listed("held card", me.hand, _present((me.secret_card,)))
    _listed("blueprint", BLUEPRINTS, me.blueprints)
    _indices("token", len(board.TOKENS), me.tower + _present((me.flipped,)))
    _indices("cruise slot", len(state.cruises), _present((me.scheduled,)))
    _indices("upgrade", len(board.UPGRADES), me.upgrades)
    _indices("goal", 3, me.goals)
    _bits("perk", _technology_perks(state) | _UPGRADE_PERKS, me.perks)
    if not 1 <= len(me.ships) <= board.FLEET_LIMIT + 1:
        raise ValueError(f"A player cannot have {len(me.ships)} ships.")
    for ship in me.ships:
        _check_ship(ship)


def _check_ship(ship: Ship) -> None:
    _listed("cockpit", COCKPITS, (ship.cockpit,))
    _listed("engine", ENGINES, (ship.engine,))
    _listed("blueprint", BLUEPRINTS, ship.segments)
    _listed("cruise", CRUISES, _present((ship.cruise,)))
    _indices("type of guest", 3, ship.guests)
    _indices("token", len(board.TOKENS), _present((ship.token,)))
    _counts("launches", (ship.launches,))
    last = ON_THE_PAD if ship.on_earth else len(CRUISES[ship.cruise].stops) - 2
    if not ON_THE_PAD <= ship.stop <= last:
        raise ValueError(f"There is no stop {quoted(ship.stop)} for that ship.")


def _check_solo(solo: Solo) -> None:
    if solo.level not in LEVELS:
        raise ValueError(f"Rachel has no level {quoted(solo.level)}.")
    if solo.top == NONE and not solo.drawn:
        raise ValueError("Rachel has no support card.")
    _listed("solo card", SOLO_CARDS, solo.deck + solo.drawn + _present((solo.top,)))


def _check_step(state: State, step: Step) -> None:
    if isinstance(step, EndGame):
        _listed("seat", (NOBODY,), (step.seat,))
        return
    _indices("seat", len(state.players), (step.seat,))
    _indices("ship", len(state.players[step.seat].ships), _ships_named(step))
    _indices("cruise slot", len(state.cruises), _slots_named(step))
    if isinstance(step, ModifiableDecision):
        _check_modifiers(step.modifiers)
    if isinstance(step, Action):
        _indices("number of choices made", step.limit() + 1, (step.done,))
    if isinstance(step, ChooseAction):
        _bits("moment", _MOMENTS, step.card_moments)
    elif isinstance(step, Funding):
        _bits("moment", _MOMENTS, step.card_moments)
        _counts("funding bonuses", (step.left,))
    elif isinstance(step, GainResources):
        _counts("resources", (step.count, *step.due))
        if step.rule not in events.SOURCES:
            raise ValueError(f"No resources come from the rule {quoted(step.rule)}.")
    elif isinstance(step, Payment):
        _check_cost(step.cost)
    elif isinstance(step, PaidMove):
        _check_move(state, step.seat, step.move)
    elif isinstance(step, PurchaseSupplies) and step.bought:
        _check_move(state, step.seat, step.bought)
    elif isinstance(step, FinishCard):
        _listed("played card", state.resolving, (step.card,))
    elif isinstance(step, Excursions):
        _indices("type of guest", 3, step.guests)
    elif isinstance(step, AddGuest):
        _indices("type of guest", 3, (step.guest,))
    elif isinstance(step, ResetOffer):
        _indices("place in the offer", len(state.offer), step.emptied)
    elif isinstance(step, RachelChecksReach):
        _indices("action", len(board.ACTIONS), (step.action,))
    elif isinstance(step, RachelFollowsCard) and not (state.solo and state.solo.drawn):
        raise ValueError("Rachel has drawn no card to follow.")


def _ships_named(step: Step) -> tuple[int, ...]:
    if isinstance(step, (BoardGuests, LoadResources, Liftoff)):
        return (step.ship,)
    if isinstance(step, (DayInSpace, DropToken, Excursions, RachelFlies)):
        return (step.ship,)
    return _present((step.only_ship,)) if isinstance(step, BuildSegments) else ()


def _slots_named(step: Step) -> tuple[int, ...]:
    if isinstance(step, (BoardGuests, Liftoff)):
        return (step.slot,)
    return _present((step.slot,)) if isinstance(step, Advertise) else ()


def _check_modifiers(modifiers: Modifiers) -> None:
    _bits("perk", _CARD_PERKS, modifiers.perks)
    _counts("extra choices", (modifiers.extra,))
    _counts("money in a price", (modifiers.discount, *_present((modifiers.price,))))


def _check_cost(cost: Cost) -> None:
    _counts("goods in a price", (cost.money, cost.ads, cost.reputation, cost.fees))
    _counts("resources in a price", (*cost.resources, cost.swaps, cost.any_resources))


def _check_move(state: State, seat: int, move: Move) -> None:
    known = moves.read(move.text)
    if known is None or known.verb != move.verb or known.args != move.args:
        raise ValueError(f"There is no move {quoted(move.text)} with those numbers.")
    for field, number in zip(moves.VERBS[move.verb].fields, move.args, strict=False):
        if field == "ship":
            _indices("ship", len(state.players[seat].ships), (number,))
        elif field == "slot":
            _indices("cruise slot", len(state.cruises), (number,))


def _technology_perks(state: State) -> int:
    return _union([TECHNOLOGIES[tile].perk for tile in state.layout.technologies])


def _present(places: Iterable[int]) -> tuple[int, ...]:
    return tuple([number for number in places if number != NONE])


def _listed(noun: str, known: Container[int], numbers: Iterable[int]) -> None:
    for number in numbers:
        if number not in known:
            raise ValueError(f"There is no {noun} {quoted(number)}.")


def _indices(noun: str, count: int, numbers: Iterable[int]) -> None:
    for number in numbers:
        if not 0 <= number < count:
            raise ValueError(f"There is no {noun} {quoted(number)}.")


def _counts(noun: str, numbers: Iterable[int]) -> None:
    for number in numbers:
        if not 0 <= number <= _MOST:
            raise ValueError(f"There cannot be {quoted(number)} {noun}.")


def _not_negative(noun: str, numbers: Iterable[int]) -> None:
    for number in numbers:
        if number < 0:
            raise ValueError(f"The {noun} cannot be {quoted(number)}.")


def _bits(noun: str, possible: int, bits: int) -> None:
    if bits & ~possible:
        raise ValueError(f"The bits {quoted(bits)} name a {noun} that this game lacks.")


def _size(noun: str, count: int, items: Sized) -> None:
    if len(items) != count:
        raise ValueError(f"There must be {count} {noun}, not {len(items)}.")
