"""Which moves are legal, and what playing one sets in motion.

A move is legal if its rule has no objection, its price can be met, and what it starts or
interrupts can still be finished. The last is judged by trying it on a blindfolded copy.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.cruise.components.basics import USUAL, Perk
from spaceport.cruise.components.cards import CARDS
from spaceport.cruise.costs import FREE, Cost, affordable, charge, money_due, payable_now
from spaceport.cruise.effects import HOOKS
from spaceport.cruise.free import FREE_MOVES, FreeMove, free_options
from spaceport.cruise.moves import ACT, CASH_IN, EXTRA, LAUNCH, PLAY, SPEND, read
from spaceport.cruise.network import fee_rate, open_free_areas
from spaceport.cruise.solo import turn as rachel
from spaceport.cruise.state import State, Step
from spaceport.cruise.steps.base import Action, Commitment, Decision
from spaceport.cruise.steps.cards import BuyCard
from spaceport.cruise.steps.launch import is_plainly_too_dear
from spaceport.cruise.steps.payment import Paying, Payment
from spaceport.cruise.steps.workers import ChooseAction, MainOption, action_step

_LOOKED_INTO: Final = frozenset((ACT.word, EXTRA.word, LAUNCH.word, PLAY.word))


def current(state: State) -> Decision:
    step = state.steps[-1]
    assert isinstance(step, Decision)
    return step


def rule_for(state: State, move: Move) -> Decision:
    """The decision that a move answers, or the rules of its free verb."""
    step = current(state)
    return FREE_MOVES[step.seat].get(move.verb, step)


def legal_moves(state: State) -> list[Move]:
    step = current(state)
    actions: list[Move] = []
    if isinstance(step, ChooseAction):
        for action, fees in step.within_reach(state):
            if _is_worthwhile(state, ACT.of[action], fees):
                actions.append(ACT.of[action])
        moves = [move for move in step.alternatives(state) if step.allows(state, move)]
    else:
        moves = step.options(state)
    moves += free_options(state, step)
    committed = commitment_of(state) is not None
    if not (committed or isinstance(step, ChooseAction | MainOption)):
        return moves
    failed: set[Hashable] = set()
    return actions + [
        move
        for move in moves
        if not (committed or move.verb in _LOOKED_INTO)
        or can_follow_through(state, move, committed, failed)
    ]


def is_legal(state: State, move: Move) -> bool:
    return _is_allowed(state, move) and can_follow_through(
        state, move, commitment_of(state) is not None
    )


def play(state: State, move: Move) -> None:
    """Plays a legal move, and runs on to the next decision."""
    rule = rule_for(state, move)
    cost = rule.price(state, move)
    if cost is FREE:
        _apply(state, rule, move)
    elif not cost.takes_resources and payable_now(state, rule.seat, cost):
        charge(state, rule.seat, cost, money_due(state, rule.seat, cost))
        _apply(state, rule, move)
    else:
        state.push(Payment(rule.seat, USUAL, cost), PaidMove(rule.seat, move))
    settle(state)


def carry_out(state: State, move: Move) -> None:
    _apply(state, rule_for(state, move), move)


def _apply(state: State, rule: Decision, move: Move) -> None:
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
        if turn.purchases and not any(isinstance(step, Paying | PaidMove) for step in steps):
            turn.purchases -= 1  # GC-30.21
            steps.append(BuyCard(turn.seat))
        open_free_areas(state)
        step = steps[-1]
        if not step.waits(state):
            steps.pop().run(state)
        elif state.solo and state.is_rachel(step.seat):
            carry_out(state, rachel.answer(state, step))
        else:
            return


def can_follow_through(
    state: State, move: Move, committed: bool, failed: set[Hashable] | None = None
) -> bool:
    if move.verb in (ACT.word, EXTRA.word):
        return _is_worthwhile(state, move, current(state).price(state, move).fees)
    if move.verb == LAUNCH.word and is_plainly_too_dear(state, state.turn.seat, move.args[0]):
        return False
    starts_launch = move.verb == LAUNCH.word or (
        move.verb == PLAY.word and HOOKS[CARDS[move.args[0]].hook].commits
    )
    return can_finish(after(state, move), failed) if committed or starts_launch else True


def after(state: State, move: Move) -> State:
    trial = state.blindfolded()
    play(trial, move)
    return trial


def can_finish(state: State, failed: set[Hashable] | None = None) -> bool:
    """Whether some run of moves meets every commitment on the stack (GC-20.5).

    `failed` collects the means that proved too small, for other trials from the same position.
    """
    commitment = commitment_of(state)
    if commitment is None:
        return True
    step = current(state)
    if step is not commitment:
        moves = _ways_through(state, step)
    elif commitment.is_secure(state):
        return True
    elif isinstance(commitment, Payment) or commitment.is_hopeless(state):
        return False
    else:
        hopes = (*commitment.ways_on(state), *commitment.aids(state))
        moves = [move for move in hopes if _is_allowed(state, move)]
    failed = set() if failed is None else failed
    if not moves or (means := _means(state, commitment)) in failed:
        return False
    if any(can_finish(after(state, move), failed) for move in moves):
        return True
    failed.add(means)
    return False


def _means(state: State, commitment: Commitment) -> Hashable:
    """What a look ahead depends on. Many orders of the same moves lead to the same means."""
    turn = state.turn
    me = state.players[turn.seat]
    goods = (me.money, me.ads, me.vp, me.reputation, *me.stock, me.hand)
    aboard = tuple((ship.stop, len(ship.guests)) for ship in me.ships)
    allowances = (turn.cashed_in, turn.loan, turn.trades, turn.purchases, turn.opened)
    return goods, aboard, allowances, repr(state.steps[state.steps.index(commitment) :])


def commitment_of(state: State) -> Commitment | None:
    """The oldest one, since meeting it means meeting all that interrupt it."""
    for step in state.steps:
        if isinstance(step, Commitment):
            return step
    return None


def _is_allowed(state: State, move: Move) -> bool:
    rule = rule_for(state, move)
    if isinstance(rule, FreeMove) and rule.bar(state):
        return False
    return move in rule.candidates(state) and rule.allows(state, move)


def _allowed(state: State, rule: Decision) -> list[Move]:
    if isinstance(rule, FreeMove) and rule.bar(state):
        return []
    return rule.options(state)


def _ways_through(state: State, step: Decision) -> Sequence[Move]:
    """The moves that get past a decision which stands in the way."""
    moves = [move for move in step.ways_past(state) if step.allows(state, move)]
    if not isinstance(step, Payment):
        return moves
    if not step.is_secure(state):
        return ()
    free = FREE_MOVES[step.seat]
    return moves + _allowed(state, free[SPEND.word]) + _allowed(state, free[CASH_IN.word])


def _is_worthwhile(state: State, move: Move, fees: int) -> bool:
    """GC-6.20: the action could change something, once its fee is paid and with its cards."""
    seat, action = state.turn.seat, move.args[0]
    me = state.players[seat]
    fee = fees * fee_rate(state, seat) if fees else 0
    if fee > me.money and not affordable(state, seat, Cost(fees=fees)):
        return False
    possible = action_step(seat, action).is_possible(state, min(fee, me.money))
    if possible and fee <= me.money:
        return True
    aided = state.has(seat, Perk.THRIFT) or (me.hand and _cards_for(state, seat, 1 << action))
    return bool(possible or aided) and _bears_fruit(after(state, move), action)


def _cards_for(state: State, seat: int, moments: int) -> list[Move]:
    return [PLAY.of[card] for card in state.playable_cards(seat) if CARDS[card].moments & moments]


def _bears_fruit(state: State, action: int) -> bool:
    step = current(state)
    if isinstance(step, Action) and not step.granted:
        if step.is_possible(state):
            return True
        cards = _cards_for(state, step.seat, 1 << action)
        moves: Sequence[Move] = [move for move in cards if _is_allowed(state, move)]
    else:
        moves = _ways_through(state, step)
    return any(_bears_fruit(after(state, move), action) for move in moves)
