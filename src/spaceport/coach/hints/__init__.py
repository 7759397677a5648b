"""The hard bot's advice to a seat, from what that seat may know. Each game has a module here."""

from importlib import import_module
from typing import Final

from spaceport.coach.hints.shapes import Hint
from spaceport.core.game import Game

GAMES: Final = ("cruise", "trucker")


def as_known(game: Game, seat: int) -> Game:
    """With a fixed seed, so that games which look the same from the seat get the same hint."""
    return game.imagine(seat, "hint")


def hint(game: Game, seat: int) -> Hint:
    """Raises ValueError if the seat has nothing to decide."""
    game.check_seat(seat)
    if seat not in game.to_move:
        raise ValueError("You have nothing to decide now.")
    # Imported late, so that the server's own process never loads the bots' arithmetic.
    found: Hint = import_module(f"{__name__}.{game.spec.name}").advise(as_known(game, seat), seat)
    return found
