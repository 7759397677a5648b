"""Opponents for Galactic Cruise."""

from typing import Final

from spaceport.bots.base import Bot
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.planner import HardBot, MediumBot

LEVELS: Final[dict[str, type[Bot]]] = {"easy": EasyBot, "medium": MediumBot, "hard": HardBot}
