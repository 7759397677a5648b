"""How one JSON value differs from another."""

from typing import Any


def differences(old: object, new: object) -> object:
    """`[new]`, or if both have the same keys or length, the differences of the unequal entries."""
    found: dict[object, object] = {}
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        before: list[Any] = list(old.values())
        for number, (key, value) in enumerate(new.items()):
            if value is not before[number] and value != before[number]:
                found[key] = differences(before[number], value)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, value in enumerate(new):
            if value is not old[number] and value != old[number]:
                found[number] = differences(old[number], value)
    else:
        return [new]
    return found


def share_equal_parts(old: Any, new: Any) -> None:
    """Puts the parts of `old` in place of their equals, so that they are never compared again."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            new[key] = _shared(old.get(key), value)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, value in enumerate(new):
            new[number] = _shared(old[number], value)


def _shared(old: object, new: object) -> object:
    if new is old or new == old:
        return old
    share_equal_parts(old, new)
    return new
