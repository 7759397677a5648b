"""Ranks the best turns again, by playing each on in imagined deals."""

from itertools import groupby
from statistics import fmean
from typing import Final, NamedTuple

from spaceport.core.moves import Move
from spaceport.games.cruise.bots.beam import Evaluator, SearchPath, best_first
from spaceport.games.cruise.bots.futures import Future
from spaceport.games.cruise.bots.later_turns import LATER_TURN_WEIGHT, best_varied
from spaceport.games.cruise.bots.search import Search, SearchLimits
from spaceport.games.cruise.rules.steps.workers import ChooseMainOption
from spaceport.games.cruise.state import State

QUICK: Final = SearchLimits(pairs=3, width=2, outcomes=1, areas=1)
REPLY: Final = SearchLimits(pairs=3, width=1, outcomes=1, areas=1)


class Stage(NamedTuple):
    """The best turns so far are each played on, in several deals."""

    turns: int
    deficit: float
    """A turn that is more VP behind the best one is dropped."""
    deals: int
    rounds: int


class Effort(NamedTuple):
    at_turn_start: tuple[Stage, ...]
    within_turn: tuple[Stage, ...]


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


def compared(
    paths: list[SearchPath], state: State, own: Search, plain: Evaluator, effort: Effort
) -> list[SearchPath]:
    """The paths in a new order. The rivals reply by the `plain` evaluation."""
    seat, stages = own.seat, _stages(state, own.seat, effort)
    searches = [Search(plain, each, REPLY) for each in range(len(state.players))]
    searches[seat] = own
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
    dropped = [path for path in paths if path not in kept]
    for path in dropped:
        path.value = min(path.value, kept[-1].value)
    return kept + dropped


def _stages(state: State, seat: int, effort: Effort) -> tuple[Stage, ...]:
    if state.turn.seat != seat:
        return OUT_OF_TURN
    is_early = any(isinstance(step, ChooseMainOption) for step in state.steps)
    return effort.at_turn_start if is_early else effort.within_turn
