"""Spaceport as its users get it: installed outside the checkout, with no Node and no compiler."""

import re
import shutil
import subprocess
import sys
import venv
from functools import partial

import pytest

from spaceport import bots, registry
from support.server import eventually
from tools.environment import ROOT

PACKAGE = ROOT / "src" / "spaceport"
BOT_OPENS = {"cruise": {"first": "1"}, "trucker": {"flights": "I", "building": "turns"}}


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """Leaves only a shell on PATH, which npm needs."""
    (tmp_path / "path").mkdir()
    (tmp_path / "path" / "sh").symlink_to(shutil.which("sh"))
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.chdir(tmp_path)
    for name in ("SPACEPORT_PURE", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CC", "cc")  # Python may know its own compiler by a full path.


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if {"__pycache__", "static"}.isdisjoint(path.parts)}


def state_if_asked(table):
    state = table.state(1)
    return state["moves"] and state


def assert_it_serves_both_games(home, start_server):
    (package,) = home.glob("lib/*/site-packages/spaceport")
    assert files_in(package) == files_in(PACKAGE)
    (tags,) = package.parent.glob("spaceport_games-*/WHEEL")
    assert "py3-none-any" in tags.read_text()

    server = start_server(script=home / "bin" / "spaceport", PYTHONPATH="")
    assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
    assert any(asset.endswith(".js") for asset in assets)
    assert all(server.http.get(asset).is_success for asset in assets)
    for game in registry.names():
        pages = server.http.get(f"/api/games/{game}/reference").json()
        written = PACKAGE.glob(f"games/{game}/reference/*.md")
        assert {page["name"] for page in pages} == {path.stem for path in written}
        for level in bots.levels(game):
            table = server.create(game, [level, "human"], options=BOT_OPENS[game], speed="instant")
            assert eventually(partial(state_if_asked, table))["seq"] > 0
    assert not server.errors  # A bot that fails says so there.


@pytest.mark.slow
@pytest.mark.usefixtures("bare_machine")
def test_pip_installs_the_source_archive_and_it_serves_both_games(tmp_path, start_server):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    home = tmp_path / "home"
    venv.create(home, symlinks=True)

    pip = [sys.executable, "-m", "pip", "--python", home, "install", "--no-compile"]
    subprocess.run([*pip, "-c", ROOT / "locks/run.txt", *tmp_path.glob("*.tar.gz")], check=True)

    assert_it_serves_both_games(home, start_server)
