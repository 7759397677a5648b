"""Writes the page's TypeScript types from the Python ones: python -m tools.page_types [--check]"""

import json
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Final,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

from spaceport import registry
from spaceport.server import messages

ROOT: Final = Path(__file__).parent.parent
TARGET: Final = ROOT / "web" / "src" / "generated"
SCALARS: Final[dict[object, str]] = {
    Any: "unknown",
    object: "unknown",
    NoneType: "null",
    None: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
}


def is_shape(hint: object) -> bool:
    return is_typeddict(hint) or bool(getattr(hint, "__struct_fields__", ()))


class Writer:
    """The shapes and aliases of a module or package as one TypeScript file.

    It also holds every shape that they refer to, unless `homes` names a file that has it.
    """

    def __init__(self, module: ModuleType, homes: Mapping[type, str]) -> None:
        self.module, self.homes = module, homes
        inner = iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
        public = {
            name: each
            for part in [module, *(import_module(found.name) for found in inner)]
            for name, each in vars(part).items()
            if not name.startswith("_")
        }
        self.shapes = [each for each in public.values() if is_shape(each) and each not in homes]
        self.imports: defaultdict[str, set[str]] = defaultdict(set)
        self.aliases = {
            name: each
            for name, each in public.items()
            if get_origin(each) in {Literal, Union, UnionType}
        }

    def text(self) -> str:
        parts = [f"export type {name} = {self.spell(it)};" for name, it in self.aliases.items()]
        # Writing a shape may add others to the list.
        parts += [self.interface(shape) for shape in self.shapes]
        head = [f"// Made from {self.module.__name__} by `python -m tools.page_types`."]
        for home, names in sorted(self.imports.items()):
            head.append(f'import type {{ {", ".join(sorted(names))} }} from "./{home}";')
        return "\n\n".join(["\n".join(head), *parts]) + "\n"

    def interface(self, shape: Any) -> str:
        lines = [f"export interface {shape.__name__} {{"]
        if not is_typeddict(shape) and (tag := shape.__struct_config__.tag):
            lines.append(f'  type: "{tag}";')
        optional = optional_fields(shape)
        for name, hint in get_type_hints(shape).items():
            key = name if name.isidentifier() else json.dumps(name)
            lines.append(f"  {key}{'?' if name in optional else ''}: {self.name(hint)};")
        return "\n".join([*lines, "}"])

    def name(self, hint: Any) -> str:
        known = (name for name, alias in self.aliases.items() if alias == hint)
        return next(known, None) or self.spell(hint)

    def spell(self, hint: Any) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if is_shape(hint):
            if hint in self.homes:
                self.imports[self.homes[hint]].add(hint.__name__)
            elif hint not in self.shapes:
                self.shapes.append(hint)
            return str(hint.__name__)
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in args)
        if origin in {Union, UnionType}:
            return " | ".join(dict.fromkeys(map(self.name, args)))
        if origin in {list, Sequence} or (origin is tuple and args[-1] is ...):
            item = self.name(args[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.name, args))}]"
        if origin in {dict, Mapping}:
            return f"Record<{self.name(args[0])}, {self.name(args[1])}>"
        if hint not in SCALARS:
            raise TypeError(f"{self.module.__name__} uses {hint}, which has no TypeScript form.")
        return SCALARS[hint]


def optional_fields(shape: Any) -> set[str]:
    if is_typeddict(shape):
        # With postponed annotations, __optional_keys__ misses NotRequired.
        hints = get_type_hints(shape, include_extras=True)
        marked = {name for name, hint in hints.items() if get_origin(hint) is NotRequired}
        return marked | set(shape.__optional_keys__)
    if issubclass(shape, messages.Request):
        return {field.name for field in msgspec.structs.fields(shape) if not field.required}
    return set()


def sources() -> dict[str, str]:
    found = {"server": messages.__name__}
    found |= {game: f"spaceport.games.{game}.view_types" for game in registry.names()}
    topics = [
        *ROOT.glob("src/spaceport/server/api/coach/[a-z]*.py"),
        *ROOT.glob("src/spaceport/games/*/routes/[a-z]*.py"),
    ]
    for path in sorted(topics, key=lambda path: path.stem):
        found[path.stem] = ".".join(path.relative_to(ROOT / "src").with_suffix("").parts)
    return found


def main(check: bool) -> int:
    stale = []
    homes: dict[type, str] = {}
    for name, module in sources().items():
        writer = Writer(import_module(module), homes)
        path, text = TARGET / f"{name}.ts", writer.text()
        homes |= dict.fromkeys(writer.shapes, name)
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            stale.append(path.name)
            if not check:
                path.write_text(text, encoding="utf-8", newline="\n")
    if check and stale:
        print(f"Out of date: {', '.join(stale)}. Run python -m tools.page_types.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
