"""Open Space (GT-14, LM-13.16)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.components.cards import ENGINES
from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.adventures.meteors import BeginSwarm
from spaceport.games.trucker.rules.effects.power import DeclareStrength
from spaceport.games.trucker.rules.effects.track import destination, place_at, travel
from spaceport.games.trucker.ships.ships import ANY_SHIP
from spaceport.games.trucker.ships.strength import StrengthOption, strength_options
from spaceport.games.trucker.state import Ask, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count, listed

_STALLING: Final = 1000
_CARDS_PER_SPARE_CELL: Final = 3


def begin(state: State) -> None:
    if state.card.threats:
        state.push(BeginSwarm())
    state.push(*[Ask(seat, DeclareEngines(ENGINES)) for seat in state.facing_card()])


@dataclass(slots=True)
class DeclareEngines(DeclareStrength):
    def strength_options(self, state: State, seat: int) -> list[StrengthOption]:
        return strength_options(state.players[seat].ship, ENGINES, open_space=True)

    def declared(self, state: State, seat: int, option: StrengthOption) -> None:
        state.players[seat].stalled = option.stalled
        travel(state, seat, option.halves // 2)

    def rating(self, state: State, seat: int, option: StrengthOption) -> int:
        return option.halves - _STALLING * len(option.stalled)

    def budget(self, state: State, seat: int) -> int | None:
        """Enough not to stall, and beyond that only what the cards to come can spare."""
        ways = self.strength_options(state, seat)
        needed = min(ways, key=lambda each: (len(each.stalled), len(each.doubles)))
        reserve = -(-len(state.decks.deck) // _CARDS_PER_SPARE_CELL)
        return max(len(needed.doubles), state.players[seat].ship.cells_left(ANY_SHIP) - reserve)

    def question(self, state: State, seat: int) -> tuple[str, str]:
        return "Open Space", "You gain your engine strength in days. Power any double engines?"

    def consequence(self, state: State, seat: int, option: StrengthOption) -> str:
        days = option.halves // 2
        if not days:
            return f"You drift{', and are out of this flight' if state.rules.forces_out else ''}."
        place = place_at(state, seat, destination(state, seat, days))
        ships = [f"ship {state.board.area_names[area]}" for area in option.stalled]
        stalled = f" You must abandon {listed(ships)}." if ships else ""
        return f"Gain {count(days, 'day')}, and be {place} for now.{stalled}"

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        offer = DeclareStrength.offer(self, state, seat, move)
        offer["position"] = destination(state, seat, self.option_of(state, seat, move).halves // 2)
        return offer


OPEN_SPACE: Final = Adventure(
    "open-space",
    "GT-14.1",
    "Gain your engine strength in days. With none, you are out.",
    begin,
)
OPEN_SPACE_WITH_METEORS: Final = Adventure(
    "open-space-with-meteors",
    "GX-2.9",
    "Gain your engine strength in days, and then face meteors.",
    begin,
)
