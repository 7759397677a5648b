"""Cards and tiles are listed with explicit ids, which run from 0 without a gap."""

from typing import TypeVar

T = TypeVar("T")


def in_id_order(noun: str, entries: list[tuple[int, str, T]]) -> list[T]:
    """Each entry is an id, a kind and the component. Raises ValueError for a clash or a gap."""
    ordered = sorted(entries, key=lambda entry: entry[0])
    for place, (number, kind, _) in enumerate(ordered):
        if number != place:
            fault = f"have id {number} twice" if number < place else f"skip id {place}"
            raise ValueError(
                f"The {noun}s {fault}, at {kind}. Number them from 0 to {len(ordered) - 1}."
            )
    return [entry[2] for entry in ordered]
