"""The legal moves as a page shows them: labelled, priced, and with what they would bring."""

from spaceport.core.moves import Move
from spaceport.cruise import referee
from spaceport.cruise.components.basics import RESOURCES
from spaceport.cruise.costs import payable_now
from spaceport.cruise.free import FreeMove
from spaceport.cruise.moves import DONE, VERBS
from spaceport.cruise.prompts import cost_view
from spaceport.cruise.state import State
from spaceport.cruise.steps.cards import DrawAgendas
from spaceport.cruise.steps.gains import Funding, GainResources
from spaceport.cruise.view_types import CruiseOffer, GoodsView
from spaceport.cruise.wordings import WORDINGS
from spaceport.cruise.words import goods_view


def offer(state: State, move: Move) -> CruiseOffer:
    rule = referee.rule_for(state, move)
    cost = rule.price(state, move)
    # Tried unpaid, so that the gain stands apart from the cost.
    trial = state.blindfolded()
    referee.carry_out(trial, move)
    label = VERBS[move.verb].label(move, state.layout.technologies)
    found: CruiseOffer = {
        "move": move.text,
        "label": WORDINGS[type(rule)].done if move is DONE else label,
        "free": isinstance(rule, FreeMove),
        "cost": cost_view(state, rule.seat, cost),
        "gain": _gain(state, trial, rule.seat),
        "short": not payable_now(state, rule.seat, cost),
    }
    referee.settle(trial)
    if (
        trial.chance.count > state.chance.count
        or not trial.steps
        or trial.steps[-1].seat != rule.seat
    ):
        found["final"] = True
    return found


def _gain(before: State, after: State, seat: int) -> GoodsView:
    then, now = _holdings(before, seat), _holdings(after, seat)
    return goods_view(**{unit: max(0, now[unit] - then[unit]) for unit in now})


def _holdings(state: State, seat: int) -> dict[str, int]:
    """What the seat has, and what it is still to choose."""
    me = state.players[seat]
    own = [step for step in state.steps if step.seat == seat]
    return {
        "money": me.money,
        "ads": me.ads,
        "vp": me.vp,
        "reputation": me.reputation,
        **dict(zip(RESOURCES, me.stock, strict=True)),
        "resources": sum(step.count for step in own if isinstance(step, GainResources)),
        "funding": sum(step.left for step in own if isinstance(step, Funding)),
        "cards": sum(isinstance(step, DrawAgendas) and step.granted for step in own),
    }
