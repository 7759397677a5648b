"""Which moves are legal.

A move is legal if its rule has no objection, its price can be met, and what it starts or
interrupts can still be finished.
"""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.costs import fees_within_means
from spaceport.games.cruise.moves import ACT, CASH_IN, DONE, EXTRA, LAUNCH, PAY, PLAY, RESET, SPEND
from spaceport.games.cruise.network import fee_rate
from spaceport.games.cruise.referee.lookahead import (
    Failures,
    can_follow_through,
    commitment_of,
    is_allowed,
    is_worthwhile,
)
from spaceport.games.cruise.referee.playing import current
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.base import Aside, Commitment, Decision, Detail, Stage
from spaceport.games.cruise.steps.free_moves import free_options
from spaceport.games.cruise.steps.workers import FRESH_ACTIONS, ChooseAction, MainOption

_LOOKED_INTO: Final = frozenset((ACT.word, EXTRA.word, LAUNCH.word, PLAY.word))
_HARMLESS: Final = frozenset((CASH_IN.word, SPEND.word, RESET.verb))
"""To a commitment that is covered: they take only cards and reputation."""


def legal_moves(state: State) -> list[Move]:
    step = state.steps[-1]
    if isinstance(step, Stage):
        if isinstance(step, ChooseAction):
            return _at_a_choice_of_action(state, step)
        moves = step.options(state)
        moves += free_options(state, step)
        booked = isinstance(step, MainOption) and state.players[step.seat].scheduled != NONE
        return _completable(state, moves) if booked else moves
    if isinstance(step, Aside):
        return step.options(state)
    assert isinstance(step, Decision)
    moves = step.options(state)
    if not isinstance(step, Detail):
        moves += free_options(state, step)
    commitment = commitment_of(state)
    return moves if commitment is None else _keeping_to(state, commitment, moves)


def is_legal(state: State, move: Move) -> bool:
    return is_allowed(state, move) and can_follow_through(
        state, move, commitment_of(state) is not None
    )


def _keeping_to(state: State, commitment: Commitment, moves: list[Move]) -> list[Move]:
    """The moves after which the commitment can still be met."""
    step = current(state)
    covered = step is commitment and commitment.is_covered(state)
    failed: Failures = {}
    verdicts: dict[object, bool] = {}
    kept: list[Move] = []
    for move in moves:
        prospect = step.prospect(move)
        if prospect not in verdicts:
            meets = step is commitment and move.verb == PAY.word
            safe = meets or (covered and move.verb in _HARMLESS)
            verdicts[prospect] = safe or can_follow_through(state, move, True, failed)
        if verdicts[prospect]:
            kept.append(move)
    return kept


def _completable(state: State, moves: list[Move]) -> list[Move]:
    """The moves that start nothing, or something that can be finished."""
    return [
        move
        for move in moves
        if move.verb not in _LOOKED_INTO or can_follow_through(state, move, False)
    ]


def _at_a_choice_of_action(state: State, step: ChooseAction) -> list[Move]:
    moves: list[Move] = []
    seat = step.seat
    me, fresh = state.players[seat], FRESH_ACTIONS[seat]
    rate, most = fee_rate(state, seat), fees_within_means(state, seat)
    aided = len(me.hand) > 0 or state.has(seat, Perk.THRIFT)
    for action, fees in step.within_reach(state):
        if fees <= most:
            if fees * rate <= me.money and not aided:  # The usual case needs no trial.
                worthwhile = fresh[action].is_possible(state, fees * rate)
            else:
                worthwhile = is_worthwhile(state, ACT.of[action], fees)
            if worthwhile:
                moves.append(ACT.of[action])
    if others := step.alternatives(state):
        moves += _completable(state, [move for move in others if step.allows(state, move)])
    moves.append(DONE)
    free = free_options(state, step)
    return moves + (_completable(state, free) if me.hand else free)
