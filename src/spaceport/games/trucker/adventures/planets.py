"""Planets (GT-15.1 to GT-15.5)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.adventures.rewards import passing, profit, trade
from spaceport.games.trucker.box.cards import Card
from spaceport.games.trucker.box.tiles import blocks
from spaceport.games.trucker.display.words import count
from spaceport.games.trucker.events.space import Landed, Passed
from spaceport.games.trucker.moves import PASS, numbered
from spaceport.games.trucker.state import Ask, Decision, Prompt, State, Step
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.cargo import GainGoods
from spaceport.games.trucker.voyage.track import LoseDays

_LAND: Final = numbered("land", 4)


def begin(state: State) -> None:
    state.then(*[Ask(seat, Land()) for seat in state.present()], LoadAndLeave())


@dataclass(slots=True)
class Land(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        taken = [player.planet for player in state.players]
        return [*[_LAND[at] for at in range(len(state.card.goods)) if at not in taken], PASS]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == PASS:
            free = len(self.options(state, seat)) > 1
            reason = "flew past the planets" if free else "found every planet taken"
            state.news.append(Passed(seat, reason, "GT-15.2"))
        else:
            state.players[seat].planet = move.args[0]
            state.news.append(Landed(seat, move.args[0] + 1))

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"A planet takes one ship, and landing costs {count(state.card.days, 'day')}."
        return Prompt("land", "GT-15.2", "Land on a planet?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move == PASS:
            return passing("Fly past")
        planet = move.args[0]
        return trade(state, seat, move, f"Land on planet {planet + 1}", state.card.goods[planet])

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
        for seat in state.present():
            planet = state.players[seat].planet
            if planet is not None:
                loads.append(GainGoods(seat, state.card.goods[planet]))
                delays.insert(0, LoseDays(seat, state.card.days))
        state.then(*loads, *delays)


def _planets(level: int, goods: str, days: int) -> Card:
    return Card(level, days, goods=tuple(blocks(planet) for planet in goods.split()))


PLANETS: Final = Adventure(
    "planets",
    "GT-15.1",
    "Land on a free planet and load its goods, at a cost in days.",
    begin,
    {
        8: _planets(1, "rr rbb y", 2),
        9: _planets(1, "gg y bbb", 2),
        10: _planets(1, "ygbb yy", 3),
        11: _planets(1, "rgbbb ryb rbbb rg", 3),
        28: _planets(2, "ry ygb gg y", 2),
        29: _planets(2, "rr gggg", 3),
        30: _planets(2, "gggg yy bbb", 3),
        31: _planets(2, "rrry rrgg rbbbb", 4),
        48: _planets(3, "gbbbb yb", 1),
        49: _planets(3, "ryb rgbb rbbbb", 2),
        50: _planets(3, "rrr yyy ggg bbb", 3),
        51: _planets(3, "yyyyy ryy rr", 5),
        82: _planets(4, "rrrr yyyyg gggbbb", 4),
        83: _planets(4, "rryy ryyg ygggb ggbb", 3),
        84: _planets(4, "rrrryy rryyy yyyyg", 6),
    },
)
