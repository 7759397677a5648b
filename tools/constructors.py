"""Writes out the constructors of dataclasses, which mypyc would leave interpreted.

They go on the blank lines after each class, so tracebacks keep the source's line numbers.
"""

import ast
import builtins
import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

REDUCE: Final = (
    "def __reduce__(self) -> tuple[object, ...]: from dataclasses import fields; "
    "return type(self), tuple([getattr(self, f.name) for f in fields(self) if f.init])"
)
"""A compiled class with a constructor cannot be made empty, as pickle would."""


class Unsupported(Exception):
    """A dataclass uses something whose constructor would come out wrong."""


@dataclass
class Field:
    module: str
    annotation: ast.expr
    options: dict[str, ast.expr]
    """The arguments of `field`."""

    @property
    def is_argument(self) -> bool:
        return "init" not in self.options or bool(ast.literal_eval(self.options["init"]))

    def moved(self, module: str, imports: set[str]) -> "Field":
        """The field as an heir in `module` must spell it. Adds to the imports that this takes."""
        if module == self.module:
            return self
        twin = copy.deepcopy(self)
        for part in (twin.annotation, *twin.options.values()):
            for node in ast.walk(part):
                if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
                    alias = f"{self.module}.{node.id}".replace(".", "_")
                    imports.add(f"from {self.module} import {node.id} as {alias}; ")
                    node.id = alias
        return twin


def with_constructors(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes and gives files by their path, such as `package/module.py`."""
    trees = {_module(path): ast.parse(text, path) for path, text in sources.items()}
    return {path: _rewritten(text, _module(path), trees) for path, text in sources.items()}


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _rewritten(text: bytes, module: str, trees: dict[str, ast.Module]) -> bytes:
    lines, body = text.splitlines(), trees[module].body
    imports: set[str] = set()
    for node in reversed(body):
        if not (isinstance(node, ast.ClassDef) and _is_dataclass(node)):
            continue
        lineage = _lineage(module, node.name, trees)
        fields = {name: each for pair in lineage for name, each in _fields(*pair).items()}
        fields = {name: each.moved(module, imports) for name, each in fields.items()}
        methods = [] if _defines(node, "__init__") else [_constructor(fields, lineage)]
        if not any(_is_dataclass(base) for _, base in lineage[:-1]):
            methods += [] if _defines(node, "__reduce__") else [REDUCE]
        for at, method in enumerate(methods, node.end_lineno or 0):
            blank = at < len(lines) and not lines[at].strip()
            lines[at : at + blank] = [f"    {method}".encode()]
    if imports:
        first = next(node for node in body if isinstance(node, ast.Import | ast.ImportFrom))
        lines[first.lineno - 1] = "".join(sorted(imports)).encode() + lines[first.lineno - 1]
    return b"\n".join([*lines, b""])


def _constructor(fields: dict[str, Field], lineage: list[tuple[str, ast.ClassDef]]) -> str:
    parameters, statements = ["self"], []
    for name, each in fields.items():
        kind = ast.unparse(each.annotation)
        options = {key: ast.unparse(it) for key, it in each.options.items()}
        value = options.get("default")
        if factory := options.get("default_factory"):
            inline = factory.removeprefix("lambda: ")
            value = f"{factory}()" if inline == factory else f"({inline})"
        if each.is_argument and factory:
            if "None" in kind.split(" | "):
                raise Unsupported(f"{lineage[-1][1].name}.{name} has a factory and may be None.")
            parameters.append(f"{name}: {kind + ' | None'!r} = None")
            value = f"{value} if {name} is None else {name}"
        elif each.is_argument:
            parameters.append(f"{name}: {kind!r}" + (f" = {value}" if value else ""))
            value = name
        statements += [f"self.{name} = {value}"] if value else []
    if any(_defines(node, "__post_init__") for _, node in lineage):
        statements.append("self.__post_init__()")
    body = "; ".join(statements) or "pass"
    # To mypy a frozen field is read-only even here.
    return f"def __init__({', '.join(parameters)}) -> None: {body}  # type: ignore[misc]"


def _is_dataclass(node: ast.ClassDef) -> bool:
    return any(ast.unparse(each).partition("(")[0] == "dataclass" for each in node.decorator_list)


def _defines(node: ast.ClassDef, method: str) -> bool:
    return any(isinstance(each, ast.FunctionDef) and each.name == method for each in node.body)


def _lineage(
    module: str, name: str, trees: dict[str, ast.Module]
) -> list[tuple[str, ast.ClassDef]]:
    """The class that a name means in a module, after its ancestors among the sources."""
    for node in trees[module].body if module in trees else ():
        if isinstance(node, ast.ClassDef) and node.name == name:
            bases = [ast.unparse(base).partition("[")[0] for base in node.bases]
            return [*(it for base in bases for it in _lineage(module, base, trees)), (module, node)]
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            source = getattr(node, "module", "")
            if (alias.asname or alias.name) == name:
                return _lineage(source, alias.name, trees)
            if (alias.asname or alias.name) == name.partition(".")[0]:
                return _lineage(f"{source}.{alias.name}", name.partition(".")[2], trees)
    return []


def _fields(module: str, node: ast.ClassDef) -> dict[str, Field]:
    if not _is_dataclass(node):
        return {}
    declared = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    words = " ".join(map(ast.unparse, [*node.decorator_list, *declared]))
    for feature in ("kw_only", "KW_ONLY", "InitVar"):
        if feature in words:
            raise Unsupported(f"{node.name} uses {feature}.")
    return {
        ast.unparse(each.target): Field(module, _unquoted(each.annotation), _options(each.value))
        for each in declared
        if not ast.unparse(each.annotation).startswith("ClassVar")
    }


def _options(value: ast.expr | None) -> dict[str, ast.expr]:
    if isinstance(value, ast.Call) and ast.unparse(value.func) == "field":
        return {str(each.arg): each.value for each in value.keywords}
    return {"default": value} if value else {}


def _unquoted(annotation: ast.expr) -> ast.expr:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        return ast.parse(annotation.value, mode="eval").body
    return annotation
