"""Opponents for Galactic Cruise."""

from typing import Final

from spaceport.bots.base import Bot
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.expert import ExpertBot
from spaceport.games.cruise.bots.planner import HardBot, MediumBot, SteadyBot

LEVELS: Final[dict[str, type[Bot]]] = {
    "easy": EasyBot,
    "steady": SteadyBot,
    "medium": MediumBot,
    "hard": HardBot,
    "expert": ExpertBot,
}
