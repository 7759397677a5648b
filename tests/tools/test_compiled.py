import os
import subprocess
import sys

import pytest

from tools import compiled, compiler
from tools.environment import SetupError

ENGINE = "def double(n: int) -> int:\n    return n * {}\n"
PROBE = "from spaceport.core.sums import double; print(double(2), hasattr(double, '__code__'))"


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Has an engine of one function. `started` counts the builds put in the background."""
    source = tmp_path / "src/spaceport/core/sums.py"
    source.parent.mkdir(parents=True)
    for folder in (source.parent, source.parent.parent):
        (folder / "__init__.py").touch()
    source.write_text(ENGINE.format(2))
    started = []
    monkeypatch.delenv("SPACEPORT_PURE")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    monkeypatch.setattr(compiled, "ROOT", tmp_path)
    monkeypatch.setattr(compiled, "BUILDS", tmp_path / "builds")
    monkeypatch.setattr(compiled, "step", lambda doing, command: None)
    monkeypatch.setattr(compiled, "start_in_background", lambda: started.append(1))
    return source, started


def run():
    command = [sys.executable, "-c", PROBE]
    return subprocess.check_output(command, env=compiled.best_environment(), text=True).strip()


@pytest.mark.slow
def test_a_run_is_pure_until_the_build_is_ready_and_again_after_an_edit(checkout):
    source, started = checkout
    assert (run(), len(started)) == ("4 True", 1)

    compiled.build()
    assert (run(), len(started)) == ("4 False", 1)

    source.write_text(ENGINE.format(3))
    assert (run(), len(started)) == ("6 True", 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault", ["wrong: int = ''", "from typing import Any\nname: Any = ''\ndouble(name)"]
)
def test_an_engine_that_does_not_compile_or_load_stays_pure_without_retrying(checkout, fault):
    source, started = checkout
    source.write_text(f"{ENGINE.format(2)}{fault}\n")

    with pytest.raises(SetupError):
        compiled.build()

    assert (run(), started) == ("4 True", [])


@pytest.mark.parametrize("cause", ["variable", "file", "no compiler"])
def test_no_build_starts_when_it_is_switched_off_or_cannot_be_made(checkout, monkeypatch, cause):
    if cause == "file":
        (compiled.ROOT / ".pure-python").touch()
    else:
        monkeypatch.setenv(*(("SPACEPORT_PURE", "1") if cause == "variable" else ("CC", "no-cc")))

    assert (compiled.best_environment(), checkout[1]) == (os.environ, [])


def test_only_the_engines_decide_which_build_is_used(checkout):
    def folder():
        return compiled.folder_for(compiler.read_sources(compiled.ROOT))

    source, _ = checkout
    first = folder()
    (source.parents[1] / "server.py").touch()
    assert folder() == first
    source.rename(source.with_name("other.py"))
    assert folder() != first
