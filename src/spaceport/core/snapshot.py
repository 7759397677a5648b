"""Positions as JSON, and back.

A position is made of numbers, text, None, tuples, lists, moves and dataclasses. The JSON names
each class, since compiled classes lose their annotations. Only listed classes are ever built.
A field added later needs a default, so that older snapshots still open. A field with
`init=False` is worked out from the others, and is not saved.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from spaceport.core.chance import Chance
from spaceport.core.errors import quoted
from spaceport.core.moves import Move


def encode(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, list):
        return {"list": [encode(item) for item in value]}
    if isinstance(value, Move):
        return {"is": "Move", "text": value.text, "verb": value.verb, "args": list(value.args)}
    if is_dataclass(value):
        names = [each.name for each in fields(value) if each.init]
        parts = {name: encode(getattr(value, name)) for name in names}
        return {"is": type(value).__name__, **parts}
    raise TypeError(f"A position cannot hold {quoted(value)}.")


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
