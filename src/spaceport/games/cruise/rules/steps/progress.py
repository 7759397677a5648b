"""The progress track and the company goals."""

from dataclasses import dataclass

from spaceport.games.cruise.components.basics import Perk
from spaceport.games.cruise.components.board import YEAR_SIZES
from spaceport.games.cruise.components.tiles import GOAL_TILES, GOALS
from spaceport.games.cruise.rules import events
from spaceport.games.cruise.rules.names import GOAL
from spaceport.games.cruise.rules.scoring import LAST_YEAR
from spaceport.games.cruise.rules.steps.gains import Funding
from spaceport.games.cruise.rules.tallies import tally
from spaceport.games.cruise.state import State, Step


def year_is_full(state: State, year: int) -> bool:
    return len(state.cubes[year]) >= YEAR_SIZES[len(state.players)][year]


def add_cube(state: State, seat: int) -> None:
    """GC-26.1"""
    year = next((year for year in range(LAST_YEAR) if not year_is_full(state, year)), LAST_YEAR)
    state.cubes[year] += (seat,)
    state.turn.cube_added = True
    events.CUBE_ADDED.emit(state, seat, year + 1)
    if state.has_perk(seat, Perk.CUBE_FUNDING):
        state.push(Funding(seat, 1))


@dataclass(slots=True)
class CheckGoals(Step):
    """Step 3 of a turn (GC-24.2 to GC-24.7)."""

    def run(self, state: State) -> None:
        me = state.players[self.seat]
        for index, goal in enumerate(GOAL_TILES[state.layout.goal_tile]):
            if index in me.goals:
                continue
            levels, level = GOALS[goal].levels, state.goal_levels[index]
            if tally(state, self.seat, goal) >= levels[level]:
                me.goals += (index,)
                state.goal_levels[index] = min(level + 1, len(levels) - 1)
                events.GOAL_ACCOMPLISHED.emit(state, self.seat, GOAL.numbers[goal])
                add_cube(state, self.seat)
