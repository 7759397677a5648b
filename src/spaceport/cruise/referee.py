"""Which moves are legal, and what playing one sets in motion.

A move is legal if its rule has no objection, its price can be met, and what it starts or
interrupts can still be finished. The last is judged by trying it on a blindfolded copy.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final, TypeAlias

from spaceport.core.moves import Move
from spaceport.cruise.components.basics import NONE, USUAL, Perk
from spaceport.cruise.components.board import FEE_RATES
from spaceport.cruise.components.cards import CARDS
from spaceport.cruise.costs import FREE, can_raise, fees_within_means, pay_at_once
from spaceport.cruise.effects import HOOKS
from spaceport.cruise.free import FREE_MOVES, FreeMove, free_options
from spaceport.cruise.moves import ACT, CASH_IN, DONE, EXTRA, LAUNCH, PAY, PLAY, RESET, SPEND, read
from spaceport.cruise.network import fee_rate, open_free_areas
from spaceport.cruise.solo import turn as rachel
from spaceport.cruise.state import State, Step
from spaceport.cruise.steps.base import Action, Aside, Commitment, Decision, Detail, Stage
from spaceport.cruise.steps.cards import BuyCard
from spaceport.cruise.steps.launch import is_plainly_payable, is_plainly_too_dear
from spaceport.cruise.steps.payment import Paying, Payment
from spaceport.cruise.steps.workers import FRESH_ACTIONS, ChooseAction, MainOption

_LOOKED_INTO: Final = frozenset((ACT.word, EXTRA.word, LAUNCH.word, PLAY.word))
_HARMLESS: Final = frozenset((CASH_IN.word, SPEND.word, RESET.verb))
"""To a commitment that is covered: they take only cards and reputation."""

Failures: TypeAlias = dict[Hashable, list[list[Step]]]
"""The means that proved too small, each with the steps that they could not finish."""


def current(state: State) -> Decision:
    step = state.steps[-1]
    assert isinstance(step, Decision)
    return step


def rule_for(state: State, move: Move) -> Decision:
    """The decision that a move answers, or the rules of its free verb."""
    step = current(state)
    return FREE_MOVES[step.seat].get(move.verb, step)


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
                worthwhile = _is_worthwhile(state, ACT.of[action], fees)
            if worthwhile:
                moves.append(ACT.of[action])
    if others := step.alternatives(state):
        moves += _completable(state, [move for move in others if step.allows(state, move)])
    moves.append(DONE)
    free = free_options(state, step)
    return moves + (_completable(state, free) if me.hand else free)


def is_legal(state: State, move: Move) -> bool:
    return _is_allowed(state, move) and can_follow_through(
        state, move, commitment_of(state) is not None
    )


def play(state: State, move: Move) -> None:
    """Plays a legal move, and runs on to the next decision."""
    step = state.steps[-1]
    assert isinstance(step, Decision)
    rule = FREE_MOVES[step.seat].get(move.verb, step)
    cost = rule.price(state, move)
    if cost is FREE or pay_at_once(state, rule.seat, cost):
        if rule is step:
            state.steps.pop()
        rule.apply(state, move)
    else:
        state.push(Payment(rule.seat, USUAL, cost), PaidMove(rule.seat, move))
    settle(state)


def carry_out(state: State, move: Move) -> None:
    rule = rule_for(state, move)
    if not isinstance(rule, FreeMove):
        state.steps.pop()
    rule.apply(state, move)


@dataclass(slots=True)
class PaidMove(Step):
    """A move that waits for its payment."""

    move: Move

    def run(self, state: State) -> None:
        carry_out(state, read(self.move.text) or self.move)  # A loaded move is a stranger.


def settle(state: State) -> None:
    """Takes the steps that have nothing to ask."""
    steps = state.steps
    while steps:
        turn = state.turn
        if turn.purchases and not _is_paying(state):
            turn.purchases -= 1  # GC-30.21
            steps.append(BuyCard(turn.seat))
        if turn.perks & Perk.NO_FEES or not FEE_RATES[state.players[turn.seat].reputation]:
            open_free_areas(state)
        step = steps[-1]
        if not step.waits(state):
            steps.pop().run(state)
        elif state.solo and state.is_rachel(step.seat):
            carry_out(state, rachel.answer(state, step))
        else:
            return


def _is_paying(state: State) -> bool:
    for step in state.steps:
        if isinstance(step, (Paying, PaidMove)):
            return True
    return False


def can_follow_through(
    state: State, move: Move, committed: bool, failed: Failures | None = None
) -> bool:
    if move.verb in (ACT.word, EXTRA.word):
        return _is_worthwhile(state, move, current(state).price(state, move).fees)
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
        moves = [move for move in hopes if _is_allowed(trial, move)]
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


def _is_allowed(state: State, move: Move) -> bool:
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


def _is_worthwhile(state: State, move: Move, fees: int) -> bool:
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
        moves = [move for move in cards if _is_allowed(state, move)]
    else:
        moves = _ways_through(state, step)
    return any(_bears_fruit(after(state, move), action) for move in moves)
