"""Tools for people who study these games."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spaceport.lab.environment import Environment


def env(
    game: str,
    seats: int = 2,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """The game as a PettingZoo environment of the AEC kind."""
    try:
        from spaceport.lab.environment import Environment
    except ModuleNotFoundError as error:
        raise ImportError("spaceport.env needs: pip install 'spaceport-games[learn]'") from error
    return Environment(game, seats, options, render_mode)
