"""Which cards and tiles each box holds, by id.

A box never changes, or its old games would be dealt differently. New components get a new box.
"""

from dataclasses import dataclass
from typing import Final

from spaceport.games.trucker.components.kinds import ANOTHER, BIG


@dataclass(frozen=True)
class Box:
    cards: tuple[int, ...]
    tiles: tuple[int, ...]
    """Those for the warehouse, so without the pilot cabins."""


BASE_CARDS: Final = tuple(range(60))
BASE_TILES: Final = tuple(range(140))
"""Both as published in 2007."""

BIG_TRADES: Final[tuple[str, ...]] = ("diplomat", "techie", "manager", "merchant", "lawyer")
"""The trades that a cyan alien may choose. A move holds the number of its place here."""

EXPANSIONS: Final = {
    BIG: Box(cards=(), tiles=tuple(range(145, 186))),
    ANOTHER: Box(cards=tuple(range(60, 92)), tiles=tuple(range(186, 208))),
}


def cards_of(expansions: tuple[str, ...]) -> tuple[int, ...]:
    """The base game's and these expansions', in the order of their ids."""
    extra = [card for name in expansions for card in EXPANSIONS[name].cards]
    return BASE_CARDS + tuple(sorted(extra))


def tiles_of(expansions: tuple[str, ...]) -> tuple[int, ...]:
    """The base game's and these expansions', in the order of their ids."""
    extra = [tile for name in expansions for tile in EXPANSIONS[name].tiles]
    return BASE_TILES + tuple(sorted(extra))
