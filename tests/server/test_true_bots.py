"""The bots at a table are the ones that simulations measure."""

import pytest

import spaceport
from spaceport.server.tables.bot_players import bot_seed
from support.server import eventually

GAMES = {"cruise": {}, "trucker": {"flights": "I", "building": "turns"}}


def moves_of(record):
    return [entry for entry in record["moves"] if "move" in entry]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_of_each_level_has_the_moves_of_play_out(server, name):
    levels = ["random", "easy", "medium", "hard"]
    game = spaceport.new_game(name, len(levels), seed=15, options=GAMES[name])
    table = server.seat(game, levels, speed="instant")
    table.state()

    players = [spaceport.bot(name, level, bot_seed(game, n)) for n, level in enumerate(levels)]
    expected = moves_of(spaceport.play_out(game, players).record())
    with table.socket() as watcher:
        watcher.until(lambda state: state["table"]["over"])

    assert moves_of(table.get("/record").json()) == expected


@pytest.mark.logs_faults
@pytest.mark.parametrize("level", ["broken", pytest.param("dying", marks=pytest.mark.slow)])
def test_the_easy_bot_moves_for_one_that_fails_and_the_failure_is_counted(start_server, level):
    server = start_server("support.with_toy", flags=["--metrics"])
    failing, sound = server.create("toy", [level]), server.create("toy", ["easy"])

    eventually(lambda: failing.state()["over"] and sound.state()["over"])

    assert failing.log() == sound.log()
    assert f"A fault in the {level} bot" in server.errors
    count = f'spaceport_bot_failures_total{{game="toy",level="{level}"}} {failing.state()["seq"]}.0'
    assert count in server.http.get("/metrics").text.splitlines()
