"""Opponents for Galaxy Trucker."""

from typing import Final

from spaceport.bots.base import Bot
from spaceport.games.trucker.bots.easy import EasyBot
from spaceport.games.trucker.bots.planners import ExpertBot, HardBot, MediumBot, SteadyBot

LEVELS: Final[dict[str, type[Bot]]] = {
    "easy": EasyBot,
    "steady": SteadyBot,
    "medium": MediumBot,
    "hard": HardBot,
    "expert": ExpertBot,
}
