"""A new component or a new wording changes no game that was played without it."""

import json
import subprocess
import sys

import pytest

from spaceport.games.cruise.components.cards import CARDS
from support.cruise.new_components import digests
from support.server import environment


@pytest.fixture(scope="module")
def today():
    return digests()


def digests_after(change):
    command = [sys.executable, "-m", "support.cruise.new_components", change]
    return json.loads(subprocess.check_output(command, env=environment()))


def test_new_components_join_no_old_game(today):
    assert digests_after("add") == {"cards": len(CARDS) + 1, **today}


def test_new_names_change_only_what_people_read(today):
    reworded = digests_after("reword")

    assert [name for name in today if reworded[name] != today[name]] == ["log", "views"]
