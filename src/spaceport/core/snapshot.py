"""Positions as JSON, and back.

A position is made of numbers, text, None, tuples, lists, moves and dataclasses. The JSON names
each class, since compiled classes lose their annotations. Only listed classes are ever built.
A field added later needs a default, so that older snapshots still open. A field with
`init=False` is worked out from the others, and is not saved.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any, Final

from spaceport.core.chance import Chance
from spaceport.core.errors import quoted
from spaceport.core.moves import Move

_PLAIN: Final = frozenset({int, bool, str, type(None)})
_SAVED_FIELDS: Final[dict[type, list[str]]] = {}


def encode(value: Any) -> Any:
    """A server does this for every move, so plain values are passed over without a call."""
    if isinstance(value, (tuple, list)):
        items = [item if type(item) in _PLAIN else encode(item) for item in value]
        return items if isinstance(value, tuple) else {"list": items}
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, Move):
        return {"is": "Move", "text": value.text, "verb": value.verb, "args": list(value.args)}
    kind = type(value)
    if kind not in _SAVED_FIELDS:
        if not is_dataclass(kind):
            raise TypeError(f"A position cannot hold {quoted(value)}.")
        _SAVED_FIELDS[kind] = [each.name for each in fields(kind) if each.init]
    parts = {"is": kind.__name__}
    for name in _SAVED_FIELDS[kind]:
        part = getattr(value, name)
        parts[name] = part if type(part) in _PLAIN else encode(part)
    return parts


def decode(data: Any, classes: Iterable[type]) -> Any:
    known: dict[str, Any] = {each.__name__: each for each in (Move, Chance, *classes)}
    return _decode(data, known)


def family(base: type) -> list[type]:
    """A class and all that derive from it."""
    children: list[type] = base.__subclasses__()
    return [base, *(member for child in children for member in family(child))]


def _decode(data: Any, known: dict[str, Any]) -> Any:
    if isinstance(data, list):
        return tuple(_decode(item, known) for item in data)
    if not isinstance(data, dict):
        return data
    if "is" not in data:
        return [_decode(item, known) for item in data["list"]]
    parts = {name: _decode(part, known) for name, part in data.items() if name != "is"}
    return known[data["is"]](**parts)
