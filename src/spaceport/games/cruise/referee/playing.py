"""What playing a move sets in motion."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.cruise.components.basics import USUAL, Perk
from spaceport.games.cruise.components.board import FEE_RATES
from spaceport.games.cruise.costs import FREE, pay_at_once
from spaceport.games.cruise.moves import read
from spaceport.games.cruise.network import open_free_areas
from spaceport.games.cruise.solo import turn as rachel
from spaceport.games.cruise.state import State, Step
from spaceport.games.cruise.steps.base import Decision
from spaceport.games.cruise.steps.cards import BuyCard
from spaceport.games.cruise.steps.free_moves import FREE_MOVES, FreeMove
from spaceport.games.cruise.steps.payment import Paying, Payment


def current(state: State) -> Decision:
    step = state.steps[-1]
    assert isinstance(step, Decision)
    return step


def rule_for(state: State, move: Move) -> Decision:
    """The decision that a move answers, or the rules of its free verb."""
    step = current(state)
    return FREE_MOVES[step.seat].get(move.verb, step)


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
