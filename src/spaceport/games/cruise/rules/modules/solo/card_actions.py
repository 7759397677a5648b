"""What each action on her cards does, and how the log explains it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.solo import CARD_ACTION_NAMES, RACHEL
from spaceport.games.cruise.rules.modules.solo import actions, flight
from spaceport.games.cruise.rules.modules.solo.deck import (
    HER_NAME,
    SoloActionChosen,
    explain,
    support,
)
from spaceport.games.cruise.state import State


@dataclass(frozen=True)
class CardAction:
    act: Callable[[State], str | None]
    rule: str
    matches: int = NONE
    """The board action that can earn her a second one (GCS-4.10)."""
    start: str = ""
    """Where the support card makes her start, with a field for N4, N5 or N6 (GCS-3.4)."""


_CRUISE: Final = "cruise {n4} from the top"
_CARD: Final = "agenda card {n4} from the left"

CARD_ACTIONS: Final = {
    "launch-2": CardAction(partial(flight.launch, segments=2), "GCS-6.4", start=_CRUISE),
    "launch-3": CardAction(partial(flight.launch, segments=3), "GCS-6.4", start=_CRUISE),
    "build-segments": CardAction(
        actions.build_segments, "GCS-5.1", board.BUILD_SEGMENTS, "blueprint {n5} from the top"
    ),
    "refresh-blueprints": CardAction(actions.refresh_blueprints, "GCS-5.24"),
    "hire-expert": CardAction(actions.hire_expert, "GCS-5.25", board.HIRE_EXPERT),
    "develop-network": CardAction(
        actions.develop_network, "GCS-5.22", board.BUILD_DEVELOPMENT, "link {n6}, clockwise"
    ),
    "develop-technology": CardAction(
        actions.develop_technology,
        "GCS-5.22",
        board.BUILD_DEVELOPMENT,
        "technology {n4} from the left",
    ),
    "draw-agendas": CardAction(actions.draw_agendas, "GCS-5.8", board.DRAW_AGENDAS, _CARD),
    "refill-agendas": CardAction(actions.refill_agendas, "GCS-5.9", board.REFILL_AGENDAS),
    "gain-resources": CardAction(actions.gain_resources, "GCS-5.11", board.GAIN_RESOURCES, _CARD),
    "refill-silo": CardAction(actions.refill_silo, "GCS-5.14", board.REFILL_SILO),
    "advertise": CardAction(actions.advertise, "GCS-5.16", board.ADVERTISE, _CRUISE),
}


def attempt(state: State, name: str) -> bool:
    """She takes the action if it is possible, and says so either way (GCS-4.3)."""
    card_action, told = CARD_ACTIONS[name], len(state.new_events)
    if why_not := card_action.act(state):
        explain(state, "GCS-4.3", f"{HER_NAME} passed over {CARD_ACTION_NAMES[name]}: {why_not}.")
        return False
    position = support(state).position
    start = card_action.start.format(n4=position(4), n5=position(5), n6=position(6))
    state.new_events.insert(
        told, SoloActionChosen(RACHEL, CARD_ACTION_NAMES[name], start, card_action.rule)
    )
    return True
