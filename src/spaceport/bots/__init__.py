"""Computer opponents, by game, level and character."""

from collections.abc import Mapping

from spaceport import registry
from spaceport.bots.base import Bot, Character, RandomBot
from spaceport.core.errors import quoted


def levels(game: str) -> Mapping[str, type[Bot]]:
    """The game's bots, weakest first."""
    own: Mapping[str, type[Bot]] = registry.part(game, "bots") or {}
    return {"random": RandomBot, **own}


def characters(game: str) -> Mapping[str, Character]:
    found: Mapping[str, Character] = registry.part(game, "characters") or {}
    return found


def names(game: str) -> list[str]:
    """All that `bot` takes: the levels, and then each as `LEVEL-CHARACTER`."""
    plain = list(levels(game))
    return plain + [f"{level}-{each}" for level in plain[1:] for each in characters(game)]


def bot(game: str, level: str, seed: int | str = 0) -> Bot:
    """One of the game's own bots, by its level, which may end in a character as `LEVEL-NAME`.

    Its `choose(game, seat)` gives a legal move, or None if it would rather wait. It decides only
    on what the seat may know, and the same seed gives the same choices.
    """
    if level not in names(game):
        choices = f"Choose from: {', '.join(levels(game))}."
        if characters(game):
            choices += f" A level may end in: {', '.join(f'-{it}' for it in characters(game))}."
        raise ValueError(f"Unknown bot {quoted(level)}. {choices}")
    level, _, character = level.partition("-")
    made = levels(game)[level](seed)
    made.plays, made.character = game, character
    return made
