"""Opponents for Galactic Cruise."""

from typing import Final

from spaceport.bots.base import Bot

LEVELS: Final[dict[str, type[Bot]]] = {}
