"""Searching a whole turn: ships, cards, the worker and both its actions."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.bots.branches import EVERY_AREA, branches, cards_for, free_moves
from spaceport.games.cruise.bots.lines import Beam, Judge, Line, best_first, is_at_rest
from spaceport.games.cruise.bots.pairs import Start, likeliest_pairs
from spaceport.games.cruise.moves import ACT, DONE, END, LAUNCH
from spaceport.games.cruise.referee import legality, playing
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.investing import develop
from spaceport.games.cruise.steps.launch import is_plainly_too_dear
from spaceport.games.cruise.steps.turns import EndTurn
from spaceport.games.cruise.steps.workers import ChooseAction, MainOption

IDLENESS: Final = 1.0
"""VP held against an action left unused, so that an evaluation's noise never wastes one."""
WORTH_THE_TROUBLE: Final = 0.2
"""VP that a free move must gain."""


@dataclass(frozen=True)
class Effort:
    """How much a search looks at. Nothing in it depends on the clock."""

    pairs: int
    """Pairs of actions tried in full."""
    width: int
    """Lines kept at each choice within an action."""
    outcomes: int
    """Results kept of each action, launch or flight."""
    areas: int
    """Places considered for a development."""


class Search:
    def __init__(self, judge: Judge, seat: int, effort: Effort) -> None:
        self.beam: Final = Beam(judge, seat, effort.width)
        self.seat: Final = seat
        self.effort: Final = effort
        self.turn = 0

    def turns(self, state: State) -> list[Line]:
        """Ways to play on to the end of the turn, by the lead that they promise, the best first.

        There are none if only moves that it does not consider could get past the decision.
        """
        root = Line(state)
        self.turn = state.players[self.seat].turns
        self.beam.weigh([root])
        if isinstance(state.steps[-1], EndTurn):
            lines = [self._improved(root)]
            lines[0].moves += (END,)
        elif is_at_rest(state):
            lines = self._finished([root], self.effort.pairs)
        else:
            lines = self._each(root, branches(state, EVERY_AREA))
            lines = self._finished(best_first(lines), self.effort.pairs)
        if lines:
            leads = self.beam.judge.leads([line.state for line in lines], self.seat)
            for line, lead in zip(lines, leads, strict=True):
                line.worth = lead - IDLENESS * _unused_actions(line.state)
        return best_first(lines)

    def _each(self, line: Line, moves: list[Move]) -> list[Line]:
        found = self.beam.follow([(line, move) for move in moves], self.effort.outcomes)
        return [each for lines in found for each in lines]

    def _finished(self, lines: list[Line], pairs: int) -> list[Line]:
        """The lines that have ended the turn, and the best of the others played on."""
        ended = [line for line in lines if not self._goes_on(line.state)]
        going = best_first([line for line in lines if self._goes_on(line.state)])
        for line in going[: self.effort.outcomes]:
            if isinstance(line.state.steps[-1], MainOption):
                ended += self._main_options(self._improved(line), pairs)
            else:
                ended += self._actions([line], pairs)
            pairs = max(1, pairs // 3)
        return ended

    def _goes_on(self, state: State) -> bool:
        if not state.steps or state.steps[-1].seat != self.seat:
            return False
        return isinstance(state.steps[-1], (MainOption, ChooseAction)) and self._is_this_turn(state)

    def _is_this_turn(self, state: State) -> bool:
        return self.turn == state.players[self.seat].turns

    def _improved(self, line: Line) -> Line:
        """With the free moves that do good by themselves."""
        while better := best_first(self._each(line, free_moves(line.state))):
            if better[0].worth < line.worth + WORTH_THE_TROUBLE:
                break
            line = better[0]
        return line

    def _main_options(self, line: Line, pairs: int) -> list[Line]:
        state = line.state
        self._rank_areas(state)
        moves = [
            move
            for move in playing.current(state).options(state)
            if not (
                move.verb == LAUNCH.word and is_plainly_too_dear(state, self.seat, move.args[0])
            )
        ]
        lines = self._each(line, moves)
        starts = [each for each in lines if self._goes_on(each.state)]
        return [each for each in lines if each not in starts] + self._actions(starts, pairs)

    def _rank_areas(self, state: State) -> None:
        built = state.players[self.seat].built
        areas = [area for area in EVERY_AREA if self.seat not in state.areas[area]]
        if min(built) == 3:
            return
        trials = [state.copy() for _ in areas]
        for trial, area in zip(trials, areas, strict=True):
            develop(trial, self.seat, built.index(min(built)), area)
        worths = self.beam.judge.worths(trials, self.seat)
        ranked = sorted(zip(worths, areas, strict=True), reverse=True)
        self.beam.areas = [area for _, area in ranked[: self.effort.areas]]

    def _actions(self, lines: list[Line], pairs: int) -> list[Line]:
        """Tries every action once, and then the pairs that promise most."""
        asides = [each for line in lines for each in self._each(line, self._asides(line.state))]
        ended = [line for line in asides if not self._goes_on(line.state)]
        starts = [Start(line) for line in lines + asides if self._goes_on(line.state)]
        cheapest = {
            action: start
            for _, _, action, start in sorted(
                (start.line.worth - fee, -place, action, start)
                for place, start in enumerate(starts)
                for action, fee in start.fees.items()
            )
        }
        self._try_firsts([(start, action) for action, start in cheapest.items()])
        chosen = likeliest_pairs(starts, cheapest)[:pairs]
        self._try_firsts([(start, first) for start, first, _ in chosen])
        seconds = [
            (line, ACT.of[second])
            for start, first, second in chosen
            for line in start.results[first]
            if second >= 0 and _may_act(line.state, second)
        ]
        firsts = [line for start in starts for found in start.results.values() for line in found]
        halfway = best_first([line for line in firsts if self._goes_on(line.state)])
        seconds += [(line, move) for line in halfway[:3] for move in self._asides(line.state)]
        seconds += [(line, DONE) for line in halfway[:1] or best_first(lines)[:1]]
        results = [
            each for found in self.beam.follow(seconds, self.effort.outcomes) for each in found
        ]
        ended += [line for line in firsts if not self._goes_on(line.state)]
        return ended + self._finished(results, 2)

    def _try_firsts(self, wanted: list[tuple[Start, int]]) -> None:
        new = [
            (start, action)
            for start, action in dict.fromkeys(wanted)
            if action not in start.results
        ]
        found = self.beam.follow(
            [(start.line, ACT.of[action]) for start, action in new], self.effort.outcomes
        )
        for (start, action), lines in zip(new, found, strict=True):
            start.results[action] = lines

    def _asides(self, state: State) -> list[Move]:
        """What a card or an ability offers in place of an action."""
        step = state.steps[-1]
        assert isinstance(step, ChooseAction)
        moves = [move for move in step.alternatives(state) if move is not DONE]
        moves += cards_for(state, self.seat, step.moments(state))
        return [move for move in moves if legality.is_legal(state, move)]


def _may_act(state: State, action: int) -> bool:
    step = state.steps[-1]
    return (
        isinstance(step, ChooseAction)
        and step.left(state) > 0
        and step.allows(state, ACT.of[action])
    )


def _unused_actions(state: State) -> int:
    turn = state.turn
    if turn.meeting:
        return 1 - turn.actions_done
    return 2 - turn.actions_done if turn.location >= 0 else 0
