"""Writes each game's stored format as JSON Schema: python -m tools.save_schemas

A test compares the files, so that any change to what is stored shows in a diff.
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from spaceport import registry
from spaceport.core.game import GameSpec
from spaceport.core.snapshot import SaveFormat, Stored

Schema = dict[str, Any]
SCALARS: Final[dict[object, str]] = {
    int: "integer",
    bool: "boolean",
    str: "string",
    NoneType: "null",
}


def schema_of(spec: GameSpec) -> Schema:
    """The keys that begin with `x-` are the rest of what an old record leans on."""
    saves = spec.saves
    definitions = {each.tag: _definition(each, saves) for each in saves.classes}
    root = next(each.tag for each in saves.classes if each.kind is saves.root)
    if saves.version > 1:
        definitions[root]["properties"]["version"] = {"const": saves.version}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A stored position of {spec.title}",
        "allOf": [_reference(root)],
        "x-corrections": list(spec.corrections),
        "x-options": {
            option.name: {"values": [x.value for x in option.choices], "default": option.default}
            for option in spec.options
        },
        "definitions": dict(sorted(definitions.items())),
    }


def text_of(spec: GameSpec) -> str:
    """With a line for each field, where indented JSON would take ten."""
    return _lines(schema_of(spec), 4) + "\n"


def _definition(declared: Stored, saves: SaveFormat) -> Schema:
    kind = declared.kind
    hints = get_type_hints(kind if is_dataclass(kind) else kind.__init__)
    given = [each for each in fields(kind) if each.init] if is_dataclass(kind) else []
    if left_out := {each.name for each in given} - set(declared.fields.values()):
        raise ValueError(f"{declared.tag} does not store {', '.join(sorted(left_out))}.")
    stored = sorted(declared.fields.items())  # So that no change of Python names shows.
    properties = {name: _type(hints[field], saves) for name, field in stored}
    optional = {x.name for x in given if (x.default, x.default_factory) != (MISSING, MISSING)}
    return {
        "type": "object",
        "required": ["is", *(x for x, field in stored if field not in optional)],
        "additionalProperties": False,
        "properties": {"is": {"const": declared.tag}, **properties},
    }


def _type(hint: Any, saves: SaveFormat) -> Schema:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in SCALARS:
        return {"type": SCALARS[hint]}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in {Union, UnionType}:
        return {"anyOf": [_type(part, saves) for part in parts]}
    if origin is list:
        items = {"list": {"type": "array", "items": _type(parts[0], saves)}}
        return {"type": "object", "required": ["list"], "maxProperties": 1, "properties": items}
    if origin is tuple and parts[-1] is ...:
        return {"type": "array", "items": _type(parts[0], saves)}
    if origin is tuple:
        each = [_type(part, saves) for part in parts]
        return {"type": "array", "items": each, "minItems": len(each), "maxItems": len(each)}
    tags = sorted(each.tag for each in saves.classes if issubclass(each.kind, hint))
    if len(tags) == 1:
        return _reference(tags[0])
    return {"anyOf": [_reference(tag) for tag in tags]} if tags else {"not": {}}


def _reference(tag: str) -> Schema:
    return {"$ref": f"#/definitions/{tag}"}


def _lines(value: Any, depth: int, indent: str = "") -> str:
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value)
    inner = f"{indent}  "
    rows = [f'{inner}"{key}": {_lines(part, depth - 1, inner)}' for key, part in value.items()]
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"


if __name__ == "__main__":
    for game in map(registry.spec, registry.names()):
        if game.saves.schema:
            game.saves.schema.write_text(text_of(game), encoding="utf-8", newline="\n")
