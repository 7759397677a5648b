"""Spaceport: rules engines, bots and a browser table for board games."""

from spaceport.bots import bot
from spaceport.bots.evaluation import evaluate
from spaceport.bots.playout import play_out
from spaceport.core.errors import BadRecord, IllegalMove
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.lab import env
from spaceport.registry import load, new_game

__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Move",
    "bot",
    "env",
    "evaluate",
    "load",
    "new_game",
    "play_out",
]
