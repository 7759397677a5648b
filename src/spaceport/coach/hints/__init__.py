"""The hard bot's advice to a seat, from what that seat may know."""

from spaceport import registry
from spaceport.coach.hints.shapes import Hint
from spaceport.core.game import Game


def as_known(game: Game, seat: int) -> Game:
    """With a fixed seed, so that games which look the same from the seat get the same hint."""
    return game.imagine(seat, "hint")


def hint(game: Game, seat: int) -> Hint:
    """Raises ValueError if the seat has nothing to decide."""
    game.check_seat(seat)
    if seat not in game.to_move:
        raise ValueError("You have nothing to decide now.")
    found: Hint = registry.part(game.spec.name, "hints")(as_known(game, seat), seat)
    return found
