"""Opponents for Galaxy Trucker."""

from typing import Final

from spaceport.bots.base import Bot
from spaceport.bots.trucker.easy import EasyBot
from spaceport.bots.trucker.planners import HardBot, MediumBot

LEVELS: Final[dict[str, type[Bot]]] = {"easy": EasyBot, "medium": MediumBot, "hard": HardBot}
