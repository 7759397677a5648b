"""Dictionaries that hold only their latest entries."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def keep(recent: dict[K, V], key: K, value: V, most: int) -> None:
    """Stores the value as the latest, and lets the oldest go if there are too many."""
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]
