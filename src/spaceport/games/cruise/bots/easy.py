"""The easy opponent: it takes what looks best now, and never thinks past its own turn."""

from typing import Final, NamedTuple

from spaceport.bots.base import Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.appraisal import Appraiser
from spaceport.games.cruise.bots.shortlist import answers, extras
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.moves import DONE
from spaceport.games.cruise.referee import lookahead, playing
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.flight import AdvanceShips, Jumps
from spaceport.games.cruise.steps.turns import EndTurn
from spaceport.games.cruise.steps.workers import ChooseAction, MainOption

HORIZONS: Final = (AdvanceShips, MainOption, EndTurn, Jumps)
"""Looking ahead stops at these decisions."""


class Outcome(NamedTuple):
    worth: float
    move: Move
    state: State


class EasyBot(Bot):
    def decide(self, game: Game, seat: int) -> Move:
        assert isinstance(game, CruiseGame)
        lookahead = Lookahead(Appraiser(game.state, seat))
        return lookahead.best_extra(game.state) or lookahead.best_answer(game.state)


class Lookahead:
    """Tries each move on a copy of the imagined game, and settles what follows it greedily.

    A move's consequences are the steps that it puts on the stack, so `height`, the size of the
    stack to come back to, says how far to look.
    """

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.gains: dict[Move, float] = {}
        """What each action brought when it was first tried, from whichever location."""

    def best_answer(self, state: State) -> Move:
        moves = answers(state, self.appraiser)
        return moves[0] if len(moves) == 1 else self.best(state, moves).move

    def best_extra(self, state: State) -> Move | None:
        """A card or other free move, if the decision ends better with it than without."""
        moves = extras(state)
        if not moves:
            return None
        height = len(state.steps) - 1
        best = max((self.outcome(state, move, height) for move in moves), key=_worth)
        return best.move if best.worth > self.appraiser.worth(self.settled(state, height)) else None

    def best(self, state: State, moves: list[Move]) -> Outcome:
        height = len(state.steps) - isinstance(state.steps[-1], MainOption)
        return max((self.outcome(state, move, height) for move in moves), key=_worth)

    def outcome(self, state: State, move: Move, height: int) -> Outcome:
        end = self.settled(_after(state, move), height)
        return Outcome(self.appraiser.worth(end), move, end)

    def settled(self, state: State, height: int) -> State:
        while len(state.steps) > height or lookahead.commitment_of(state):
            if isinstance(state.steps[-1], HORIZONS):
                break
            moves = answers(state, self.appraiser)
            if len(moves) == 1 or state.steps[-1].seat != self.appraiser.seat:
                state = _after(state, moves[0])
            elif isinstance(state.steps[-1], ChooseAction):
                state = self.after_likeliest_action(state, moves)
            else:
                state = self.best(state, moves).state
        return state

    def after_likeliest_action(self, state: State, moves: list[Move]) -> State:
        """Several locations reach one action, so only the best of those known are tried again."""
        known = [move for move in moves if move in self.gains]
        known.sort(key=self.gains.__getitem__, reverse=True)
        poor = known[1 + state.turn.actions_done :]
        tried = [self.outcome(state, move, len(state.steps)) for move in moves if move not in poor]
        before = self.appraiser.worth(state)
        for outcome in tried:
            if outcome.move != DONE:
                self.gains.setdefault(outcome.move, outcome.worth - before)
        return max(tried, key=_worth).state


def _worth(outcome: Outcome) -> float:
    return outcome.worth


def _after(state: State, move: Move) -> State:
    """Unlike the referee's trials, this one deals, or every refill would seem to leave gaps."""
    trial = state.copy()
    playing.play(trial, move)
    return trial
