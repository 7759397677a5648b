"""How far a decision goes when it is tried again."""

from spaceport.core.game import Game
from spaceport.games.trucker.moves import FLIP, ROLL


def is_decided(start: Game, now: Game) -> bool:
    """With one move, unless that only works the hourglass."""
    made = [entry["move"] for entry in now.moves()[len(start.moves()) :] if "move" in entry]
    return any(move not in (FLIP.text, ROLL.text) for move in made)
