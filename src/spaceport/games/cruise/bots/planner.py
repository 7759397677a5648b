"""The opponents that search their whole turn with the learned evaluation."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from spaceport.bots.base import Bot, Plan
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.beam import Evaluator, SearchPath, answer_for_rivals, best_first
from spaceport.games.cruise.bots.characters import taste_of
from spaceport.games.cruise.bots.deals import QUICK, Effort, Stage, compared
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.evaluators import (
    RIVAL_WEIGHT,
    BlendedEvaluator,
    HeuristicEvaluator,
    NetworkEvaluator,
    TasteEvaluator,
)
from spaceport.games.cruise.bots.later_turns import rerank
from spaceport.games.cruise.bots.search import Search, SearchLimits
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.rules import legality, loop
from spaceport.games.cruise.rules.moves import read
from spaceport.games.cruise.state import JUMPS, SETUP, State


@contextmanager
def gc_disabled() -> Iterator[None]:
    """A search makes no reference cycles, and collecting would take a quarter of its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class PlanningBot(Bot):
    """It follows its plan for the turn until it sees something that it did not expect."""

    limits: SearchLimits

    def evaluator(self, state: State, seat: int) -> Evaluator:
        return NetworkEvaluator(network.shipped())

    def search(self, state: State, seat: int, limits: SearchLimits) -> Search:
        evaluator, taste = self.evaluator(state, seat), taste_of(self.character, state)
        return Search(TasteEvaluator(evaluator, taste) if taste else evaluator, seat, limits)

    def paths(self, state: State, seat: int) -> list[SearchPath]:
        """Ways to play the rest of the turn, the best first. Values are in VP of lead."""
        return self.search(state, seat, self.limits).turns(state)

    @gc_disabled()
    def decide(self, game: Game, seat: int) -> Move:
        assert isinstance(game, CruiseGame)
        state = game.state
        remembered = self.plan.get(_plan_key(state, seat))
        # A plan from another process holds copies, and the rules tell moves by identity.
        planned = read(remembered.text) if remembered else None
        if planned and legality.is_legal(state, planned):
            return planned
        for path in self.paths(state, seat):
            if legality.is_legal(state, path.moves[0]):
                self.plan = _plan_for(state, seat, path.moves)
                return path.moves[0]
        return EasyBot().decide(game, seat)


def _plan_for(state: State, seat: int, moves: tuple[Move, ...]) -> Plan:
    trial, plan = state.copy(), {}
    for move in moves:
        plan[_plan_key(trial, seat)] = move
        loop.play(trial, move)
        answer_for_rivals(trial, seat)
    return plan


def _plan_key(state: State, seat: int) -> str:
    displays = (state.offer, state.agendas, state.cockpit_bays, state.cruises, state.set_aside)
    return repr((state.steps, state.turn, state.players[seat], state.areas, state.cubes, displays))


class SteadyBot(PlanningBot):
    limits = SearchLimits(pairs=3, width=1, outcomes=1, areas=1)
    heuristic_share = 0.78

    def evaluator(self, state: State, seat: int) -> Evaluator:
        learned = super().evaluator(state, seat)
        return BlendedEvaluator(learned, HeuristicEvaluator(state, seat), self.heuristic_share)


class MediumBot(PlanningBot):
    limits = SearchLimits(pairs=6, width=1, outcomes=1, areas=2)


class HardBot(PlanningBot):
    limits = SearchLimits(pairs=24, width=2, outcomes=2, areas=3)
    later_turn_limits = SearchLimits(pairs=5, width=1, outcomes=1, areas=1)
    beam_widths = (9, 4, 2)
    module_limits = SearchLimits(pairs=14, width=3, outcomes=2, areas=3)
    module_effort = Effort(
        at_turn_start=(Stage(9, 6, 1, 1), Stage(5, 4, 1, 2), Stage(3, 3, 2, 3)),
        within_turn=(Stage(5, 5, 1, 1), Stage(3, 3, 1, 2)),
    )
    """The evaluation knows modules less well, so with them more is played out."""

    def evaluator(self, state: State, seat: int) -> Evaluator:
        return NetworkEvaluator(network.shipped(), 1 if state.layout.modules else RIVAL_WEIGHT)

    def paths(self, state: State, seat: int) -> list[SearchPath]:
        if state.layout.modules:
            return self._paths_with_modules(state, seat)
        paths = super().paths(state, seat)
        if state.turn.seat != seat or not state.turn.free_moves:
            return paths
        return rerank(paths, self.search(state, seat, self.later_turn_limits), self.beam_widths)

    def _paths_with_modules(self, state: State, seat: int) -> list[SearchPath]:
        paths = self.search(state, seat, self.module_limits).turns(state)
        if not paths or state.phase in (SETUP, JUMPS):
            return paths
        own, plain = self.search(state, seat, QUICK), self.evaluator(state, seat)
        return compared(best_first(paths), state, own, plain, self.module_effort)
