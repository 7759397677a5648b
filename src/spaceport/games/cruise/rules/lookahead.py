"""Whether what a move starts or interrupts can be finished, tried on a copy without draws."""

from collections.abc import Hashable
from typing import TypeAlias

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import Perk
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.rules.costs import can_raise
from spaceport.games.cruise.rules.loop import current_decision, decision_for, play, run_until_choice
from spaceport.games.cruise.rules.moves import ACT, CASH_IN, EXTRA, LAUNCH, PLAY, SPEND
from spaceport.games.cruise.rules.network import fee_rate
from spaceport.games.cruise.rules.steps.base import (
    Action,
    Commitment,
    Decision,
    SkippedInLookahead,
    TurnDecision,
)
from spaceport.games.cruise.rules.steps.card_effects import HOOKS
from spaceport.games.cruise.rules.steps.free_moves import FREE_MOVES, FreeMove
from spaceport.games.cruise.rules.steps.launch import is_clearly_affordable, is_clearly_unaffordable
from spaceport.games.cruise.rules.steps.payment import Payment
from spaceport.games.cruise.rules.steps.workers import NEW_ACTION_STEPS
from spaceport.games.cruise.state import State, Step

DeadEnds: TypeAlias = dict[Hashable, list[list[Step]]]
"""By `_position_key`, the stacks of steps that are known to be impossible to finish."""


def can_complete(state: State, move: Move, committed: bool, failed: DeadEnds | None = None) -> bool:
    if move.verb in (ACT.word, EXTRA.word):
        return action_has_effect(state, move, current_decision(state).price(state, move).fees)
    if move.verb == LAUNCH.word:
        if is_clearly_unaffordable(state, state.turn.seat, move.args[0]):
            return False
        if is_clearly_affordable(state, state.turn.seat, move.args[0]):
            return True
    starts_launch = move.verb == LAUNCH.word or (
        move.verb == PLAY.word and HOOKS[CARDS[move.args[0]].hook].starts_commitment
    )
    if not (committed or starts_launch):
        return True
    return _finishes(trial_after(state, move), {} if failed is None else failed)


def trial_after(state: State, move: Move) -> State:
    trial = state.without_draws()
    play(trial, move)
    return trial


def can_finish(state: State) -> bool:
    """Whether some run of moves meets every commitment on the stack (GC-20.5)."""
    return commitment_of(state) is None or _finishes(state.without_draws(), {})


def _finishes(trial: State, failed: DeadEnds) -> bool:
    """Changes `trial`. All the trials from one position share `failed`."""
    commitment = commitment_of(trial)
    if commitment is None:
        return True
    step = current_decision(trial)
    if isinstance(step, SkippedInLookahead):
        trial.steps.pop()
        run_until_choice(trial)
        return _finishes(trial, failed)
    if step is not commitment:
        moves = _moves_past(trial, step)
    elif commitment.is_payable_without_abilities(trial):
        return True
    elif isinstance(commitment, Payment) or commitment.cannot_be_finished(trial):
        return False
    else:
        to_try = (*commitment.finishing_moves(trial), *commitment.helpful_free_moves(trial))
        moves = [move for move in to_try if is_allowed(trial, move)]
    if not moves:
        return False
    tried, steps = failed.setdefault(_position_key(trial), []), trial.steps.copy()
    if steps in tried:
        return False
    for move in moves[:-1]:
        if _finishes(trial_after(trial, move), failed):
            return True
    play(trial, moves[-1])
    if _finishes(trial, failed):
        return True
    tried.append(steps)
    return False


def _position_key(state: State) -> Hashable:
    """All that the lookahead depends on. Many orders of the same moves give the same key."""
    turn = state.turn
    me = state.players[turn.seat]
    goods = (me.money, me.ads, me.vp, me.reputation, *me.stock, me.hand)
    aboard = tuple([(ship.stop, len(ship.guests)) for ship in me.ships])
    allowances = (turn.cashed_in, turn.lent_perk, turn.trades, turn.card_purchases, turn.paid_areas)
    return goods, aboard, allowances


def commitment_of(state: State) -> Commitment | None:
    """The oldest pending commitment. Finishing it means finishing all that interrupt it."""
    found = None
    for step in reversed(state.steps):
        if isinstance(step, TurnDecision):
            break
        if isinstance(step, Commitment):
            found = step
    return found


def is_allowed(state: State, move: Move) -> bool:
    rule = decision_for(state, move)
    if isinstance(rule, FreeMove) and rule.verb_refusal(state):
        return False
    return move in rule.candidates(state) and rule.allows(state, move)


def _allowed(state: State, rule: Decision) -> list[Move]:
    if isinstance(rule, FreeMove) and rule.verb_refusal(state):
        return []
    return rule.options(state)


def _moves_past(state: State, step: Decision) -> list[Move]:
    """The moves that get past a decision which stands in the way."""
    moves = [move for move in step.lookahead_moves(state) if step.allows(state, move)]
    if not isinstance(step, Payment):
        return moves
    if not step.is_payable_without_abilities(state):
        return []
    free = FREE_MOVES[step.seat]
    return moves + _allowed(state, free[SPEND.word]) + _allowed(state, free[CASH_IN.word])


def action_has_effect(state: State, move: Move, fees: int) -> bool:
    """GC-6.20: the action could change something, once its fee is paid and with its cards."""
    seat, action = state.turn.seat, move.args[0]
    me, step = state.players[seat], NEW_ACTION_STEPS[seat][action]
    fee = fees * fee_rate(state, seat) if fees else 0
    if fee <= me.money:
        if step.is_possible(state, fee):
            return True
    elif not (me.reputation and can_raise(state, seat, 0, fees=fees)):
        return False
    elif step.is_possible(state, me.money):
        return _can_have_effect(trial_after(state, move), action)
    aided = (step.takes_money() and state.has_perk(seat, Perk.CHEAP_ACTIONS)) or (
        me.hand and _cards_for(state, seat, 1 << action)
    )
    return bool(aided) and _can_have_effect(trial_after(state, move), action)


def _cards_for(state: State, seat: int, moments: int) -> list[Move]:
    return [PLAY.of[card] for card in state.playable_cards(seat) if CARDS[card].moments & moments]


def _can_have_effect(state: State, action: int) -> bool:
    step = current_decision(state)
    if isinstance(step, Action) and not step.granted:
        if step.is_possible(state):
            return True
        cards = _cards_for(state, step.seat, 1 << action)
        moves = [move for move in cards if is_allowed(state, move)]
    else:
        moves = _moves_past(state, step)
    return any(_can_have_effect(trial_after(state, move), action) for move in moves)
