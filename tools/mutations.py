"""Small faults that could be made in the rules code."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from tools.compiler import ABOVE_ENGINES

# These are not rules: bots, saves, views, wording, text files, previews, odds and advice.
LEFT_OUT_MODULES: Final = {
    *("descriptions", "events", "files", "heuristics", "names", "odds", "prompts", "validation"),
    *("saves", "view_types", "views", "words"),
    *ABOVE_ENGINES,
}
LEFT_OUT_FUNCTIONS: Final = {
    *("_expected_result", "_label", "_threat_level", "_withdrawal_offer", "best", "budget"),
    *("consequence", "cost_text", "escapes", "label", "loss_text", "offer", "penalty_text"),
    *("preview_loss", "profit", "prompt", "prompt_detail", "question", "rating", "sentence"),
    "suggest",
}

_OPERATORS: Final[dict[type[ast.AST], tuple[type[ast.AST], ...]]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.FloorDiv,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES: Final = {"min": "max", "max": "min", "any": "all", "all": "any"}
_NOT_BEHAVIOUR: Final = ("annotation", "returns", "decorator_list")


@dataclass(frozen=True)
class Mutant:
    path: Path
    source: bytes
    old: ast.expr | ast.stmt
    new: ast.AST
    statement: ast.stmt

    @property
    def mutated(self) -> bytes:
        old, lines = self.old, self.source.splitlines(keepends=True)
        assert old.end_lineno is not None
        before = [*lines[: old.lineno - 1], lines[old.lineno - 1][: old.col_offset]]
        after = [lines[old.end_lineno - 1][old.end_col_offset :], *lines[old.end_lineno :]]
        text = ast.unparse(self.new)
        text = f"({text})" if isinstance(old, ast.expr) else text
        return b"".join([*before, text.encode(), *after])

    @property
    def change(self) -> str:
        return f"{ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"


def mutants_of(package: Path) -> list[Mutant]:
    """Every mutant of the package's rules, in a fixed order."""
    found = []
    for path in sorted(package.rglob("*.py")):
        if LEFT_OUT_MODULES.isdisjoint(path.relative_to(package).with_suffix("").parts):
            source = path.read_bytes()
            for statement in ast.parse(source).body:
                found += [Mutant(path, source, *each) for each in _within(statement, statement)]
    return found


def _within(
    node: ast.AST, statement: ast.stmt
) -> Iterator[tuple[ast.expr | ast.stmt, ast.AST, ast.stmt]]:
    if isinstance(node, ast.JoinedStr) or getattr(node, "name", "") in LEFT_OUT_FUNCTIONS:
        return
    statement = node if isinstance(node, ast.stmt) else statement
    if isinstance(node, ast.expr | ast.stmt):
        yield from ((node, new, statement) for new in _replacements(node))
    for condition in _conditions(node):
        yield from ((condition, ast.Constant(fixed), statement) for fixed in (True, False))
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in _NOT_BEHAVIOUR:
                yield from _within(child, statement)


def _conditions(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.comprehension):
        return node.ifs
    return [node.test] if isinstance(node, ast.If | ast.IfExp) else []


def _replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(name) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            for other in _OPERATORS.get(type(op), ()):
                yield _with(node, "op", other())
        case ast.Compare(ops=ops):
            for at, each in enumerate(ops):
                for other in _OPERATORS[type(each)]:
                    yield _with(node, "ops", [*ops[:at], other(), *ops[at + 1 :]])
    if _can_be_dropped(node):
        yield ast.Pass()


def _can_be_dropped(node: ast.AST) -> bool:
    """Dropping a statement that binds a name would only raise NameError."""
    match node:
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute() | ast.Subscript(), *_]):
            return True
        case ast.Return(None) | ast.Raise(ast.Call()):
            return True
    return isinstance(node, ast.AugAssign | ast.Delete | ast.Break | ast.Continue)


def _with(node: ast.AST, field: str, value: Any) -> ast.AST:
    changed = copy(node)
    setattr(changed, field, value)
    return changed
