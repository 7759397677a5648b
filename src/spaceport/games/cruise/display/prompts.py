"""The prompt for the decision that is due. It is public, so nothing in it may depend on a hand."""

from spaceport.games.cruise.components.basics import Moment, Perk
from spaceport.games.cruise.components.board import LOCATION_NAMES
from spaceport.games.cruise.costs import FREE, Cost, money_due, payable_now
from spaceport.games.cruise.display.wordings import WORDINGS
from spaceport.games.cruise.state import JUMPS, State
from spaceport.games.cruise.steps import (
    flight,
    gains,
    launch,
    payment,
    supplies,
    turns,
    workers,
)
from spaceport.games.cruise.steps.base import Action, Decision
from spaceport.games.cruise.tallies import destination_vp
from spaceport.games.cruise.view_types import GoodsView, Prompt
from spaceport.games.cruise.words import SHIP, amount, amounts, goods_view, plural


def prompt(state: State, step: Decision) -> Prompt:
    words = WORDINGS[type(step)]
    found: Prompt = {
        "seat": step.seat,
        "kind": words.kind,
        "title": words.title,
        "detail": words.detail,
        "doing": words.doing,
    }
    if isinstance(step, Action):
        found["left"] = step.limit() - step.done
    _fill_in(found, state, step)
    for pending in state.steps:
        if isinstance(pending, (launch.Board, launch.Fuel)):
            found["ship"] = SHIP.ids[pending.ship]
            found["countdown"] = _countdown(pending, step)
    return found


def cost_view(state: State, seat: int, cost: Cost) -> GoodsView:
    """A cost that may be paid in money or resources shows as money."""
    if cost is FREE:
        return {}
    mixed = cost.swaps >= sum(cost.resources) == max(cost.resources)
    food, oxygen, fuel = (0, 0, 0) if mixed else cost.resources
    return goods_view(
        money=money_due(state, seat, cost) + (sum(cost.resources) if mixed else 0),
        ads=cost.ads,
        reputation=cost.reputation,
        resources=cost.any_resources,
        food=food,
        oxygen=oxygen,
        fuel=fuel,
    )


def cost_text(state: State, seat: int, cost: Cost) -> str:
    text = amounts(cost_view(state, seat, cost))
    row = [
        name for name, due in zip(("food", "oxygen", "fuel"), cost.resources, strict=True) if due
    ]
    return f"{text} or {row[0]}, in any mix" if cost.swaps and len(row) == 1 else text


def _countdown(pending: Decision, top: Decision) -> int:
    if isinstance(pending, launch.Board):
        return 5
    return 4 if isinstance(top, gains.Funding) else 3


def _fill_in(found: Prompt, state: State, step: Decision) -> None:
    me = state.players[step.seat]
    if isinstance(step, workers.MainOption) and not any(me.idle):
        found["title"] = "Call a meeting"
        found["detail"] = (
            "Your break room is empty. Your workers come home, then you take one action."
        )
    elif isinstance(step, workers.ChooseAction):
        found["left"] = step.left(state)
        found["detail"] = _action_detail(state, step)
    elif isinstance(step, payment.Paying):
        cost = step.due(state)
        found["due"] = cost_view(state, step.seat, cost)
        due = cost_text(state, step.seat, cost)
        if isinstance(step, payment.Payment):
            found["title"] = f"Pay {due}"
        found["detail"] = _payment_detail(state, step.seat, cost)
    elif isinstance(step, gains.Funding):
        found["left"] = step.left
        found["detail"] = _funding_detail(step)
    elif isinstance(step, gains.GainResources):
        found["left"] = sum(step.candidates(state)[0].args)
        found["title"] = f"Choose {amount(found['left'], 'resources')}"
        found["detail"] = "Any mix of food, oxygen and fuel that fits your storage."
    elif isinstance(step, supplies.TakeFromSilo):
        found["left"] = step.most()
        found["detail"] = f"Up to {step.most()}, as far as your storage has room."
    elif isinstance(step, flight.Excursions):
        vp = destination_vp(me, step.destination(state))
        found["ship"], found["left"] = SHIP.ids[step.ship], len(step.guests)
        found["detail"] = (
            f"Each scores {vp} VP, and costs 1 ad if the place suits the guest, else 2."
        )
    elif isinstance(step, (flight.DayInSpace, flight.DropToken)):
        found["ship"] = SHIP.ids[step.ship]
    elif isinstance(step, launch.Board):
        found["left"] = step.room(state)
    elif isinstance(step, turns.EndTurn) and state.phase == JUMPS:
        found["title"] = "Finish your game"
    elif isinstance(step, supplies.PurchaseSupplies) and step.terms.perks & Perk.FILL_STORAGE:
        found["detail"] = "Fill one resource for free, or two for 1 money."


def _payment_detail(state: State, seat: int, cost: Cost) -> str:
    help_from = "Cards and reputation can" if cost.takes_resources else "Cash in reputation to"
    if payable_now(state, seat, cost):
        return f"You have enough. {help_from} cover part of it, if you prefer."
    return f"{help_from} make up what you lack."


def _action_detail(state: State, step: workers.ChooseAction) -> str:
    if state.turn.meeting:
        return "A meeting gives one action, at any location that your own links touch."
    where = f"Your worker is at {LOCATION_NAMES[state.turn.location]}"
    if not step.left(state):
        return f"{where}. Only the extra action is left."
    return f"{where}, with {plural(step.left(state), 'action')} left."


def _funding_detail(step: gains.Funding) -> str:
    if not step.left:
        return "No worker of yours comes home, but you may play a card that names the recall."
    if step.occasion & Moment.BUMPED:
        return "Your worker was bumped, and is back in your break room."
    return f"{amount(step.left, 'funding')} to take, from the brown tokens of your tower."
