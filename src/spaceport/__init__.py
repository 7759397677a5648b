"""Spaceport: rules engines, bots and a browser table for board games."""

from importlib.metadata import version as _version

from spaceport.bots import bot
from spaceport.bots.evaluation import evaluate
from spaceport.bots.playout import play_out
from spaceport.core.errors import BadRecord, IllegalMove
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.lab import compare, env, gym_env, observe, policy_move, simulate, words
from spaceport.registry import load, new_game

__version__ = _version("spaceport-games")
__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Move",
    "bot",
    "compare",
    "env",
    "evaluate",
    "gym_env",
    "load",
    "new_game",
    "observe",
    "play_out",
    "policy_move",
    "simulate",
    "words",
]
