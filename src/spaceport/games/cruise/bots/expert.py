"""The expert opponent: it plays its best turns on in several deals, with its rivals' replies."""

from itertools import groupby
from statistics import fmean
from typing import Final, NamedTuple

from spaceport.core.moves import Move
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.beam import Evaluator, SearchPath, best_first
from spaceport.games.cruise.bots.evaluators import NetworkEvaluator
from spaceport.games.cruise.bots.futures import Future, follow
from spaceport.games.cruise.bots.later_turns import LATER_TURN_WEIGHT, best_varied
from spaceport.games.cruise.bots.planner import PlanningBot
from spaceport.games.cruise.bots.search import Search, SearchLimits
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.board import ACQUIRE_BLUEPRINTS, AREAS, RING_SIZE
from spaceport.games.cruise.rules import legality
from spaceport.games.cruise.rules.moves import ACT, RENT, RESET, SCRAP
from spaceport.games.cruise.rules.steps.flight import AdvanceShips
from spaceport.games.cruise.rules.steps.workers import ChooseMainOption
from spaceport.games.cruise.state import JUMPS, SETUP, State

QUICK: Final = SearchLimits(pairs=3, width=2, outcomes=1, areas=1)
REPLY: Final = SearchLimits(pairs=3, width=1, outcomes=1, areas=1)


class Stage(NamedTuple):
    """The best turns so far are each played on, in several deals."""

    turns: int
    deficit: float
    """A turn that is more VP behind the best one is dropped."""
    deals: int
    rounds: int


AT_TURN_START: Final = (
    Stage(10, 6, 1, 1),
    Stage(6, 5, 1, 2),
    Stage(4, 4, 2, 3),
    Stage(2, 2.5, 3, 4),
)
WITHIN_TURN: Final = (Stage(6, 5, 1, 1), Stage(3, 3, 2, 3))
OUT_OF_TURN: Final = (Stage(3, 1.5, 1, 2),)
DEALS_WEIGHT: Final = 0.8
"""The deals' share of a turn's value. It is below 1 because rivals may reply otherwise."""


class Line:
    """One turn, played on in one deal. Its value moves towards the lead after each round."""

    def __init__(self, future: Future, moves: tuple[Move, ...]) -> None:
        self.future, self.state, self.rounds = future, future.after(moves), 0
        self.first = self.value = future.lead(self.state)

    def play_on(self, rounds: int) -> None:
        while self.state.steps and self.rounds < rounds:
            self.state = self.future.after_next_turn(self.state)
            self.rounds += 1
            weight = LATER_TURN_WEIGHT if self.state.steps else 1
            self.value += weight * (self.future.lead(self.state) - self.value)

    def worth(self) -> float:
        return self.first + DEALS_WEIGHT * (self.value - self.first)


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
        searches = [Search(plain, each, REPLY) for each in range(len(state.players))]
        searches[seat] = own
        return _compared(best_first(paths), state, seat, searches)


def _compared(
    paths: list[SearchPath], state: State, seat: int, searches: list[Search]
) -> list[SearchPath]:
    stages = _stages(state, seat)
    seeds = [f"{state.chance.seed} {deal}" for deal in range(stages[-1].deals)]
    futures = [Future(state, seat, searches, seed) for seed in seeds]
    # Turns of exactly equal value are assumed to reach the same position.
    kept = [next(equal) for _, equal in groupby(paths, lambda path: path.value)]
    lines: dict[SearchPath, list[Line]] = {path: [] for path in kept}
    for stage in stages:
        kept = best_varied(kept, stage.turns, stage.deficit, 3 if stages is OUT_OF_TURN else 2)
        if len(kept) == 1:
            break
        for path in kept:
            begun = lines[path]
            begun += [Line(future, path.moves) for future in futures[len(begun) : stage.deals]]
            for line in begun:
                line.play_on(stage.rounds)
            path.value = fmean(line.worth() for line in begun)
        kept = best_first(kept)
    return kept + [path for path in paths if path not in kept]


def _stages(state: State, seat: int) -> tuple[Stage, ...]:
    if state.turn.seat != seat:
        return OUT_OF_TURN
    is_early = any(isinstance(step, ChooseMainOption) for step in state.steps)
    return AT_TURN_START if is_early else WITHIN_TURN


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
