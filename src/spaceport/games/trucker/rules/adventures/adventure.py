"""What a kind of card declares."""

from collections.abc import Callable
from dataclasses import dataclass

from spaceport.games.trucker.state import State


@dataclass(frozen=True)
class Adventure:
    kind: str
    """As in `components.card_list`."""
    rule: str
    help: str
    begin: Callable[[State], None]
    """Starts the card that was just revealed."""
