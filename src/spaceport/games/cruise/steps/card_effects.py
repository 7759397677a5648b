"""The card effects that a gain and terms cannot express, by the name of their hook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise import events
from spaceport.games.cruise.components.basics import NONE, USUAL, Goods, only
from spaceport.games.cruise.components.board import AREAS, RING, SILO_TOP
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.components.ships import BLUEPRINTS
from spaceport.games.cruise.moves import ACQUIRE, ASSEMBLE, FRAME, PICK, RAISE, RECYCLE, USE
from spaceport.games.cruise.network import technology_perk
from spaceport.games.cruise.piles import draw_card
from spaceport.games.cruise.state import ON_THE_PAD, State, Step, removed
from spaceport.games.cruise.steps.base import Detail, Refusal
from spaceport.games.cruise.steps.cards import OrderDiscards
from spaceport.games.cruise.steps.gains import Funding, gain, store
from spaceport.games.cruise.steps.launch import ChooseLaunch
from spaceport.games.cruise.steps.shipyard import (
    FLEET_FULL,
    NO_SHIPS,
    add_segment,
    fleet_is_full,
    segment_obstacle,
    stocked_bays,
    take_ship,
)
from spaceport.games.cruise.steps.supplies import fill_tank
from spaceport.games.cruise.steps.workers import MoveWorker


@dataclass(slots=True)
class FillTank(Detail):
    def waits(self, state: State) -> bool:
        return bool(self.candidates(state))

    def candidates(self, state: State) -> Sequence[Move]:
        return [RAISE(kind) for kind in range(3) if state.silo[kind] < SILO_TOP]

    def apply(self, state: State, move: Move) -> None:
        fill_tank(state, self.seat, move.args[0])


@dataclass(slots=True)
class LendTechnology(Detail):
    """GC-30.9"""

    def candidates(self, state: State) -> Sequence[Move]:
        return [USE(area) for area in range(RING, len(AREAS))]

    def apply(self, state: State, move: Move) -> None:
        area = move.args[0]
        state.turn.loan = technology_perk(state, area)
        events.TECHNOLOGY_LENT.tell(state, self.seat, state.layout.technologies[area - RING])
        gain(state, self.seat, Goods(money=len(state.areas[area])), events.CARD)


@dataclass(slots=True)
class KeepCard(Detail):
    """GC-30.15"""

    def waits(self, state: State) -> bool:
        return bool(state.aside)

    def candidates(self, state: State) -> Sequence[Move]:
        return [PICK.of[card] for card in state.aside]

    def apply(self, state: State, move: Move) -> None:
        card = move.args[0]
        state.aside = removed(state.aside, card)
        state.players[self.seat].take_card(card)
        events.CARD_TAKEN.tell(state, self.seat, card)
        store(state, self.seat, only(CARDS[card].resource, 1), events.CARD)


@dataclass(slots=True)
class FrameShip(Detail):
    """GC-30.17"""

    def candidates(self, state: State) -> Sequence[Move]:
        ships = state.players[self.seat].ships
        return [FRAME(index) for index, ship in enumerate(ships) if ship.on_earth]

    def apply(self, state: State, move: Move) -> None:
        state.players[self.seat].alter(move.args[0]).framed = True
        events.SHIP_FRAMED.tell(state, self.seat, move.args[0])


@dataclass(slots=True)
class AssembleShip(Detail):
    """GC-30.14"""

    def candidates(self, state: State) -> Sequence[Move]:
        bays = stocked_bays(state)
        return [*map(ACQUIRE, bays), *(ASSEMBLE(*pair) for pair in permutations(bays, 2))]

    def apply(self, state: State, move: Move) -> None:
        take_ship(state, self.seat, move.args[0], move.args[0], move.args[-1])


@dataclass(slots=True)
class RecycleSegment(Detail):
    def candidates(self, state: State) -> Sequence[Move]:
        me = state.players[self.seat]
        return [
            RECYCLE(segment, target)
            for origin, ship in enumerate(me.ships)
            if ship.launches and ship.on_earth
            for segment in ship.segments
            for target, other in enumerate(me.ships)
            if target != origin and segment_obstacle(me, other) is None
        ]

    def apply(self, state: State, move: Move) -> None:
        me = state.players[self.seat]
        segment, target = move.args
        for index, ship in enumerate(me.ships):
            if segment in ship.segments:
                me.alter(index).segments = removed(ship.segments, segment)
        add_segment(me, target, segment)
        events.SEGMENT_MOVED.tell(state, self.seat, segment, target)
        gain(state, self.seat, Goods(money=BLUEPRINTS[segment].vp + 2), events.CARD)


def _nothing(state: State, seat: int) -> None:
    return None


def _unchanged(step: Step) -> Step:
    return step


@dataclass(frozen=True)
class Hook:
    effect: Callable[[State, int], None] = _nothing
    objection: Callable[[State, int], Refusal | None] = _nothing
    amend: Callable[[Step], Step] = _unchanged
    """Gives the decision that takes the place of the one on which the card is played."""
    commits: bool = False
    """It starts something that must be finished."""


def _waive_funding(step: Step) -> Step:
    return Funding(step.seat, 0) if isinstance(step, Funding) else step


def _launch_instead(step: Step) -> Step:
    return ChooseLaunch(step.seat, USUAL)


def _search_deck(state: State, seat: int) -> None:
    cards = [draw_card(state) for _ in range(4)]
    state.aside = tuple(card for card in cards if card != NONE)
    state.push(KeepCard(seat), OrderDiscards(seat))


def _tips(state: State, seat: int) -> None:
    guests = sum(len(ship.guests) for ship in state.players[seat].ships if ship.stop == ON_THE_PAD)
    gain(state, seat, Goods(money=2 * guests), events.CARD)


def _grant_extra_action(state: State, seat: int) -> None:
    state.turn.extra_action = True


def _grant_trades(state: State, seat: int) -> None:
    state.turn.trades = 3


def _unless_alone(state: State, seat: int) -> Refusal | None:
    if sum(worker.owner == seat for worker in state.workers if worker) > 1:
        return Refusal("You have another worker in the network.", "GC-30.11")
    return None


def _unless_unmoved(state: State, seat: int) -> Refusal | None:
    return (
        Refusal("A worker that has moved cannot launch.", "GC-30.13") if state.turn.moved else None
    )


def _unless_frameable(state: State, seat: int) -> Refusal | None:
    if any(ship.framed for ship in state.players[seat].ships):
        return Refusal("You have such a ship already.", "GC-30.17")
    if not FrameShip(seat).candidates(state):
        return Refusal("You have no ship on Earth.", "GC-30.17")
    return None


def _unless_ship_available(state: State, seat: int) -> Refusal | None:
    if fleet_is_full(state.players[seat]):
        return FLEET_FULL
    return None if stocked_bays(state) else NO_SHIPS


def _unless_recyclable(state: State, seat: int) -> Refusal | None:
    return None if RecycleSegment(seat).candidates(state) else Refusal(RECYCLE.absent, RECYCLE.rule)


def _asking(step: Callable[[int], Step]) -> Callable[[State, int], None]:
    return lambda state, seat: state.push(step(seat))


HOOKS: Final = {
    "": Hook(),
    "assemble-ship": Hook(_asking(AssembleShip), _unless_ship_available),
    "extra-action": Hook(_grant_extra_action),
    "fill-tank": Hook(_asking(FillTank)),
    "frame-ship": Hook(_asking(FrameShip), _unless_frameable),
    "launch-now": Hook(objection=_unless_unmoved, amend=_launch_instead, commits=True),
    "lend-technology": Hook(_asking(LendTechnology)),
    "lone-worker": Hook(objection=_unless_alone),
    "move-worker": Hook(_asking(MoveWorker)),
    "recycle": Hook(_asking(RecycleSegment), _unless_recyclable),
    "search-deck": Hook(_search_deck),
    "tips": Hook(_tips),
    "trades": Hook(_grant_trades),
    "waive-funding": Hook(amend=_waive_funding),
}
