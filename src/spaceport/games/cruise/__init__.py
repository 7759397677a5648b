"""Galactic Cruise."""

from typing import TYPE_CHECKING, cast

from spaceport.core.game import Game

if TYPE_CHECKING:
    from spaceport.games.cruise.view_types import CruiseView


def typed_view(game: Game, seat: int | None) -> "CruiseView":
    """`game.view(seat)`, with its keys known to an editor and a type checker."""
    if game.spec.name != "cruise":
        raise ValueError(f"This is a game of {game.spec.title}, not of Galactic Cruise.")
    return cast("CruiseView", game.view(seat))
