"""Whole games against Rachel: under the checker, by the easy bot and on the command line."""

import json
import subprocess
import sys

import pytest

import spaceport
from spaceport.games.cruise.components.basics import NONE
from support.checker import check_game
from support.cruise.play import LaunchingCruise
from support.cruise.solo import RACHEL

LEVELS = ("easy", "easy+", "medium", "medium+", "hard", "hard+")


class AgainstRachel(LaunchingCruise):
    def pieces(self, game):
        """Her twelve cards too, and all that she must never hold."""
        her, solo = game.state.players[RACHEL], game.state.solo
        held = her.money, her.ads, *her.stock, her.hand, her.blueprints, her.scheduled != NONE
        assert not any(held)
        assert sorted({*solo.deck, solo.top, *solo.drawn} - {NONE}) == list(range(1, 13))
        return super().pieces(game)


def check(level, seed):
    setup = "intro" if seed % 5 == 0 else "standard"
    bumps = "deferred" if seed % 4 == 3 else "at-once"
    game = spaceport.new_game("cruise", 1, seed, {"rachel": level, "setup": setup, "bumps": bumps})
    assert check_game(game, AgainstRachel(), seed, sampling=0.02)["end"]
    assert game.winners == ((0,) if game.view(0)["result"]["ranking"] == [0, RACHEL] else ())


def run(*words):
    command = [sys.executable, "-m", "spaceport", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.rule("GCS-2.1", "GCS-2.2")
@pytest.mark.parametrize(("seed", "level"), list(enumerate(LEVELS)))
def test_a_random_game_keeps_every_promise(seed, level):
    check(level, seed)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_many_random_games_keep_every_promise(level):
    first = 100 * (LEVELS.index(level) + 1)
    for seed in range(first, first + 15):
        check(level, seed)


def test_the_easy_bot_plays_her_and_the_table_has_her_row(tmp_path):
    table = run("simulate", "cruise", "--bots", "easy", "--games", 1, "--records", tmp_path)
    [record] = tmp_path.iterdir()
    game = spaceport.load(json.loads(record.read_text()))
    wins = len(game.winners)

    assert game.statistics()["launches"][0] > 0
    rows = [row.split() for row in table.splitlines()[1:]]
    assert [[*cells[:4], cells[7]] for cells in rows] == [
        ["easy", "1", f"{wins}.0", f"{wins:.0%}", f"{game.scores[0]}.0"],
        ["Rachel", "1", f"{1 - wins}.0", f"{1 - wins:.0%}", f"{game.scores[RACHEL]}.0"],
    ]


def test_a_game_that_she_wins_says_so(tmp_path):
    table = run("simulate", "cruise", "--bots", "random", "--games", 1, "--records", tmp_path)
    log = run("replay", *tmp_path.iterdir())

    assert table.splitlines()[2].split()[:4] == ["Rachel", "1", "1.0", "100%"]
    assert "Rachel drew a card" in log
    assert "Seat 1" not in log
    assert log.endswith("Won by Rachel\n")
