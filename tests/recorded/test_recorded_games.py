import json
import os
import subprocess
import sys

import pytest

from spaceport import registry
from support import recorded
from support.server import environment


@pytest.mark.parametrize("name", recorded.TABLES)
def test_a_recorded_game_offers_the_same_choices_and_ends_alike(name):
    record = json.loads((recorded.FOLDER / f"{name}.json").read_text(encoding="utf-8"))

    assert record["rules"] <= registry.spec(record["game"]).rules
    assert record["result"]["over"]
    assert recorded.replayed(record) == record["result"]


@pytest.mark.parametrize("title", registry.names())
def test_this_build_plays_a_seed_as_pure_python_does_in_another_process(title):
    script = f"from support.recorded import *; print(random_game({title!r}, 1), end='')"

    pure = subprocess.check_output([sys.executable, "-c", script], env=environment(), text=True)

    assert json.loads(recorded.random_game(title, 1)) == json.loads(pure)


def test_the_build_is_the_one_that_the_check_asked_for():
    assert registry.build() == os.environ.get("EXPECTED_BUILD", "pure Python")
