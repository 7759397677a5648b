"""Which moves are legal.

A move is legal if its decision does not refuse it, its price can be met, and what it starts or
interrupts can still be finished.
"""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.rules.costs import affordable_fees
from spaceport.games.cruise.rules.lookahead import (
    DeadEnds,
    action_has_effect,
    can_complete,
    commitment_of,
    is_allowed,
)
from spaceport.games.cruise.rules.loop import current_decision
from spaceport.games.cruise.rules.moves import (
    ACT,
    CASH_IN,
    DONE,
    EXTRA,
    LAUNCH,
    PAY,
    PLAY,
    RESET,
    SPEND,
)
from spaceport.games.cruise.rules.network import fee_rate
from spaceport.games.cruise.rules.steps.base import (
    Commitment,
    Decision,
    SkippedInLookahead,
    TurnDecision,
)
from spaceport.games.cruise.rules.steps.free_moves import free_options
from spaceport.games.cruise.rules.steps.workers import (
    NEW_ACTION_STEPS,
    ChooseAction,
    ChooseMainOption,
)
from spaceport.games.cruise.state import State

_NEED_LOOKAHEAD: Final = frozenset((ACT.word, EXTRA.word, LAUNCH.word, PLAY.word))
_SAFE_WITH_ENOUGH_STOCK: Final = frozenset((CASH_IN.word, SPEND.word, RESET.verb))
"""They cost only cards and reputation, which a commitment that is payable from stock can spare."""


def legal_moves(state: State) -> list[Move]:
    step = state.steps[-1]
    if isinstance(step, TurnDecision):
        if isinstance(step, ChooseAction):
            return _moves_at_choose_action(state, step)
        moves = step.options(state)
        moves += free_options(state, step)
        booked = isinstance(step, ChooseMainOption) and state.players[step.seat].scheduled != NONE
        return _completable(state, moves) if booked else moves
    assert isinstance(step, Decision)
    moves = step.options(state)
    free = free_options(state, step)
    commitment = commitment_of(state)
    if commitment is not None and isinstance(step, SkippedInLookahead):
        return moves + _keeping_commitment(state, commitment, free)
    moves += free
    return moves if commitment is None else _keeping_commitment(state, commitment, moves)


def is_legal(state: State, move: Move) -> bool:
    return is_allowed(state, move) and can_complete(state, move, commitment_of(state) is not None)


def _keeping_commitment(state: State, commitment: Commitment, moves: list[Move]) -> list[Move]:
    """The moves after which the commitment can still be met."""
    step = current_decision(state)
    covered = step is commitment and commitment.is_payable_from_stock(state)
    failed: DeadEnds = {}
    verdicts: dict[object, bool] = {}
    kept: list[Move] = []
    for move in moves:
        lookahead_key = step.lookahead_key(move)
        if lookahead_key not in verdicts:
            meets = step is commitment and move.verb == PAY.word
            safe = meets or (covered and move.verb in _SAFE_WITH_ENOUGH_STOCK)
            verdicts[lookahead_key] = safe or can_complete(state, move, True, failed)
        if verdicts[lookahead_key]:
            kept.append(move)
    return kept


def _completable(state: State, moves: list[Move]) -> list[Move]:
    """The moves that start nothing, or something that can be finished."""
    return [
        move
        for move in moves
        if move.verb not in _NEED_LOOKAHEAD or can_complete(state, move, False)
    ]


def _moves_at_choose_action(state: State, step: ChooseAction) -> list[Move]:
    moves: list[Move] = []
    seat = step.seat
    me, fresh = state.players[seat], NEW_ACTION_STEPS[seat]
    rate, most = fee_rate(state, seat), affordable_fees(state, seat)
    aided = len(me.hand) > 0 or state.has_perk(seat, Perk.CHEAP_ACTIONS)
    for action, fees in step.within_reach(state):
        if fees <= most:
            if fees * rate <= me.money and not aided:  # The usual case needs no trial.
                has_effect = fresh[action].is_possible(state, fees * rate)
            else:
                has_effect = action_has_effect(state, ACT.of[action], fees)
            if has_effect:
                moves.append(ACT.of[action])
    if others := step.alternatives(state):
        moves += _completable(state, [move for move in others if step.allows(state, move)])
    moves.append(DONE)
    free = free_options(state, step)
    return moves + (_completable(state, free) if me.hand else free)
