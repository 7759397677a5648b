"""Ships in space: advancing, days in space, destinations, coming home and the final jump."""

from collections.abc import Sequence
from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import (
    NO_GOODS,
    NO_MODIFIERS,
    NONE,
    Goods,
    Modifiers,
    Moment,
    Perk,
)
from spaceport.games.cruise.components.board import GUEST_BONUSES, SUPPLY, UPGRADES
from spaceport.games.cruise.components.ships import CRUISES, EARTH, SPACE
from spaceport.games.cruise.rules import events
from spaceport.games.cruise.rules.costs import FREE, Cost
from spaceport.games.cruise.rules.moves import ADVANCE, COUNT, DONE, JUMP, PILOT, TOUR, UPGRADE
from spaceport.games.cruise.rules.names import amount
from spaceport.games.cruise.rules.network import pilot_perk
from spaceport.games.cruise.rules.prompts import Prompt
from spaceport.games.cruise.rules.steps.base import (
    BeforeActions,
    Decision,
    ModifiableDecision,
    Refusal,
)
from spaceport.games.cruise.rules.steps.gains import Funding, come_home, gain
from spaceport.games.cruise.rules.steps.marketing import FlipToken, deal_cruise
from spaceport.games.cruise.rules.steps.technologies import (
    AdvanceMarkers,
    share_fifth_technology,
    use_technology,
)
from spaceport.games.cruise.rules.steps.triggers import VisitSegments
from spaceport.games.cruise.rules.tallies import destination_vp, icons, tally
from spaceport.games.cruise.state import FROM_EXCURSIONS, Ship, State, added, removed


def ships_to_move(state: State, seat: int) -> list[int]:
    found: list[int] = []
    for index, ship in enumerate(state.players[seat].ships):
        if ship.cruise != NONE and index not in state.turn.advanced:
            found.append(index)
    return found


def day_in_space_goods(state: State, ship: Ship, guests: tuple[int, ...]) -> Goods:
    """GC-22.3"""
    goods = NO_GOODS
    for guest in guests if state.layout.guest_bonuses else ():
        goods = goods.plus(GUEST_BONUSES[state.layout.guest_bonuses[guest]], icons(ship, guest))
    return goods


def fly(state: State, seat: int, index: int, stop: int) -> None:
    """Moves a ship to a stop of its cruise, and resolves that stop."""
    me = state.players[seat]
    ship = me.mutable_ship(index)
    ship.stop = stop
    stop_kind = CRUISES[ship.cruise].stops[stop]
    events.SHIP_ADVANCED.emit(state, seat, index, stop, stop_kind)
    if state.markers:
        state.push(AdvanceMarkers(seat))
    if stop_kind == SPACE and state.layout.guest_bonuses:
        state.push(DayInSpace(seat, index))
    elif stop_kind == SPACE:
        state.push(VisitSegments(seat, index, ship.guests))
    elif stop_kind == EARTH:
        land(state, seat, index)
    else:
        state.push(DropToken(seat, index), Excursions(seat, NO_MODIFIERS, index, ship.guests))


def land(state: State, seat: int, index: int) -> None:
    """GC-22.14 to GC-22.16"""
    me = state.players[seat]
    ship = me.ships[index]
    me.ships[index] = Ship(ship.cockpit, ship.engine, ship.segments, ship.launches, ship.framed)
    state.guests[SUPPLY] = added(state.guests[SUPPLY], *ship.guests)
    state.finished_cruises = added(state.finished_cruises, ship.cruise)
    if NONE in state.cruises:  # GC-21.7
        deal_cruise(state, state.cruises.index(NONE))
    if not ship.cube:
        state.push(Funding(seat, come_home(state, seat, ship.expert)))


def unlock(state: State, seat: int, upgrade: int) -> None:
    """A token has been put on the upgrade's space."""
    me, perk = state.players[seat], UPGRADES[upgrade].perk
    me.upgrades += (upgrade,)
    me.perks |= perk
    events.UPGRADE_PLACED.emit(state, seat, upgrade)
    share_fifth_technology(state, seat)
    if perk == Perk.CUBE_FUNDING:
        state.push(Funding(seat, tally(state, seat, "cubes")))
    elif perk == Perk.EXTRA_TOKEN:
        state.push(FlipToken(seat, leaves=True, for_launch=False))


def is_last_destination(ship: Ship) -> bool:
    return all(stop_kind >= SPACE for stop_kind in CRUISES[ship.cruise].stops[ship.stop + 1 :])


def _stop_kind(ship: Ship) -> int:
    return CRUISES[ship.cruise].stops[ship.stop]


@dataclass(slots=True)
class AdvanceShips(BeforeActions):
    """Step 1 of a turn. It waits even for one ship, since a free move may come first."""

    def needs_choice(self, state: State) -> bool:
        for ship in state.players[self.seat].ships:
            if ship.cruise != NONE:
                return bool(ships_to_move(state, self.seat))
        return False

    def candidates(self, state: State) -> Sequence[Move]:
        return [ADVANCE.of[index] for index in ships_to_move(state, self.seat)]

    def apply(self, state: State, move: Move) -> None:
        index = move.args[0]
        state.turn.advanced += (index,)
        state.turn.boostable = index
        state.push(self)
        fly(state, self.seat, index, state.players[self.seat].ships[index].stop + 1)

    def moments(self, state: State) -> int:
        return Moment.STOP_DONE

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            "advance",
            "Advance your ships",
            "Each ship in space flies to its next stop.",
            "advancing a ship",
        )


@dataclass(slots=True)
class Jumps(BeforeActions):
    """GC-27.5"""

    def needs_choice(self, state: State) -> bool:
        return bool(ships_to_move(state, self.seat))

    def candidates(self, state: State) -> Sequence[Move]:
        ships = state.players[self.seat].ships
        jumps = [
            JUMP(index, stop)
            for index in ships_to_move(state, self.seat)
            for stop in range(ships[index].stop + 1, len(CRUISES[ships[index].cruise].stops))
        ]
        return [*jumps, DONE]

    def apply(self, state: State, move: Move) -> None:
        if move is not DONE:
            state.turn.advanced += move.args[:1]
            state.push(self)
            fly(state, self.seat, *move.args)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            "jump",
            "Make your final jumps",
            "Each ship in space may jump to one later stop and resolve it.",
            "making final jumps",
            done="No more jumps",
        )


@dataclass(slots=True)
class DayInSpace(Decision):
    """With guest bonus tokens. The player is asked for types that are theirs to choose."""

    ship: int
    guests: tuple[int, ...] = ()
    """The types that the guests count as (GA-10.11)."""
    pilot: tuple[int, ...] = ()

    def guests_left(self, state: State) -> int:
        ship = state.players[self.seat].ships[self.ship]
        chooses = pilot_perk(state, self.seat, ship) == Perk.ANY_GUEST
        return len(ship.guests) - len(self.guests) if chooses else 0

    def pilots_left(self, state: State) -> int:
        if state.players[self.seat].ships[self.ship].cube:
            return 0
        return state.strength(self.seat, Perk.PILOT_IS_GUEST) - len(self.pilot)

    def needs_choice(self, state: State) -> bool:
        return self.guests_left(state) > 0 or self.pilots_left(state) > 0

    def candidates(self, state: State) -> Sequence[Move]:
        if self.guests_left(state):
            return [COUNT(guest) for guest in range(3)]
        return [PILOT(guest) for guest in range(3) if guest not in self.pilot]

    def apply(self, state: State, move: Move) -> None:
        if move.verb == COUNT.word:
            rest = DayInSpace(self.seat, self.ship, self.guests + move.args, self.pilot)
        else:
            rest = DayInSpace(self.seat, self.ship, self.guests, self.pilot + move.args)
        state.push(rest)

    def run(self, state: State) -> None:
        ship = state.players[self.seat].ships[self.ship]
        if self.pilot:
            use_technology(state, self.seat, Perk.PILOT_IS_GUEST)
        goods = day_in_space_goods(state, ship, (self.guests or ship.guests) + self.pilot)
        gain(state, self.seat, goods, events.DAY_IN_SPACE)

    def prompt(self, state: State) -> Prompt:
        if left := self.guests_left(state):
            return Prompt(
                "guest-type",
                "Choose a type for each guest",
                "With this pilot, a guest earns the bonus of any type that you choose.",
                "spending a day in space",
                left=left,
                ship=self.ship,
            )
        return Prompt(
            "pilot-guest",
            "Choose a guest type for the pilot",
            "On this day in space the pilot counts as one more guest.",
            "spending a day in space",
            ship=self.ship,
        )


@dataclass(slots=True)
class DropToken(Decision):
    """GC-22.7 to GC-22.10"""

    ship: int

    def spaces(self, state: State) -> list[Move]:
        me = state.players[self.seat]
        here = _stop_kind(me.ships[self.ship])
        return [
            UPGRADE(index)
            for index, upgrade in enumerate(UPGRADES)
            if upgrade.destination == here and index not in me.upgrades
        ]

    def is_last_chance(self, state: State) -> bool:
        return is_last_destination(state.players[self.seat].ships[self.ship])

    def needs_choice(self, state: State) -> bool:
        return state.players[self.seat].ships[self.ship].token != NONE and bool(self.spaces(state))

    def candidates(self, state: State) -> Sequence[Move]:
        return [*self.spaces(state), DONE]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if move is DONE and self.is_last_chance(state):
            return Refusal(
                "This is the cruise's last destination, so the token stays here.", "GC-22.9"
            )
        return None

    def apply(self, state: State, move: Move) -> None:
        if move is not DONE:
            self.unload(state)
            unlock(state, self.seat, move.args[0])

    def run(self, state: State) -> None:
        if self.is_last_chance(state):
            self.unload(state)

    def unload(self, state: State) -> None:
        state.players[self.seat].mutable_ship(self.ship).token = NONE

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            "drop-token",
            "Unlock an upgrade",
            "The engine's token also makes this destination worth 1 more VP.",
            "choosing an upgrade",
            done="Keep the token",
            ship=self.ship,
        )


@dataclass(slots=True)
class Excursions(ModifiableDecision):
    """GC-22.11 to GC-22.13. The modifiers' `extra` counts the free excursions."""

    ship: int
    guests: tuple[int, ...]

    def needs_choice(self, state: State) -> bool:
        return bool(self.guests)

    def candidates(self, state: State) -> Sequence[Move]:
        return [*(TOUR(guest) for guest in range(3) if guest in self.guests), DONE]

    def destination(self, state: State) -> int:
        return _stop_kind(state.players[self.seat].ships[self.ship])

    def ads(self, state: State, suited: bool) -> int:
        ship = state.players[self.seat].ships[self.ship]
        guided = pilot_perk(state, self.seat, ship) == Perk.CHEAP_EXCURSIONS  # GA-10.9
        return (1 if suited else 2) - guided

    def price(self, state: State, move: Move) -> Cost:
        if move is DONE or self.modifiers.extra:
            return FREE
        return Cost(ads=self.ads(state, move.args[0] == self.destination(state)))

    def apply(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        me = state.players[self.seat]
        vp = destination_vp(me, self.destination(state))
        me.score(vp, FROM_EXCURSIONS)
        events.EXCURSION_SOLD.emit(state, self.seat, move.args[0], vp)
        modifiers = self.modifiers
        if modifiers.extra and self.ads(state, move.args[0] == self.destination(state)):
            modifiers = modifiers.plus(Modifiers(extra=-1))
        state.push(Excursions(self.seat, modifiers, self.ship, removed(self.guests, move.args[0])))

    def moments(self, state: State) -> int:
        return Moment.DESTINATION

    def prompt(self, state: State) -> Prompt:
        vp = destination_vp(state.players[self.seat], self.destination(state))
        least, most = amount(self.ads(state, True), "ads"), self.ads(state, False)
        return Prompt(
            "excursions",
            "Sell excursions",
            f"Each scores {vp} VP, and costs {least} if the place suits the guest, else {most}.",
            "selling excursions",
            done="No more excursions",
            left=len(self.guests),
            ship=self.ship,
        )
