"""Computer opponents, by game and level."""

from collections.abc import Mapping

from spaceport import registry
from spaceport.bots.base import Bot, RandomBot
from spaceport.core.errors import quoted


def levels(game: str) -> Mapping[str, type[Bot]]:
    """The game's bots, weakest first."""
    own: Mapping[str, type[Bot]] = registry.part(game, "bots") or {}
    return {"random": RandomBot, **own}


def bot(game: str, level: str, seed: int | str = 0) -> Bot:
    known = levels(game)
    if not isinstance(level, str) or level not in known:
        raise ValueError(f"Unknown bot {quoted(level)}. Choose from: {', '.join(known)}.")
    made = known[level](seed)
    made.plays = game
    return made
