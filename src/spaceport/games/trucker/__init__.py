"""Galaxy Trucker (first edition) with the ships of Latest Models."""

from typing import TYPE_CHECKING, cast

from spaceport.core.game import Game

if TYPE_CHECKING:
    from spaceport.games.trucker.view_types.game import TruckerView


def typed_view(game: Game, seat: int | None) -> "TruckerView":
    """`game.view(seat)`, with its keys known to an editor and a type checker."""
    if game.spec.name != "trucker":
        raise ValueError(f"This is a game of {game.spec.title}, not of Galaxy Trucker.")
    return cast("TruckerView", game.view(seat))
