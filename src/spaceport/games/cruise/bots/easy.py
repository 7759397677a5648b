"""The easy opponent: it takes what looks best now, and never thinks past its own turn."""

from typing import Final, NamedTuple

from spaceport.bots.base import Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.bidding import auction_move, is_auction, with_every_upgrade
from spaceport.games.cruise.bots.characters import Taste, taste_of
from spaceport.games.cruise.bots.easy_moves import choices_to_try, free_moves_to_try
from spaceport.games.cruise.bots.heuristic import Heuristic
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.rules import lookahead, loop
from spaceport.games.cruise.rules.moves import DONE
from spaceport.games.cruise.rules.steps.flight import AdvanceShips, Jumps
from spaceport.games.cruise.rules.steps.workers import ChooseAction, ChooseMainOption
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.games.cruise.state import State

STOP_AT: Final = (AdvanceShips, ChooseMainOption, EndTurn, Jumps)
"""Looking ahead stops at these decisions."""


class Outcome(NamedTuple):
    value: float
    move: Move
    state: State


class EasyBot(Bot):
    def decide(self, game: Game, seat: int) -> Move:
        assert isinstance(game, CruiseGame)
        lookahead = GreedySearch(Heuristic(game.state, seat), taste_of(self.character, game.state))
        if is_auction(game.state):
            trial, starts = with_every_upgrade(game.state, seat)
            values = [lookahead.outcome(trial, start, 1).value for start in starts]
            return auction_move(game.state, values)
        return lookahead.best_free_move(game.state) or lookahead.best_choice(game.state)


class GreedySearch:
    """Tries each move on a copy of the imagined game, and plays what follows it greedily.

    A move's consequences are the steps that it puts on the stack, so `height`, the size of the
    stack to come back to, says how far to look.
    """

    def __init__(self, heuristic: Heuristic, taste: Taste | None = None) -> None:
        self.heuristic, self.taste = heuristic, taste
        self.gains: dict[Move, float] = {}
        """What each action brought when it was first tried, from whichever location."""

    def value(self, state: State) -> float:
        liked = self.taste(state.players[self.heuristic.seat]) if self.taste else 0
        return self.heuristic.value(state) + liked

    def best_choice(self, state: State) -> Move:
        moves = choices_to_try(state, self.heuristic)
        return moves[0] if len(moves) == 1 else self.best(state, moves).move

    def best_free_move(self, state: State) -> Move | None:
        """A card or other free move, if the decision ends better with it than without."""
        moves = free_moves_to_try(state)
        if not moves:
            return None
        height = len(state.steps) - 1
        best = max((self.outcome(state, move, height) for move in moves), key=_value)
        return best.move if best.value > self.value(self.played_out(state, height)) else None

    def best(self, state: State, moves: list[Move]) -> Outcome:
        height = len(state.steps) - isinstance(state.steps[-1], ChooseMainOption)
        return max((self.outcome(state, move, height) for move in moves), key=_value)

    def outcome(self, state: State, move: Move, height: int) -> Outcome:
        end = self.played_out(_after(state, move), height)
        return Outcome(self.value(end), move, end)

    def played_out(self, state: State, height: int) -> State:
        while len(state.steps) > height or lookahead.commitment_of(state):
            if isinstance(state.steps[-1], STOP_AT):
                break
            moves = choices_to_try(state, self.heuristic)
            if len(moves) == 1 or state.steps[-1].seat != self.heuristic.seat:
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
        before = self.value(state)
        for outcome in tried:
            if outcome.move != DONE:
                self.gains.setdefault(outcome.move, outcome.value - before)
        return max(tried, key=_value).state


def _value(outcome: Outcome) -> float:
    return outcome.value


def _after(state: State, move: Move) -> State:
    """Draws stay enabled here, or every refill would seem to leave empty places."""
    trial = state.copy()
    loop.play(trial, move)
    return trial
