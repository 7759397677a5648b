"""The current decision's prompt as JSON."""

from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.rules.names import SHIP
from spaceport.games.cruise.rules.prompts import cost_view
from spaceport.games.cruise.rules.steps.base import Decision
from spaceport.games.cruise.rules.steps.gains import Funding
from spaceport.games.cruise.rules.steps.launch import BoardGuests, LoadResources
from spaceport.games.cruise.state import State


def prompt_view(state: State, step: Decision) -> types.Prompt:
    prompt = step.prompt(state)
    view: types.Prompt = {
        "seat": step.seat,
        "kind": prompt.kind,
        "title": prompt.title,
        "detail": prompt.detail,
        "doing": prompt.doing,
    }
    if prompt.ship != NONE:
        view["ship"] = SHIP.ids[prompt.ship]
    if prompt.left is not None:
        view["left"] = prompt.left
    if prompt.due is not None:
        view["due"] = cost_view(state, step.seat, prompt.due)
    for pending in state.steps:
        if isinstance(pending, (BoardGuests, LoadResources)):
            view["ship"] = SHIP.ids[pending.ship]
            view["countdown"] = _countdown(pending, step)
    return view


def _countdown(pending: Decision, top: Decision) -> int:
    if isinstance(pending, BoardGuests):
        return 5
    return 4 if isinstance(top, Funding) else 3
