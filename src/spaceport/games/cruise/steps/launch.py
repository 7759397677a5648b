"""The launch countdown, T-5 to T-0 (GC-20)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise import events
from spaceport.games.cruise.components.basics import NONE, USUAL, Moment, Perk
from spaceport.games.cruise.components.board import (
    AREAS,
    BACK,
    GUEST_PRICES,
    RING,
    TICKET,
)
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.costs import FREE, Cost, shortfall
from spaceport.games.cruise.moves import BOARD, DONE, LAUNCH, RENT, SQUEEZE, TRADE
from spaceport.games.cruise.network import expert_perk, technology_perk
from spaceport.games.cruise.state import (
    FROM_LAUNCHES,
    LIFTED_OFF,
    Ship,
    State,
    Step,
    added,
    removed,
)
from spaceport.games.cruise.steps import budget
from spaceport.games.cruise.steps.base import Commitment, Refusal
from spaceport.games.cruise.steps.budget import cheapest_guest, needs, savings
from spaceport.games.cruise.steps.marketing import (
    cheapest_source,
    deal_cruise,
    entice,
    guest_obstacle,
    guest_price,
    refill_queue,
    waiting_guests,
)
from spaceport.games.cruise.steps.payment import Paying
from spaceport.games.cruise.steps.progress import add_cube
from spaceport.games.cruise.tallies import cockpit_vp

LEFT_BEHIND_COST: Final = 2
SQUEEZE_COST: Final = 2

_NO_CRUISE: Final = Refusal("You have not scheduled a cruise.", "GC-20.1")
_IN_SPACE: Final = Refusal("That ship is in space already.", "GC-20.1")
_NO_CABIN: Final = Refusal("That ship has no cabin: it needs at least 2 segments.", "GC-20.1")
_SHIP_FULL: Final = Refusal("Every cabin is taken.", "GC-20.8")
_NOBODY_ABOARD: Final = Refusal("At least one guest must board.", "GC-20.4")


def launch_obstacle(state: State, seat: int, index: int) -> Refusal | None:
    me = state.players[seat]
    if me.scheduled == NONE:
        return _NO_CRUISE
    ship = me.ships[index]
    if ship.cruise != NONE:
        return _IN_SPACE
    return None if ship.cabins else _NO_CABIN


def is_plainly_too_dear(state: State, seat: int, index: int) -> bool:
    """Spares most hopeless launches a trial."""
    me = state.players[seat]
    ship, slot = me.ships[index], me.scheduled
    overbooked = len(state.tickets[slot]) > ship.cabins
    if overbooked and budget.cannot_leave_behind(state, seat, min(LEFT_BEHIND_COST, SQUEEZE_COST)):
        return True
    return budget.cannot_launch(state, seat, ship, state.cruises[slot], slot)


def is_plainly_payable(state: State, seat: int, index: int) -> bool:
    """Spares a trial to the launches that need no ability, of a card or of the pilot."""
    me = state.players[seat]
    ship, slot = me.ships[index], me.scheduled
    return _can_board(state, seat, ship, state.cruises[slot], slot, ship.cabins)


def _can_board(state: State, seat: int, ship: Ship, cruise: int, slot: int, room: int) -> bool:
    """The cube's bonus comes after boarding, so it counts only if boarding needs no cash-in."""
    segments, aboard, tickets = len(ship.segments), len(ship.guests), len(state.tickets[slot])
    if not aboard and not tickets:
        source = cheapest_source(state)
        if source == NONE:
            return False
        ads = GUEST_PRICES[source]
        plain = ads <= state.players[seat].ads
        return budget.can_pay(state, seat, segments, cruise, 1, ads=ads, funded=plain)
    for more in range(0 if aboard else 1, min(tickets, room) + 1):
        guests, lost = aboard + more, LEFT_BEHIND_COST * (tickets - more)
        if budget.can_pay(state, seat, segments, cruise, guests, reputation=lost, funded=not lost):
            return True
    return False


def start_launch(state: State, seat: int, index: int, expert: bool) -> None:
    """T-5 begins. The caller has taken the pilot from wherever it stood."""
    me = state.players[seat]
    slot, me.scheduled = me.scheduled, NONE
    ship = me.alter(index)
    ship.cruise, ship.expert = state.cruises[slot], expert
    state.cruises[slot] = NONE
    state.turn.perks |= expert_perk(state, seat, expert)
    events.LAUNCH_STARTED.tell(state, seat, index)
    state.push(Board(seat, USUAL, index, slot))


def launch_from_network(state: State, seat: int, index: int) -> None:
    """The worker that took the first action leaves without a funding bonus (GC-30.12)."""
    turn = state.turn
    expert = placed_expert(state)
    state.workers[turn.location] = None
    turn.location, turn.extra_action = NONE, False
    start_launch(state, seat, index, expert)


def placed_expert(state: State) -> bool:
    worker = state.workers[state.turn.location]
    return worker is not None and worker.expert


def network_launches(state: State, seat: int) -> list[Move]:
    return [LAUNCH(index, placed_expert(state)) for index in range(len(state.players[seat].ships))]


@dataclass(slots=True)
class ChooseLaunch(Commitment):
    """The worker in the network must launch: which ship?"""

    def candidates(self, state: State) -> Sequence[Move]:
        return network_launches(state, self.seat)

    def objection(self, state: State, move: Move) -> Refusal | None:
        return launch_obstacle(state, self.seat, move.args[0])

    def apply(self, state: State, move: Move) -> None:
        launch_from_network(state, self.seat, move.args[0])

    def ways_on(self, state: State) -> Sequence[Move]:
        return self.candidates(state)


@dataclass(slots=True)
class Board(Commitment):
    """T-5"""

    ship: int
    slot: int
    squeezed: bool = False

    def aboard(self, state: State) -> int:
        return len(state.players[self.seat].ships[self.ship].guests)

    def room(self, state: State) -> int:
        ship = state.players[self.seat].ships[self.ship]
        return ship.cabins + self.terms.extra + self.squeezed - len(ship.guests)

    def waits(self, state: State) -> bool:
        return self.room(state) > 0 or bool(state.tickets[self.slot])

    def candidates(self, state: State) -> Sequence[Move]:
        moves = [BOARD(guest, TICKET) for guest in range(3) if guest in state.tickets[self.slot]]
        moves += [BOARD(*guest) for guest in waiting_guests(state)]
        if state.has(self.seat, Perk.EXTRA_GUEST) and not self.squeezed and not self.aboard(state):
            moves.append(SQUEEZE)
        return [*moves, DONE]

    def objection(self, state: State, move: Move) -> Refusal | None:
        if move.verb == BOARD.word:
            return guest_obstacle(state, *move.args) if self.room(state) else _SHIP_FULL
        return _NOBODY_ABOARD if move is DONE and not self.aboard(state) else None

    def price(self, state: State, move: Move) -> Cost:
        if move is SQUEEZE:
            return Cost(reputation=SQUEEZE_COST)
        if move is DONE:
            return Cost(reputation=LEFT_BEHIND_COST * len(state.tickets[self.slot]))
        source = move.args[1]
        return FREE if source == TICKET else Cost(ads=guest_price(state, self.seat, source))

    def apply(self, state: State, move: Move) -> None:
        if move is DONE:
            self.run(state)
        elif move is SQUEEZE:
            state.push(Board(self.seat, self.terms, self.ship, self.slot, squeezed=True))
        else:
            self.welcome(state, move.args[0], move.args[1])
            state.push(self)

    def welcome(self, state: State, guest: int, source: int) -> None:
        if source == TICKET:
            state.tickets[self.slot] = removed(state.tickets[self.slot], guest)
        else:
            entice(state, guest, source)
        state.players[self.seat].alter(self.ship).guests += (guest,)
        events.GUEST_BOARDED.tell(state, self.seat, guest, self.ship)

    def run(self, state: State) -> None:
        for guest in state.tickets[self.slot]:  # GC-20.11, GC-20.12
            state.guests[BACK] = added(state.guests[BACK], guest)
            events.GUEST_LEFT.tell(state, self.seat, guest)
        state.tickets[self.slot] = ()
        state.push(Fuel(self.seat, USUAL, self.ship), Liftoff(self.seat, self.ship, self.slot))
        add_cube(state, self.seat)  # T-4

    def moments(self, state: State) -> int:
        return 0 if self.aboard(state) else Moment.BOARDING

    def is_secure(self, state: State) -> bool:
        ship = state.players[self.seat].ships[self.ship]
        return _can_board(state, self.seat, ship, ship.cruise, self.slot, self.room(state))

    def is_covered(self, state: State) -> bool:
        me, tickets = state.players[self.seat], len(state.tickets[self.slot])
        ship = me.ships[self.ship]
        if tickets > self.room(state):
            return False
        guests = len(ship.guests) + tickets
        if not guests:
            source = cheapest_source(state)
            if source == NONE or me.ads < guest_price(state, self.seat, source):
                return False
        due = needs(len(ship.segments), ship.cruise, guests or 1, savings(state, self.seat))
        return shortfall(due, me.stock) == 0

    def prospect(self, move: Move) -> object:
        return move.args[1] if move.verb == BOARD.word else move.text  # Guests all eat alike.

    def is_hopeless(self, state: State) -> bool:
        ship = state.players[self.seat].ships[self.ship]
        return budget.cannot_launch(state, self.seat, ship, ship.cruise, self.slot)

    def aids(self, state: State) -> Sequence[Move]:
        at_stake = LEFT_BEHIND_COST * len(state.tickets[self.slot]) + state.turn.trades
        return [*self.abilities(state), *budget.early_cash_ins(state, self.seat, at_stake)]

    def abilities(self, state: State) -> Sequence[Move]:
        me, tickets, guest = (
            state.players[self.seat],
            state.tickets[self.slot],
            cheapest_guest(state),
        )
        if self.aboard(state):
            return ()
        if len(tickets) > self.room(state):
            cards = budget.launch_cards(state, self.seat, Moment.BOARDING)
            if any(CARDS[card.args[0]].price > me.money for card in cards):
                return [*cards, *budget.launch_cards(state, self.seat, Moment.ANY_TIME), TRADE]
            return cards
        if tickets or guest is None or me.ads >= guest_price(state, self.seat, guest[1]):
            return ()
        cards = budget.launch_cards(state, self.seat, Moment.ANY_TIME)
        for area in range(RING, len(AREAS)):
            if technology_perk(state, area) & Perk.CHEAP_GUESTS & ~savings(state, self.seat):
                return [RENT(area), *cards, TRADE]
        return [card for card in cards if CARDS[card.args[0]].gain.ads]

    def ways_on(self, state: State) -> Sequence[Move]:
        tickets = state.tickets[self.slot]
        if tickets:
            return BOARD(tickets[0], TICKET), DONE
        guest = cheapest_guest(state)
        # A further guest only costs, unless their tip is worth more than their food.
        tips = any(CARDS[card].pays_per_guest for card in state.playable_cards(self.seat))
        return (DONE, BOARD(*guest)) if guest and (tips or not self.aboard(state)) else (DONE,)


@dataclass(slots=True)
class Fuel(Paying):
    """T-3"""

    ship: int

    def due(self, state: State) -> Cost:
        ship = state.players[self.seat].ships[self.ship]
        resources = needs(
            len(ship.segments), ship.cruise, len(ship.guests), savings(state, self.seat)
        )
        return Cost(resources=resources, swaps=self.terms.extra)

    def moments(self, state: State) -> int:
        return Moment.FUELLING | Moment.CUBE_ADDED

    def is_secure(self, state: State) -> bool:
        ship = state.players[self.seat].ships[self.ship]
        segments, guests, swaps = len(ship.segments), len(ship.guests), self.terms.extra
        return budget.can_pay(state, self.seat, segments, ship.cruise, guests, swaps=swaps)

    def is_hopeless(self, state: State) -> bool:
        ship = state.players[self.seat].ships[self.ship]
        return budget.out_of_reach(state, self.seat, ship, ship.cruise, spare=self.terms.extra)

    def aids(self, state: State) -> Sequence[Move]:
        cards = budget.launch_cards(state, self.seat, self.moments(state) | Moment.ANY_TIME)
        useful = [card for card in cards if not CARDS[card.args[0]].gain.ads]
        return [*useful, TRADE, *budget.early_cash_ins(state, self.seat, state.turn.trades)]


@dataclass(slots=True)
class Liftoff(Step):
    """T-2 to T-0, then the new cruise and the queue (GC-21)."""

    ship: int
    slot: int

    def run(self, state: State) -> None:
        me = state.players[self.seat]
        ship = me.alter(self.ship)
        ship.launches += 1
        ship.token, ship.stop = me.flipped, LIFTED_OFF
        vp = cockpit_vp(state, self.seat, ship)  # It counts this launch too (GC-20.22).
        me.score(vp, FROM_LAUNCHES)
        events.COCKPIT_SCORED.tell(state, self.seat, vp, self.ship)
        me.tower = tuple(token for token in me.tower if token != me.flipped)
        me.flipped = NONE
        state.turn.cube_added = False
        events.LIFTED_OFF.tell(state, self.seat, self.ship)
        if destinations := deal_cruise(state, self.slot):
            refill_queue(state, self.seat, destinations, len(ship.guests))
