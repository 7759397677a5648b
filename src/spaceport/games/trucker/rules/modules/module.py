"""What an optional rule declares."""

from collections.abc import Callable
from dataclasses import dataclass

from spaceport.games.trucker.state import FlightRules, ModuleUse


@dataclass(frozen=True)
class Module:
    id: str
    """Saves hold it, so it never changes."""
    apply: Callable[[FlightRules, ModuleUse], None]
    """Sets figures and adds hooks, while the rules of a flight are being put together."""
