"""The JSON shapes that every game shares. The server reads them, so they are never compiled."""

from typing import Any, NotRequired, TypedDict


class Offer(TypedDict):
    """A legal move as a page shows it. A game may add keys of its own."""

    move: str
    label: str
    final: NotRequired[bool]
    """Present when the move cannot be undone."""
    warning: NotRequired[str]
    """Present when the move is probably a mistake: one sentence that says why."""


class LogLine(TypedDict):
    """An event as JSON."""

    type: str
    seat: int | None
    rule: str
    text: str
    """A sentence in which `{0}` stands for the name of seat 0, and so on."""
    data: dict[str, Any]
