"""Why touching a thing on the table does nothing now.

A thing is a kind and its ids, such as `blueprint:casino` or `square:7,6`. Answers are made from the
seat's own view and the engine's refusals, so they tell nothing that the seat may not know.
"""

from collections.abc import Sequence

from spaceport import registry
from spaceport.coach.why_not.reason import Reason
from spaceport.core.game import Game

__all__ = ["Reason", "why_not"]


def why_not(game: Game, seat: int, things: Sequence[str]) -> Reason:
    """About the last of the things. Any before it are those that the gesture has touched so far.

    Raises ValueError for a kind of thing that the game does not have.
    """
    if game.over:
        return Reason("The game is over.")
    explain = registry.part(game.spec.name, "why_not")
    if explain is None:
        raise ValueError(f"{game.spec.title} has no things to ask about.")
    reason: Reason = explain(game, seat, things)
    return reason
