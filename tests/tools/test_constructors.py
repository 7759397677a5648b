import ast
import subprocess
import sys

import pytest

from tools import compiler
from tools.constructors import Unsupported, with_constructors
from tools.environment import ROOT

BASE = b"""
from dataclasses import dataclass, field
from typing import Final

START: Final = (1, 2)


@dataclass(frozen=True)
class Terms:
    extra: int = 0
    double: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "double", 2 * self.extra)


USUAL: Final = Terms(4)


@dataclass(slots=True)
class Base:
    seat: int
    terms: Terms = USUAL
    pair: tuple[int, int] = START
    stock: list[int] = field(default_factory=lambda: [START[0], 0])
    next: "Base | None" = None
    total: int = field(init=False)
    seen: set[int] = field(init=False, default_factory=set)

    def __post_init__(self) -> None:
        self.total = self.seat + sum(self.stock)
"""
CHILD = b"""
from dataclasses import dataclass

from spaceport.core import base

START = "another meaning"


@dataclass(slots=True)
class Child(base.Base):
    seat: int = 7
    word: str = START


class Plain(Child):
    pass


def fail() -> None:
    raise ValueError(Child(word="x"), Plain(1))
"""
SOURCES = {
    "spaceport/__init__.py": b"",
    "spaceport/core/__init__.py": b"",
    "spaceport/core/base.py": BASE,
    "spaceport/core/child.py": CHILD,
}
PROBE = """
import copy, dataclasses, pickle, traceback
from spaceport.core.base import *
from spaceport.core.child import *

made = [Base(1), Child(), Child(2, Terms(), (3, 4), [5], Base(0), "w"), Plain(stock=[9])]
print(made, [dataclasses.replace(each, seat=3) for each in made])
print(pickle.loads(pickle.dumps(made)) == made == copy.deepcopy(made))
print(Base(1).stock is Base(1).stock, hash(Terms(1)) == hash(Terms(1)))
for wrong in (Base, lambda: Child(total=1), lambda: setattr(USUAL, "extra", 1), fail):
    try:
        wrong()
    except Exception as error:
        print(type(error).__name__)
        last = traceback.extract_tb(error.__traceback__)[-1]
print(last.lineno)
"""


def probe(folder, sources, script=PROBE):
    for name, text in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
    return subprocess.check_output([sys.executable, "-S", "-c", script], cwd=folder, text=True)


def test_written_constructors_behave_as_the_generated_ones(tmp_path):
    # Only compiled code can assign to a frozen field.
    thawed = {**SOURCES, "spaceport/core/base.py": BASE.replace(b"frozen", b"unsafe_hash")}
    written = with_constructors(thawed)

    assert [text.count(b"def __init__") for text in written.values()] == [0, 0, 2, 1]
    assert probe(tmp_path / "written", written) == probe(tmp_path / "generated", thawed)


@pytest.mark.slow
def test_compiled_constructors_are_native_and_behave_as_the_generated_ones(tmp_path):
    compiler.compile_sources(SOURCES, tmp_path / "made")

    assert probe(tmp_path / "made", SOURCES) == probe(tmp_path / "generated", SOURCES)
    asked = "from spaceport.core.child import Child; print(hasattr(Child.__init__, '__code__'))"
    assert probe(tmp_path / "made", {}, asked) == "False\n"


@pytest.mark.parametrize(
    "line",
    ["a: InitVar[int]", "a: int = field(kw_only=True)", "a: X | None = field(default_factory=X)"],
)
def test_a_field_that_would_come_out_wrong_is_refused(line):
    with pytest.raises(Unsupported, match="Odd"):
        with_constructors({"odd.py": f"@dataclass\nclass Odd:\n    {line}\n".encode()})


def test_the_engines_use_only_what_can_be_written_out():
    for text in with_constructors(compiler.read_sources(ROOT)).values():
        classes = [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]
        for node in classes:
            if any("dataclass" in ast.unparse(each) for each in node.decorator_list):
                assert "__init__" in [getattr(each, "name", "") for each in node.body]
