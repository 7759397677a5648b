import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from packaging.requirements import Requirement

from support.server import environment
from tools import compiler
from tools import environment as setup
from tools.environment import ROOT, Stamp
from tools.play import needs_page


def applies(requirement, python):
    versions = {"python_version": python, "python_full_version": f"{python}.0"}
    return not requirement.marker or requirement.marker.evaluate(versions)


def locked(name, python):
    lines = (ROOT / "locks" / f"{name}.txt").read_text().splitlines()
    found = [re.fullmatch(r"([\w-]+)==([\w.]+)( ; .*)?", line) for line in lines]
    return {pin[1]: pin[2] for pin in found if applies(Requirement(pin[0]), python)}


@pytest.mark.parametrize("python", ["3.11", "3.15"])
def test_the_locks_pin_what_the_project_asks_for_and_agree(python):
    pins = {name: locked(name, python) for name in ("run", "compile", "check")}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for name, group in project["dependency-groups"].items():
        asked = [each for each in group if isinstance(each, str)]
        needed = [] if name == "compile" else project["project"]["dependencies"]
        for wanted in map(Requirement, needed + asked):
            if applies(wanted, python):
                assert pins[name][wanted.name] in wanted.specifier
    assert pins["run"].items() | pins["compile"].items() <= pins["check"].items()
    assert pins["run"].keys().isdisjoint({"distributed", "mypy", "pettingzoo"})
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text()


def test_a_stamp_goes_stale_when_a_source_is_edited_added_or_removed(tmp_path):
    first, second = tmp_path / "a", tmp_path / "b"
    first.write_text("1")
    second.write_text("")

    def stamp(*sources):
        return Stamp(tmp_path / "stamp", sources)

    assert not stamp(first).current
    stamp(first).write()
    assert [stamp(first).current, stamp(first, second).current, stamp().current] == [1, 0, 0]
    first.write_text("2")
    assert not stamp(first).current


def test_the_environment_is_made_again_when_its_python_is_upgraded_and_only_then(
    tmp_path, monkeypatch
):
    home, steps = tmp_path / ".venv", []
    monkeypatch.setattr(setup, "VENV", home)
    monkeypatch.setattr(setup, "PYTHON", home / "bin" / "python")
    monkeypatch.setattr(setup, "step", lambda doing, _: steps.append(doing))

    setup.prepare("run")
    setup.prepare("run")
    assert steps.count("Installing Spaceport") == 1
    (library,) = home.glob("lib/python*")
    library.rename(library.with_name("python3.9"))  # As an older Python would have left it.
    setup.prepare("run")

    assert steps.count("Installing Spaceport") == 2
    assert list(home.glob("lib/python*")) == [library]


def test_only_serving_builds_the_page():
    assert all(map(needs_page, [[], ["serve"], ["--port", "1"]]))
    assert not any(map(needs_page, [["simulate"], ["--version"], ["serve", "--help"]]))


@pytest.mark.slow
@pytest.mark.parametrize(("ci", "status"), [("true", 1), ("", 0)])
def test_a_skipped_test_fails_in_ci_only(tmp_path, ci, status):
    (tmp_path / "test_skip.py").write_text("import pytest\ndef test(): pytest.skip('why')")
    command = [sys.executable, "-m", "pytest", "-p", "conftest"]

    done = subprocess.run(command, cwd=tmp_path, env=environment(CI=ci), check=False)

    assert done.returncode == status


@pytest.mark.slow
def test_a_wheel_from_the_source_archive_has_the_page_the_data_and_what_compiles(
    tmp_path, monkeypatch
):
    def build(target, source):
        command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", tmp_path]
        subprocess.run(command, cwd=source, check=True)

    build("sdist", ROOT)
    (archive,) = tmp_path.glob("*.tar.gz")
    subprocess.run(["tar", "xf", archive], cwd=tmp_path, check=True)
    source = tmp_path / archive.name.removesuffix(".tar.gz")
    assert not (source / "src/spaceport/server/static").exists()
    assert not (source / ".pure-python").exists()
    for module in compiler.read_sources(source):  # One small module is enough, and quick.
        if not module.endswith(("__init__.py", "core/chance.py")):
            (source / "src" / module).unlink()
    for listing in source.glob(compiler.SEARCH):
        listing.write_text("")
    monkeypatch.delenv("SPACEPORT_PURE")
    build("wheel", source)

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = {name.removeprefix("spaceport/") for name in wheel.namelist()}
    assert "server/static/index.html" in names
    assert f"core/chance{EXTENSION_SUFFIXES[0]}" in names
    assert not wheel.filename.endswith("-none-any.whl")
    assert {"games/cruise/reference/rules.md", "lab/report.css"} <= names
    assert {f"games/{it}/coach/puzzles/puzzles.json.gz" for it in ("cruise", "trucker")} <= names
    assert any(name.startswith("server/storage/migrations/versions/r0001") for name in names)


def test_on_windows_ctrl_c_leaves_the_command_time_to_finish(tmp_path):
    python = tmp_path / "python"
    python.write_text("#!/bin/sh\nsleep 0.1; kill -INT $PPID; sleep 0.4; exit 7")
    python.chmod(0o700)
    script = f"""
import contextlib, sys
from tools import environment, play
environment.setting_up, environment.prepare = contextlib.nullcontext, print
environment.PYTHON, sys.platform = {str(python)!r}, "win32"
sys.exit(play.main(["simulate"]))
"""

    assert subprocess.call([sys.executable, "-c", script], cwd=ROOT) == 7
