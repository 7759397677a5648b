"""The medium and hard opponents: they search their whole turn with the learned evaluation."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from spaceport.bots.base import Bot, Plan
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.foresight import reconsidered
from spaceport.games.cruise.bots.judges import Learned
from spaceport.games.cruise.bots.lines import Judge, Line, answer_for_rivals
from spaceport.games.cruise.bots.search import Effort, Search
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.referee import legality, playing
from spaceport.games.cruise.state import State


@contextmanager
def no_collector() -> Iterator[None]:
    """A search makes no cycles, and looking for them would take a quarter of its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Planner(Bot):
    """It follows its plan for the turn until it sees something that it did not expect."""

    effort: Effort

    def judge(self, state: State, seat: int) -> Judge:
        return Learned(network.shipped())

    def lines(self, state: State, seat: int) -> list[Line]:
        """Ways to play the rest of the turn, the best first. Their worths differ by VP of lead."""
        return Search(self.judge(state, seat), seat, self.effort).turns(state)

    @no_collector()
    def decide(self, game: Game, seat: int) -> Move:
        assert isinstance(game, CruiseGame)
        state = game.state
        planned = self.plan.get(_sight(state, seat))
        if planned and legality.is_legal(state, planned):
            return planned
        for line in self.lines(state, seat):
            if legality.is_legal(state, line.moves[0]):
                self.plan = _cues(state, seat, line.moves)
                return line.moves[0]
        return EasyBot().decide(game, seat)


def _cues(state: State, seat: int, moves: tuple[Move, ...]) -> Plan:
    trial, plan = state.copy(), {}
    for move in moves:
        plan[_sight(trial, seat)] = move
        playing.play(trial, move)
        answer_for_rivals(trial, seat)
    return plan


def _sight(state: State, seat: int) -> str:
    displays = (state.offer, state.agendas, state.cockpit_bays, state.cruises, state.aside)
    return repr((state.steps, state.turn, state.players[seat], state.areas, state.cubes, displays))


class MediumBot(Planner):
    effort = Effort(pairs=6, width=1, outcomes=1, areas=2)


class HardBot(Planner):
    effort = Effort(pairs=24, width=2, outcomes=2, areas=3)
    next_effort = Effort(pairs=5, width=1, outcomes=1, areas=1)
    heats = (9, 4, 2)

    def lines(self, state: State, seat: int) -> list[Line]:
        lines = super().lines(state, seat)
        if state.turn.seat != seat or not state.turn.free_moves:
            return lines
        search = Search(self.judge(state, seat), seat, self.next_effort)
        return reconsidered(lines, search, self.heats)
