"""`spaceport join`, and what a bot that has joined is told."""

import subprocess
import sys
from random import Random

import pytest

import spaceport
from spaceport.cli import main
from support.cruise.play import LaunchingCruise
from support.server import PATIENCE_SECONDS, environment, eventually
from support.trucker.play import UniformTrucker
from support.trucker.table import recordable


def link_to(table):
    return f"{table.server.url}/table/{table.id}#invite={table.invite}"


def join_as_bot(table):
    answer = table.post("/join", invite=table.invite, bot=True).raise_for_status().json()
    table.tokens = [new or old for new, old in zip(answer["tokens"], table.tokens, strict=True)]
    return table


@pytest.mark.parametrize(
    ("name", "options", "profile"),
    [
        ("cruise", {"modules": ["advancements"]}, LaunchingCruise()),
        ("trucker", {}, UniformTrucker()),
    ],
)
def test_games_that_differ_only_in_secrets_give_the_same_imagined_game(
    server, name, options, profile
):
    game = spaceport.new_game(name, 3, "a secret seed", options)
    other = game.copy()
    profile.change_secrets(other, 1, Random(1))
    other = recordable(other)
    other.origin.seed = "another"
    assert other.snapshot() != game.snapshot()
    seats = ["human", "open", "human"]
    tables = [join_as_bot(server.seat(each, seats, briefings=True)) for each in (game, other)]

    first, second = (table.get("/imagined", 1).raise_for_status() for table in tables)

    assert first.text == second.text
    assert ("secret seed" in first.text, first.json()["record"]["moves"]) == (False, [])
    assert spaceport.load(first.json()["record"]).view(1) == game.view(1)


def test_only_a_bot_in_play_is_given_one_and_its_game_is_unrated(server):
    table = join_as_bot(server.create("cruise", ["human", "open"], held=True, hints=False))
    assert table.get("/imagined", 1).status_code == 409
    table.post("/arrange", 0, start=True).raise_for_status()

    assert [table.get("/imagined", seat).status_code for seat in (None, 0, 1)] == [401, 403, 200]
    assert table.summary()["why_unrated"] == "A bot has a seat."


def test_a_bot_joins_keeps_its_pace_and_plays_on_after_a_restart(start_server):
    server = start_server()
    game = spaceport.new_game("trucker", 2, 1, {"flights": "I"})
    table = server.seat(game, ["human", "open"], briefings=True, speed="instant")
    command = [sys.executable, "-m", "spaceport", "join", link_to(table)]
    command += ["--bot", "support.own_bots:Quitter(tiles=2)"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()) as guest:
        try:
            eventually(lambda: table.summary()["unready"] == [0])
            server.kill()
            server.start()
            table.post("/seat", 0, action="ready").raise_for_status()
            eventually(lambda: table.state()["view"]["players"][1]["order"])
            table.post("/seat", 0, action="leave").raise_for_status()
            table.post("/seat", 0, action="resign").raise_for_status()
            said = guest.communicate(timeout=PATIENCE_SECONDS)[0]
        finally:
            guest.kill()

    seat = table.summary()["seats"][1]
    assert (guest.returncode, seat["name"], seat["program"]) == (0, "Quitter(tiles=2)", True)
    assert "Connected again.\nThe game is over." in said
    moves = table.get("/record").json()["moves"]
    own = [at for at, entry in enumerate(moves) if entry.get("seat") == 1]
    assert sum(entry.get("ms", 0) for entry in moves[: own[4]]) >= 1000  # Four times 300.
    rematch = server.http.get(f"/api/tables/{table.post('/rematch', 0).json()['rematch']}").json()
    assert [seat["kind"] for seat in rematch["table"]["seats"]] == ["human", "open"]


def test_a_bot_that_fails_shows_its_traceback(server, capsys):
    table = server.create("trucker", ["human", "open"])

    assert main(["join", link_to(table), "--bot", "support.own_bots:Faulty"]) == 2
    said = capsys.readouterr()
    assert "in think\n" in said.err and "New link" in said.out


@pytest.mark.parametrize(
    ("ending", "bot", "cause"),
    [
        (" and more", "easy", "That is no invitation"),
        ("x", "easy", "That link has been used or ended"),
        ("", "nowhere:Bot", "cannot be loaded"),
    ],
)
def test_a_mistake_is_named_and_takes_no_seat(server, capsys, ending, bot, cause):
    table = server.create("cruise", ["human", "open"])

    assert main(["join", link_to(table) + ending, "--bot", bot]) == 2
    assert cause in capsys.readouterr().err
    assert table.summary()["seats"][1]["kind"] == "open"
