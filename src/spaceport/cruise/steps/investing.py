"""The actions Build a Development and Hire an Expert Worker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.cruise import events
from spaceport.cruise.components.basics import FOOD, OXYGEN, Goods, Perk, only
from spaceport.cruise.components.board import (
    AREAS,
    BROWN_TOKENS,
    BUILD_DEVELOPMENT,
    DEVELOPMENT_COSTS,
    DEVELOPMENT_EXPERT,
    HIRE_EXPERT,
    TOWER_EXPERT,
)
from spaceport.cruise.costs import Cost, action_cost
from spaceport.cruise.moves import DEVELOP, HIRE
from spaceport.cruise.network import technology_perk
from spaceport.cruise.state import Player, State
from spaceport.cruise.steps.base import Action, Refusal
from spaceport.cruise.steps.gains import Funding, come_home, gain

ROW_LENGTH: Final = len(DEVELOPMENT_COSTS)
DEVELOPMENTS: Final = tuple(DEVELOP(row, area) for row in range(3) for area in range(len(AREAS)))

_ROW_EMPTY: Final = Refusal("That row has no development left.", "GC-14.1")
_THERE_ALREADY: Final = Refusal("You have a development there already.", "GC-14.6")
_HIRED: Final = Refusal("You have hired that expert already.", "GC-15.1")


def develop(state: State, seat: int, row: int, area: int, *, per_neighbour: int = 0) -> None:
    me = state.players[seat]
    neighbours = len(state.areas[area])
    me.built[row] += 1
    me.perks |= technology_perk(state, area)
    state.areas[area] += (seat,)
    events.DEVELOPMENT_BUILT.tell(state, seat, row, area)
    reputation = neighbours * per_neighbour if neighbours else 1  # GC-14.7
    gain(state, seat, Goods(reputation=reputation), events.BUILDING)


@dataclass(slots=True)
class BuildDevelopment(Action):
    def tile(self) -> int:
        return BUILD_DEVELOPMENT

    def choices(self, state: State) -> Sequence[Move]:
        return DEVELOPMENTS

    def obstacle(self, state: State, move: Move) -> Refusal | None:
        row, area = move.args
        if state.players[self.seat].built[row] == ROW_LENGTH:
            return _ROW_EMPTY
        return _THERE_ALREADY if self.seat in state.areas[area] else None

    def cost(self, state: State, move: Move) -> Cost:
        row = move.args[0]
        printed = DEVELOPMENT_COSTS[state.players[self.seat].built[row]]
        due = action_cost(state, self.terms.cost(printed))
        return Cost(resources=only(row, due.money), swaps=due.money, thrifty=due.thrifty)

    def viable(self, state: State, spent: int) -> Iterator[Move]:
        for row, built in enumerate(state.players[self.seat].built):
            moves = DEVELOPMENTS[row * len(AREAS) : (row + 1) * len(AREAS)]
            if built < ROW_LENGTH and self.can_pay(state, moves[0], spent):
                yield from (move for move in moves if self.obstacle(state, move) is None)

    def perform(self, state: State, move: Move) -> None:
        rewarded = bool(self.terms.perks & Perk.REPUTATION_PER_NEIGHBOUR)
        develop(state, self.seat, move.args[0], move.args[1], per_neighbour=rewarded)

    def moments(self, state: State) -> int:
        # Its cards also work on the gray token's development (GC-30.6).
        return 1 << BUILD_DEVELOPMENT


def hiring_cost(me: Player, expert: int) -> int:
    """GC-15.2, GC-15.3"""
    if expert == TOWER_EXPERT:
        return 3 * sum(token >= BROWN_TOKENS for token in me.tower)
    return 2 * (2 * ROW_LENGTH - me.built[FOOD] - me.built[OXYGEN])


@dataclass(slots=True)
class HireExpert(Action):
    def tile(self) -> int:
        return HIRE_EXPERT

    def choices(self, state: State) -> Sequence[Move]:
        return HIRE.of[TOWER_EXPERT], HIRE.of[DEVELOPMENT_EXPERT]

    def obstacle(self, state: State, move: Move) -> Refusal | None:
        return _HIRED if move.args[0] in state.players[self.seat].hired else None

    def cost(self, state: State, move: Move) -> Cost:
        printed = hiring_cost(state.players[self.seat], move.args[0])
        return action_cost(state, self.terms.cost(printed))

    def perform(self, state: State, move: Move) -> None:
        state.players[self.seat].hired += move.args
        events.EXPERT_HIRED.tell(state, self.seat, move.args[0])
        state.push(Funding(self.seat, come_home(state, self.seat, expert=True)))
