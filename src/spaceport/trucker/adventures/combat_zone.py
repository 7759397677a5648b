"""The Combat Zone (GT-18)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.trucker.adventures.penalties import penalty_text, suffer
from spaceport.trucker.cards import Penalty
from spaceport.trucker.events.space import CardIgnored, Weakest
from spaceport.trucker.power import Declare
from spaceport.trucker.state import Ask, Beat, State, Step
from spaceport.trucker.strength import CREW, Effort, strength, utmost

_SAFE: Final = 1000
_DOOMED: Final = 0


def begin(state: State) -> None:
    if len(state.flying()) < 2:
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
        measure, flying = _penalty(state).measure, state.flying()
        for seat in flying:
            player = state.players[seat]
            player.declared = 2 * player.ship.crew() if measure == CREW else None
        asked = [] if measure == CREW else [Ask(seat, Compare(measure)) for seat in flying]
        state.then(*asked, Penalise())


@dataclass(slots=True)
class Penalise(Step):
    def run(self, state: State) -> None:
        weakest = min(state.flying(), key=lambda seat: state.players[seat].declared or 0)
        state.news.append(Weakest(weakest, _penalty(state).measure, "GT-18.4"))
        suffer(state, weakest, _penalty(state))


@dataclass(slots=True)
class Compare(Declare):
    def merit(self, state: State, seat: int, effort: Effort) -> int:
        """A tie goes against whoever is ahead."""
        flying, halves = state.flying(), effort.halves
        place = flying.index(seat)
        ahead = [state.players[other].declared or 0 for other in flying[:place]]
        behind = [state.players[other].ship for other in flying[place + 1 :]]
        if any(figure <= halves for figure in ahead):
            return _SAFE
        if any(utmost(ship, self.measure) < halves for ship in behind):
            return _SAFE
        return halves if any(strength(ship, self.measure) < halves for ship in behind) else _DOOMED

    def question(self, state: State, seat: int) -> tuple[str, str]:
        loss = penalty_text(state.card, _penalty(state))
        text = f"Whoever has the weakest will {loss}. Power any double {self.measure}?"
        return f"Combat Zone: {self.measure}", text

    def consequence(self, state: State, seat: int, effort: Effort) -> str:
        merit = self.merit(state, seat, effort)
        if merit == _DOOMED:
            return f"You will be the weakest, and {penalty_text(state.card, _penalty(state))}."
        return "You are safe." if merit == _SAFE else "Safe unless those behind you spend cells."


def _penalty(state: State) -> Penalty:
    return state.card.penalties[state.line or 0]
