"""Playing a turn on in an imagined deal, with the rivals' replies."""

from collections.abc import Sequence
from typing import Final

from spaceport.core.chance import Chance
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.beam import answer_for_rivals
from spaceport.games.cruise.bots.easy import GreedySearch
from spaceport.games.cruise.bots.heuristic import Heuristic
from spaceport.games.cruise.bots.search import Search
from spaceport.games.cruise.rules import legality, loop
from spaceport.games.cruise.rules.redeal import redeal
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.games.cruise.state import JUMPS, State

DOUBT: Final = 3
"""A rival may choose a turn that is up to this many VP worse than its best."""


class Future:
    """One deal. Turns are compared in it with the same luck and, if they can be, the same replies.

    `searches` has the search that plays for each seat.
    """

    def __init__(self, now: State, seat: int, searches: Sequence[Search], seed: str) -> None:
        self.start = redeal(now, seat, Chance(seed))
        self.seat, self.searches, self.seed = seat, searches, seed
        self.replies: dict[str, list[tuple[Move, ...]]] = {}
        """The rivals' turns that were searched, by when they were played and with which workers."""

    def after(self, moves: Sequence[Move]) -> State:
        """The end of a turn that begins with these moves, as far as this deal allows them."""
        state = self.start.copy()
        follow(state, self.seat, moves)
        if state.turn.seat != self.seat or turns_played(state) > turns_played(self.start):
            return state
        return self._until_end_of(state, state.players[self.seat].turns)

    def after_next_turn(self, state: State) -> State:
        """The end of the seat's next turn, or else of the game."""
        return self._until_end_of(state.copy(), state.players[self.seat].turns + 1)

    def lead(self, state: State) -> float:
        return self.searches[self.seat].beam.evaluator.leads([state], self.seat)[0]

    def _until_end_of(self, state: State, turn: int) -> State:
        while state.steps:
            step = state.steps[-1]
            if isinstance(step, EndTurn):
                mine = step.seat == self.seat and state.phase != JUMPS
                if mine and state.players[self.seat].turns >= turn:
                    break
                # So that a draw in one turn does not change the luck of the later ones.
                state.chance = Chance(f"{self.seed} {turns_played(state)}")
            if step.seat == self.seat or isinstance(step, EndTurn):
                follow(state, step.seat, self._searched(state, step.seat, doubt=0))
            else:
                state = self._after_reply(state, step.seat)
        return state

    def _after_reply(self, state: State, rival: int) -> State:
        """A known reply costs far less than a search, so the best that is still legal is played."""
        when = (rival, turns_played(state), state.phase, type(state.steps[-1]), len(state.steps))
        known = self.replies.setdefault(repr((when, state.players[rival].idle)), [])
        trials = [(state.copy(), moves) for moves in known]
        if ends := [trial for trial, moves in trials if follow(trial, rival, moves)]:
            values = self.searches[rival].beam.evaluator.values(ends, rival)
            return ends[values.index(max(values))]
        known.append(self._searched(state, rival, DOUBT * (state.phase != JUMPS)))
        follow(state, rival, known[-1])
        return state

    def _searched(self, state: State, seat: int, doubt: int) -> tuple[Move, ...]:
        paths = self.searches[seat].turns(state)
        for path in paths if doubt else ():
            chance = Chance(f"{self.seed} {turns_played(state)} {path.moves[0].text}")
            path.value += doubt * chance.below(100) / 100
        for path in sorted(paths, key=lambda path: -path.value):
            if legality.is_legal(state, path.moves[0]):
                return path.moves
        return (GreedySearch(Heuristic(state, seat)).best_choice(state),)


def follow(state: State, seat: int, moves: Sequence[Move]) -> bool:
    """Plays the moves while they are legal. Says whether they all were."""
    for move in moves:
        if not (state.steps and state.steps[-1].seat == seat and legality.is_legal(state, move)):
            return False
        loop.play(state, move)
        answer_for_rivals(state, seat)
    return True


def turns_played(state: State) -> int:
    return sum(player.turns for player in state.players)
