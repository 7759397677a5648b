"""Opponents for Galactic Cruise."""

from typing import Final

from spaceport.bots.base import Bot
from spaceport.bots.cruise.easy import EasyBot
from spaceport.bots.cruise.planner import HardBot, MediumBot

LEVELS: Final[dict[str, type[Bot]]] = {"easy": EasyBot, "medium": MediumBot, "hard": HardBot}
