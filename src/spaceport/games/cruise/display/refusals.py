"""Why a move is not offered, in a player's words."""

from collections import Counter
from collections.abc import Sequence

from spaceport.core.moves import Move
from spaceport.games.cruise.costs import Cost, affordable, money_due
from spaceport.games.cruise.display.checklist import checklist
from spaceport.games.cruise.display.prompts import cost_text, prompt
from spaceport.games.cruise.moves import ACT, EXTRA, LAUNCH, VERBS
from spaceport.games.cruise.referee import lookahead, playing
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.base import Refusal
from spaceport.games.cruise.steps.free_moves import FREE_MOVES, FreeMove
from spaceport.games.cruise.steps.launch import Board, Fuel
from spaceport.games.cruise.steps.workers import action_step


def refusal(state: State, move: Move) -> Refusal:
    """For a move that is not legal."""
    rule = playing.rule_for(state, move)
    if isinstance(rule, FreeMove) and (bar := rule.bar(state)):
        return bar
    candidates = rule.candidates(state)
    if move not in candidates:
        verb = VERBS[move.verb]
        if isinstance(rule, FreeMove) or any(each.verb == move.verb for each in candidates):
            return Refusal(verb.absent, verb.rule)
        doing = prompt(state, rule)["doing"]
        return Refusal(f"You cannot do that while you are {doing}.", verb.rule)
    if objection := rule.objection(state, move):
        return objection
    cost = rule.price(state, move)
    if not affordable(state, rule.seat, cost):
        return _too_dear(state, rule.seat, cost)
    return _dead_end(state, rule.seat, move)


def blocked(state: State, legal: Sequence[Move]) -> dict[Move, Refusal]:
    """Every candidate that is not offered."""
    step = playing.current(state)
    rules = [step, *FREE_MOVES[step.seat].values()]
    offered = set(legal)
    return {
        move: refusal(state, move)
        for rule in rules
        for move in rule.candidates(state)
        if move not in offered
    }


def _too_dear(state: State, seat: int, cost: Cost, subject: str = "That costs") -> Refusal:
    me = state.players[seat]
    if cost.reputation > me.reputation + me.vp:
        cause = f"{subject} {cost.reputation} reputation, and you have too little of it and of VP."
        return Refusal(cause, "GC-25.5")
    cause = f"{subject} {cost_text(state, seat, cost)}, which is more than you can raise."
    return Refusal(cause, "GC-1.11")


def _dead_end(state: State, seat: int, move: Move) -> Refusal:
    if move.verb in (ACT.word, EXTRA.word):
        return _fruitless(state, seat, move)
    if move.verb == LAUNCH.word:
        summary = checklist(state, seat, move.args[0])["summary"]
        if summary.startswith(("Ready", "Needs a worker")):
            summary = "With this pilot you cannot pay for it"
        return Refusal(f"The launch could not be completed. {summary}.", "GC-20.5")
    if any(isinstance(step, (Board, Fuel)) for step in state.steps):
        return Refusal("After that you could not complete the launch.", "GC-20.5")
    if lookahead.commitment_of(state):
        return Refusal("After that you could not complete the payment.", "GC-1.11")
    return Refusal("You could not complete a launch now.", "GC-30.12")


def _fruitless(state: State, seat: int, move: Move) -> Refusal:
    action = action_step(seat, move.args[0])
    choices = action.choices(state)
    if not choices:
        return action.when_empty(state)
    costs = [action.cost(state, each) for each in choices if not action.obstacle(state, each)]
    if not costs:
        obstacles = Counter(filter(None, (action.obstacle(state, each) for each in choices)))
        return obstacles.most_common(1)[0][0]
    cheapest = min(costs, key=lambda cost: cost.money + cost.ads + cost.reputation + cost.swaps)
    fee = money_due(state, seat, playing.current(state).price(state, move))
    subject = f"After the fee of {fee} money it costs at least" if fee else "It costs at least"
    return _too_dear(state, seat, cheapest, subject)
