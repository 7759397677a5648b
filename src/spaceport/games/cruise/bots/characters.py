"""Who the opponents can be, at any level."""

from collections.abc import Callable
from typing import Final, TypeAlias

from spaceport.bots.base import Character
from spaceport.games.cruise.state import FINAL_TURNS, JUMPS, Player, State

Taste: TypeAlias = Callable[[Player], float]
"""The VP that a character adds to a position, for what it likes."""

CHARACTERS: Final = {
    "nova": Character("Nova Quill", "Loves a launch, and sends a ship off when one is ready."),
    "orrin": Character("Orrin Bask", "Builds long ships, and adds a segment where one fits."),
    "vesper": Character("Vesper Lyle", "Spreads developments all over the company."),
    "tamsin": Character("Tamsin Roe", "Keeps a good name, and would rather not cash it in."),
}

TASTES: Final[dict[str, Taste]] = {
    "nova": lambda me: 5 * sum(ship.launches for ship in me.ships),
    "orrin": lambda me: 5 * sum(max(0, len(ship.segments) - 2) for ship in me.ships),
    "vesper": lambda me: 3 * sum(me.built),
    "tamsin": lambda me: 0.6 * me.reputation,
}


def taste_of(character: str, state: State) -> Taste | None:
    """From the final turns on, every character plays only for the score."""
    return TASTES[character] if character and state.phase not in (FINAL_TURNS, JUMPS) else None
