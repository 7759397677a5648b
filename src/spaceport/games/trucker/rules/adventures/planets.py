"""Planets (GT-15.1 to GT-15.5)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.moves import PASS, numbered
from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.adventures.rewards import pass_offer, profit, reward_offer
from spaceport.games.trucker.rules.effects.cargo import GainGoods
from spaceport.games.trucker.rules.effects.track import LoseDays
from spaceport.games.trucker.rules.events.flight import Landed, Passed
from spaceport.games.trucker.state import Ask, Decision, Prompt, State, Step
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count

_LAND: Final = numbered("land", 4)


def begin(state: State) -> None:
    state.push(*[Ask(seat, ChoosePlanet()) for seat in state.facing_card()], LoadAndLeave())


@dataclass(slots=True)
class ChoosePlanet(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        taken = [player.planet for player in state.players]
        return [*[_LAND[at] for at in range(len(state.card.goods)) if at not in taken], PASS]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == PASS:
            free = len(self.options(state, seat)) > 1
            reason = "flew past the planets" if free else "found every planet taken"
            state.new_events.append(Passed(seat, reason, "GT-15.2"))
        else:
            state.players[seat].planet = move.args[0]
            state.new_events.append(Landed(seat, move.args[0] + 1))

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"A planet takes one ship, and landing costs {count(state.card.days, 'day')}."
        return Prompt("land", "GT-15.2", "Land on a planet?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move == PASS:
            return pass_offer("Fly past")
        planet = move.args[0]
        return reward_offer(
            state, seat, move, f"Land on planet {planet + 1}", state.card.goods[planet]
        )

    def suggest(self, state: State, seat: int) -> Move:
        def gain(move: Move) -> float:
            return profit(state, seat, state.card.goods[move.args[0]]) if move.args else 0.0

        return max(state.players[seat].choices, key=gain)


@dataclass(slots=True)
class LoadAndLeave(Step):
    """Loading goes in flight order, and then the rearmost loses the days first."""

    def run(self, state: State) -> None:
        loads: list[Step] = []
        delays: list[Step] = []
        for seat in state.facing_card():
            planet = state.players[seat].planet
            if planet is not None:
                loads.append(GainGoods(seat, state.card.goods[planet]))
                delays.insert(0, LoseDays(seat, state.card.days))
        state.push(*loads, *delays)


PLANETS: Final = Adventure(
    "planets",
    "GT-15.1",
    "Land on a free planet and load its goods, at a cost in days.",
    begin,
)
