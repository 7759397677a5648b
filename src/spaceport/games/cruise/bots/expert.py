"""The expert opponent: it plays its best turns on in several deals, with its rivals' replies."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.beam import Evaluator, SearchPath, best_first
from spaceport.games.cruise.bots.deals import QUICK, Effort, Stage, compared
from spaceport.games.cruise.bots.evaluators import NetworkEvaluator
from spaceport.games.cruise.bots.futures import follow
from spaceport.games.cruise.bots.planner import PlanningBot
from spaceport.games.cruise.bots.search import Search, SearchLimits
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.board import ACQUIRE_BLUEPRINTS, AREAS, RING_SIZE
from spaceport.games.cruise.rules import legality
from spaceport.games.cruise.rules.moves import ACT, RENT, RESET, SCRAP
from spaceport.games.cruise.rules.steps.flight import AdvanceShips
from spaceport.games.cruise.rules.steps.workers import ChooseMainOption
from spaceport.games.cruise.state import JUMPS, SETUP, State

EFFORT: Final = Effort(
    at_turn_start=(Stage(10, 6, 1, 1), Stage(6, 5, 1, 2), Stage(4, 4, 2, 3), Stage(2, 2.5, 3, 4)),
    within_turn=(Stage(6, 5, 1, 1), Stage(3, 3, 2, 3)),
)


class ExpertBot(PlanningBot):
    limits = SearchLimits(pairs=14, width=3, outcomes=2, areas=3)

    def evaluator(self, state: State, seat: int) -> Evaluator:
        """Its values are plain leads, so games that end sooner or later can be compared."""
        return NetworkEvaluator(network.shipped(), rival_weight=1)

    def paths(self, state: State, seat: int) -> list[SearchPath]:
        paths = super().paths(state, seat)
        if not paths or state.phase in (SETUP, JUMPS):
            return paths
        own, plain = self.search(state, seat, QUICK), self.evaluator(state, seat)
        for opening in _borrowings(state) + _resets(state, paths[0]):
            paths += _beginning_with(opening, state, own)
        return compared(best_first(paths), state, own, plain, EFFORT)


def _borrowings(state: State) -> list[tuple[Move, ...]]:
    """A borrowed technology lasts for the turn, so it is tried at the start."""
    if not isinstance(state.steps[-1], AdvanceShips | ChooseMainOption):
        return []
    rents = [RENT.of[area] for area in range(RING_SIZE, len(AREAS))]
    return [(rent,) for rent in rents if legality.is_legal(state, rent)]


def _resets(state: State, best: SearchPath) -> list[tuple[Move, ...]]:
    """If the best turn takes blueprints: the same, with a whole new offer first."""
    acquire = ACT.of[ACQUIRE_BLUEPRINTS]
    if acquire not in best.moves:
        return []
    scraps = [SCRAP.of[blueprint] for blueprint in state.offer if blueprint != NONE]
    return [(*best.moves[: best.moves.index(acquire)], RESET, *scraps)]


def _beginning_with(opening: tuple[Move, ...], state: State, search: Search) -> list[SearchPath]:
    opened = state.copy()
    paths = search.turns(opened)[:1] if follow(opened, search.seat, opening) else []
    for path in paths:
        path.moves = opening + path.moves
    return paths
