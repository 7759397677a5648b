"""The Combat Zone (GT-18)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.games.trucker.adventures.penalties import Suffer, penalty_of, penalty_text, plead
from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.box.cards import DAYS, FIRE, GOODS, Card, Penalty, volley
from spaceport.games.trucker.events.space import CardIgnored, Weakest
from spaceport.games.trucker.ships.strength import CANNONS, CREW, ENGINES, Effort, strength, utmost
from spaceport.games.trucker.state import Ask, Beat, State, Step
from spaceport.games.trucker.voyage.power import Declare

_SAFE: Final = 1000
_DOOMED: Final = 0


def begin(state: State) -> None:
    if len(state.present()) < 2:
        state.news.append(CardIgnored(NOBODY, "GT-18.8"))
    else:
        state.then(Line(0))


@dataclass(slots=True)
class Line(Step):
    index: int

    def run(self, state: State) -> None:
        state.line = self.index
        if self.index + 1 < len(state.card.penalties):
            state.then(Beat(), Line(self.index + 1))
        measure, flying = penalty_of(state).measure, state.present()
        for seat in flying:
            player = state.players[seat]
            player.declared = 2 * player.ship.crew() if measure == CREW else None
        asked = [] if measure == CREW else [Ask(seat, Compare(measure)) for seat in flying]
        state.then(*asked, Penalise())


@dataclass(slots=True)
class Penalise(Step):
    def run(self, state: State) -> None:
        weakest = min(state.present(), key=lambda seat: state.players[seat].declared or 0)
        state.news.append(Weakest(weakest, penalty_of(state).measure, "GT-18.4"))
        plead(state, weakest, (Suffer(weakest),))


@dataclass(slots=True)
class Compare(Declare):
    def merit(self, state: State, seat: int, effort: Effort) -> int:
        """A tie goes against whoever is ahead."""
        flying, halves = state.present(), effort.halves
        place = flying.index(seat)
        ahead = [state.players[other].declared or 0 for other in flying[:place]]
        behind = [state.players[other].ship for other in flying[place + 1 :]]
        if any(figure <= halves for figure in ahead):
            return _SAFE
        if any(utmost(ship, self.measure) < halves for ship in behind):
            return _SAFE
        return halves if any(strength(ship, self.measure) < halves for ship in behind) else _DOOMED

    def escapes(self, merit: int) -> bool:
        return merit == _SAFE

    def question(self, state: State, seat: int) -> tuple[str, str]:
        loss = penalty_text(state.card, penalty_of(state))
        text = f"Whoever has the weakest will {loss}. Power any double {self.measure}?"
        return f"Combat Zone: {self.measure}", text

    def consequence(self, state: State, seat: int, effort: Effort) -> str:
        merit = self.merit(state, seat, effort)
        if merit == _DOOMED:
            return f"You will be the weakest, and {penalty_text(state.card, penalty_of(state))}."
        return "You are safe." if merit == _SAFE else "Safe unless those behind you spend cells."


def _zone(level: int, first: Penalty, second: Penalty, measure: str, fire: str) -> Card:
    return Card(level, threats=volley(fire), penalties=(first, second, Penalty(measure, FIRE)))


COMBAT_ZONE: Final = Adventure(
    "combat-zone",
    "GT-18.1",
    "On each line the weakest suffers; in a tie, the one ahead.",
    begin,
    {
        19: _zone(1, Penalty(CREW, DAYS, 3), Penalty(ENGINES, CREW, 2), CANNONS, "bB"),
        39: _zone(2, Penalty(CANNONS, DAYS, 4), Penalty(ENGINES, GOODS, 3), CREW, "rlfB"),
        59: _zone(3, Penalty(CREW, GOODS, 4), Penalty(CANNONS, CREW, 4), ENGINES, "rlffBB"),
        91: _zone(4, Penalty(ENGINES, DAYS, 5), Penalty(CREW, GOODS, 5), CANNONS, "rlfFLRBB"),
    },
)
