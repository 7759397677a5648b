"""Whether what a move starts or interrupts can be finished, tried on a blindfolded copy."""

from collections.abc import Hashable
from typing import TypeAlias

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import Perk
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.costs import can_raise
from spaceport.games.cruise.moves import ACT, CASH_IN, EXTRA, LAUNCH, PLAY, SPEND
from spaceport.games.cruise.network import fee_rate
from spaceport.games.cruise.referee.playing import current, play, rule_for, settle
from spaceport.games.cruise.state import State, Step
from spaceport.games.cruise.steps.base import Action, Aside, Commitment, Decision, Stage
from spaceport.games.cruise.steps.card_effects import HOOKS
from spaceport.games.cruise.steps.free_moves import FREE_MOVES, FreeMove
from spaceport.games.cruise.steps.launch import is_plainly_payable, is_plainly_too_dear
from spaceport.games.cruise.steps.payment import Payment
from spaceport.games.cruise.steps.workers import FRESH_ACTIONS

Failures: TypeAlias = dict[Hashable, list[list[Step]]]
"""The means that proved too small, each with the steps that they could not finish."""


def can_follow_through(
    state: State, move: Move, committed: bool, failed: Failures | None = None
) -> bool:
    if move.verb in (ACT.word, EXTRA.word):
        return is_worthwhile(state, move, current(state).price(state, move).fees)
    if move.verb == LAUNCH.word:
        if is_plainly_too_dear(state, state.turn.seat, move.args[0]):
            return False
        if is_plainly_payable(state, state.turn.seat, move.args[0]):
            return True
    starts_launch = move.verb == LAUNCH.word or (
        move.verb == PLAY.word and HOOKS[CARDS[move.args[0]].hook].commits
    )
    if not (committed or starts_launch):
        return True
    return _finishes(after(state, move), {} if failed is None else failed)


def after(state: State, move: Move) -> State:
    trial = state.blindfolded()
    play(trial, move)
    return trial


def can_finish(state: State) -> bool:
    """Whether some run of moves meets every commitment on the stack (GC-20.5)."""
    return commitment_of(state) is None or _finishes(state.blindfolded(), {})


def _finishes(trial: State, failed: Failures) -> bool:
    """Uses the trial up. `failed` serves all the trials from one position."""
    commitment = commitment_of(trial)
    if commitment is None:
        return True
    step = current(trial)
    if isinstance(step, Aside):
        trial.steps.pop()
        settle(trial)
        return _finishes(trial, failed)
    if step is not commitment:
        moves = _ways_through(trial, step)
    elif commitment.is_secure(trial):
        return True
    elif isinstance(commitment, Payment) or commitment.is_hopeless(trial):
        return False
    else:
        hopes = (*commitment.ways_on(trial), *commitment.aids(trial))
        moves = [move for move in hopes if is_allowed(trial, move)]
    if not moves:
        return False
    tried, steps = failed.setdefault(_means(trial), []), trial.steps.copy()
    if steps in tried:
        return False
    for move in moves[:-1]:
        if _finishes(after(trial, move), failed):
            return True
    play(trial, moves[-1])
    if _finishes(trial, failed):
        return True
    tried.append(steps)
    return False


def _means(state: State) -> Hashable:
    """What a look ahead depends on. Many orders of the same moves lead to the same means."""
    turn = state.turn
    me = state.players[turn.seat]
    goods = (me.money, me.ads, me.vp, me.reputation, *me.stock, me.hand)
    aboard = tuple([(ship.stop, len(ship.guests)) for ship in me.ships])
    allowances = (turn.cashed_in, turn.loan, turn.trades, turn.purchases, turn.opened)
    return goods, aboard, allowances


def commitment_of(state: State) -> Commitment | None:
    """The oldest one, since meeting it means meeting all that interrupt it."""
    found = None
    for step in reversed(state.steps):
        if isinstance(step, Stage):
            break
        if isinstance(step, Commitment):
            found = step
    return found


def is_allowed(state: State, move: Move) -> bool:
    rule = rule_for(state, move)
    if isinstance(rule, FreeMove) and rule.bar(state):
        return False
    return move in rule.candidates(state) and rule.allows(state, move)


def _allowed(state: State, rule: Decision) -> list[Move]:
    if isinstance(rule, FreeMove) and rule.bar(state):
        return []
    return rule.options(state)


def _ways_through(state: State, step: Decision) -> list[Move]:
    """The moves that get past a decision which stands in the way."""
    moves = [move for move in step.ways_past(state) if step.allows(state, move)]
    if not isinstance(step, Payment):
        return moves
    if not step.is_secure(state):
        return []
    free = FREE_MOVES[step.seat]
    return moves + _allowed(state, free[SPEND.word]) + _allowed(state, free[CASH_IN.word])


def is_worthwhile(state: State, move: Move, fees: int) -> bool:
    """GC-6.20: the action could change something, once its fee is paid and with its cards."""
    seat, action = state.turn.seat, move.args[0]
    me, step = state.players[seat], FRESH_ACTIONS[seat][action]
    fee = fees * fee_rate(state, seat) if fees else 0
    if fee <= me.money:
        if step.is_possible(state, fee):
            return True
    elif not (me.reputation and can_raise(state, seat, 0, fees=fees)):
        return False
    elif step.is_possible(state, me.money):
        return _bears_fruit(after(state, move), action)
    aided = (step.takes_money() and state.has(seat, Perk.THRIFT)) or (
        me.hand and _cards_for(state, seat, 1 << action)
    )
    return bool(aided) and _bears_fruit(after(state, move), action)


def _cards_for(state: State, seat: int, moments: int) -> list[Move]:
    return [PLAY.of[card] for card in state.playable_cards(seat) if CARDS[card].moments & moments]


def _bears_fruit(state: State, action: int) -> bool:
    step = current(state)
    if isinstance(step, Action) and not step.granted:
        if step.is_possible(state):
            return True
        cards = _cards_for(state, step.seat, 1 << action)
        moves = [move for move in cards if is_allowed(state, move)]
    else:
        moves = _ways_through(state, step)
    return any(_bears_fruit(after(state, move), action) for move in moves)
