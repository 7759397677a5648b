import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from spaceport import registry
from support import manual, toy
from support.server import environment, eventually

SOURCE = Path(registry.__file__).parent
PYPROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "toy-game"
version = "1.0"

"""


def test_shared_code_names_no_game():
    files = [path for path in SOURCE.rglob("*.py") if SOURCE / "games" not in path.parents]
    named = re.compile("|".join([*registry.names(), "galactic", "galaxy", "rachel"]), re.IGNORECASE)

    assert len(files) > 50
    assert [path for path in files if named.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("game", registry.names())
def test_a_bundled_game_has_every_part(game):
    parts = get_args(registry.Part)

    assert parts == tuple(field.name for field in fields(registry.Plugin))
    lacking = [part for part in parts if not registry.part(game, part)]
    assert lacking == ([] if registry.new_game(game).real_time else ["racers"])


def test_listing_the_games_imports_none_of_their_rules():
    code = "import sys, spaceport; spaceport.registry.names(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    inside = [name for name in loaded if re.match(r"spaceport\.games\.\w+\.", name)]
    assert sorted(inside) == [f"spaceport.games.{game}.plugin" for game in registry.names()]


def test_a_game_that_pip_installs_is_simulated_and_hosted(tmp_path, start_server):
    project, site = tmp_path / "project", tmp_path / "site"
    (project / "toy_game").mkdir(parents=True)
    (project / "pyproject.toml").write_text(
        PYPROJECT + manual.block("docs/developing.md", "toml", "entry-points")
    )
    shutil.copy(toy.__file__, project / "toy_game" / "__init__.py")
    install = ["pip", "install", "--no-index", "--no-build-isolation", "--target", site, project]
    subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)

    simulate = ["spaceport", "simulate", "toy", "--bots", "easy,random", "--games", "4"]
    variables = environment(PYTHONPATH=str(site), XDG_CACHE_HOME=str(tmp_path))
    printed = subprocess.check_output([sys.executable, "-m", *simulate], env=variables, text=True)
    server = start_server(PYTHONPATH=str(site))
    table = server.create("toy", ["easy", "easy"], speed="instant")

    assert re.search(r"easy +4 ", printed)
    assert eventually(lambda: table.summary()["scores"]) == [toy.ROUNDS] * 2
    assert server.errors == ""
