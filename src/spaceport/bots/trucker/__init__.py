"""Opponents for Galaxy Trucker."""

from typing import Final

from spaceport.bots.base import Bot

LEVELS: Final[dict[str, type[Bot]]] = {}
