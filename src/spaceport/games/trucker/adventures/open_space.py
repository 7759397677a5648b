"""Open Space (GT-14, LM-13.16)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.adventures.meteors import Swarm, swarm
from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.box.cards import Card
from spaceport.games.trucker.display.words import count, listed
from spaceport.games.trucker.ships.ships import ANY_SHIP
from spaceport.games.trucker.ships.strength import ENGINES, Effort, efforts
from spaceport.games.trucker.state import Ask, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.power import Declare
from spaceport.games.trucker.voyage.track import destination, place_at, travel

_STALLING: Final = 1000
_CARDS_PER_SPARE_CELL: Final = 3


def begin(state: State) -> None:
    if state.card.threats:
        state.then(Swarm())
    state.then(*[Ask(seat, Sprint(ENGINES)) for seat in state.present()])


@dataclass(slots=True)
class Sprint(Declare):
    def efforts(self, state: State, seat: int) -> list[Effort]:
        return efforts(state.players[seat].ship, ENGINES, open_space=True)

    def declared(self, state: State, seat: int, effort: Effort) -> None:
        state.players[seat].stalled = effort.stalled
        travel(state, seat, effort.halves // 2)

    def merit(self, state: State, seat: int, effort: Effort) -> int:
        return effort.halves - _STALLING * len(effort.stalled)

    def budget(self, state: State, seat: int) -> int | None:
        """Enough not to stall, and beyond that only what the cards to come can spare."""
        ways = self.efforts(state, seat)
        needed = min(ways, key=lambda each: (len(each.stalled), len(each.doubles)))
        reserve = -(-len(state.decks.deck) // _CARDS_PER_SPARE_CELL)
        return max(len(needed.doubles), state.players[seat].ship.charge(ANY_SHIP) - reserve)

    def question(self, state: State, seat: int) -> tuple[str, str]:
        return "Open Space", "You gain your engine strength in days. Power any double engines?"

    def consequence(self, state: State, seat: int, effort: Effort) -> str:
        days = effort.halves // 2
        if not days:
            return "You drift." if state.plan.learning else "You drift, and are out of this flight."
        place = place_at(state, seat, destination(state, seat, days))
        ships = [f"ship {state.board.area_names[area]}" for area in effort.stalled]
        stalled = f" You must abandon {listed(ships)}." if ships else ""
        return f"Gain {count(days, 'day')}, and be {place} for now.{stalled}"

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        offer = Declare.offer(self, state, seat, move)
        offer["position"] = destination(state, seat, self.effort_of(state, seat, move).halves // 2)
        return offer


OPEN_SPACE: Final = Adventure(
    "open-space",
    "GT-14.1",
    "Gain your engine strength in days. With none, you are out.",
    begin,
    {
        0: Card(1),
        1: Card(1),
        2: Card(1),
        3: Card(1),
        20: Card(2),
        21: Card(2),
        22: Card(2),
        40: Card(3),
        41: Card(3),
        42: Card(3),
        72: Card(4),
        73: Card(4),
    },
)
OPEN_SPACE_WITH_METEORS: Final = Adventure(
    "open-space-with-meteors",
    "GX-2.9",
    "Gain your engine strength in days, and then face meteors.",
    begin,
    {62: swarm(1, "f"), 66: swarm(2, "ff"), 70: swarm(3, "fF"), 74: swarm(4, "fFf")},
)
