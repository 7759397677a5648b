"""Writes docstrings into the C that mypyc makes, which has only the signatures.

`tests/test_help.py` notices if a new mypyc lays its tables out in another way.
"""

import ast
import re
from pathlib import Path
from typing import Final

from mypyc.codegen.cstring import c_string_initializer

_MODULE: Final = re.compile(r'PyModuleDef_HEAD_INIT,\s*"([\w.]+)"')
_WITHIN: Final = r"(?:(?!\n\};).)*?"
"""Anything up to the end of a table."""
_SIGNATURE: Final = r'PyDoc_STR\((?P<doc>NULL|"(?:\\.|[^"\\])*")'


def add_docstrings(folder: Path) -> None:
    """To the C files in that folder, from the sources in the current one."""
    for file in folder.glob("*.c"):
        code = file.read_text(encoding="utf-8")
        if module := _MODULE.search(code):
            source = Path(*module[1].split(".")).with_suffix(".py")
            file.write_text(_documented(code, ast.parse(source.read_bytes())), encoding="utf-8")


def _documented(code: str, module: ast.Module) -> str:
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            code = _added(code, node, _entry(r"\w*module_methods", node.name) + _SIGNATURE)
        elif isinstance(node, ast.ClassDef):
            code = _added(code, node, rf'\.tp_name = "{node.name}",{_WITHIN}{_SIGNATURE}')
            owner = rf"(?:\w*___)?{node.name}"
            for each in node.body:
                if isinstance(each, ast.FunctionDef):
                    method = _entry(f"{owner}_methods", each.name) + _SIGNATURE
                    getter = _entry(f"{owner}_getseters", each.name) + r"(?P<doc>NULL), NULL\}"
                    code = _added(_added(code, each, method), each, getter)
    return code


def _entry(table: str, name: str) -> str:
    return rf'Def {table}\[\] = {_WITHIN}\{{"{name}",[^}}]*?'


def _added(code: str, node: ast.FunctionDef | ast.ClassDef, pattern: str) -> str:
    """C joins strings that stand side by side, so the text follows the signature."""
    text = ast.get_docstring(node)
    if not text or not (found := re.search(pattern, code, re.DOTALL)):
        return code
    start, end = found.span("doc")
    joined = f"{found['doc'].removeprefix('NULL')} {c_string_initializer(text.encode())}"
    return code[:start] + joined + code[end:]
