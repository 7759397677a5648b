import io
import json
import sys

import msgspec
import pytest

import spaceport
from spaceport.cli import main
from spaceport.coach.hints import hint
from spaceport.coach.replay import Replay
from support.finished import idled, imported, recorded
from support.server import Seated, eventually
from support.toy import ROUNDS


@pytest.fixture
def ended(toy_server):
    table = toy_server.create("toy", ["human", "human"], names=["Ada", "Bo"])
    table.play(0, "add")
    table.post("/undo", 0).raise_for_status()
    for turn in range(2 * ROUNDS):
        table.play(turn % 2, "end")
    return table


def test_a_game_under_way_keeps_its_secrets(table):
    asked = [table.get("/replay"), table.post("/replay", seat=None), table.post("/review")]
    path = f"/api/tables/{table.id}/branch"
    asked.append(table.server.http.post(path, json={"at": 0, "seat": 1}))

    assert [response.status_code for response in asked] == [409] * 4


def ask(table, route, **body):
    return table.server.http.post(f"/api/tables/{table.id}/{route}", json=body)


def test_anyone_can_replay_a_finished_table_from_any_seat_without_its_undone_moves(ended):
    timeline = ended.get("/replay").json()

    assert (timeline["last"], timeline["whole"]) == (2 * ROUNDS, True)
    assert [line["text"] for line in timeline["log"]] == ended.log()
    for seat in (0, 1, None):
        scenes = ask(ended, "replay", seat=seat, count=32).json()
        assert scenes[-1]["view"] == ended.state(seat)["view"]
        assert [scene["mover"] for scene in scenes] == [None, *[0, 1] * ROUNDS]


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("replay", {"seat": 2}, 400, "no seat 2"),
        ("replay", {"first": -1}, 400, "moments 0 to"),
        ("replay", {"count": 33}, 400, "at most 32"),
        ("branch", {"at": 99, "seat": 0}, 400, "moments 0 to"),
        ("branch", {"at": 0, "seat": -1}, 400, "no seat -1"),
        ("branch", {"at": 0, "seat": 0, "rivals": "human"}, 400, "Choose the rivals from"),
        ("branch", {"at": 2 * ROUNDS, "seat": 0}, 409, "over at that moment"),
    ],
)
def test_bad_questions_are_refused_with_their_cause(ended, route, body, status, cause):
    response = ask(ended, route, **body)

    assert response.status_code == status
    assert cause in response.json()["cause"]


def test_a_branch_keeps_what_the_seat_knew_deals_the_rest_afresh_and_seats_bots(ended):
    (scene,) = ask(ended, "replay", seat=1, first=1).json()

    branch = Seated(ended.server, **ask(ended, "branch", at=1, seat=1).json())

    assert branch.state(1)["view"] == scene["view"]
    assert branch.log() == ended.log()[: scene["lines"]] != []
    seats = [(seat["kind"], seat["name"]) for seat in branch.summary()["seats"]]
    assert (seats, branch.tokens[0]) == ([("easy", None), ("human", "Bo")], None)
    branch.post("/seat", 1, action="resign")
    assert branch.get("/record").json()["seed"] != ended.get("/record").json()["seed"]


def test_a_record_of_older_rules_is_replayed_whole(server):
    record = recorded("cruise-solo").end.record() | {"rules": 0}

    timeline = imported(server, spaceport.load(record)).get("/replay").json()

    assert (timeline["last"], timeline["whole"]) == (recorded("cruise-solo").last, True)


def test_a_table_without_hints_refuses_them_and_so_does_its_rematch(server):
    table = server.create("cruise", ["human"], hints=False)

    assert table.post("/hint", 0).json()["cause"] == "Hints are off at this table."
    table.post("/seat", 0, action="resign")
    again = Seated(server, table.post("/rematch", 0).json()["rematch"], table.tokens, None)
    assert again.post("/hint", 0).status_code == 403


def test_hints_can_be_switched_in_the_waiting_room_but_not_after_the_start(server):
    table = server.create("cruise", ["human", "human"], held=True)

    table.post("/arrange", 0, hints=False, start=True).raise_for_status()

    assert table.post("/arrange", 0, hints=True).status_code == 409
    assert table.post("/hint", 0).status_code == 403


def test_the_daily_challenge_has_no_hints(server):
    table = Seated(server, **server.http.post("/api/daily").json()["table"])

    assert table.post("/hint", 0).status_code == 403
    table.post("/seat", 0, action="resign")


@pytest.mark.slow
def test_only_the_seat_that_is_asked_gets_a_hint_and_nothing_is_played(server):
    game = spaceport.new_game("cruise", 2, 1)
    table, (seat,) = server.seat(game, ["human", "human"]), game.to_move

    assert table.post("/hint", seat).json() == msgspec.to_builtins(hint(game, seat))
    assert [table.post("/hint", who).status_code for who in (1 - seat, None)] == [409, 401]
    assert table.state()["seq"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("title", ["cruise", "trucker"])
def test_the_server_and_the_command_give_the_same_review(server, title, tmp_path, capsys):
    game, file = idled(title), tmp_path / "game.json"
    table = imported(server, game)
    file.write_text(table.get("/record").text, encoding="utf-8")

    assert ask(table, "review", seat=0).json()["finished"] is False
    assert ask(table, "review", seat=9).status_code == 400
    eventually(lambda: ask(table, "review", seat=0).json()["finished"])

    served = ask(table, "review", seat=0).json()["review"]
    assert main(["review", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == served
    assert served["points"][-1]["at"] == Replay(game).last


def test_the_command_prints_a_review_and_names_a_seat_that_is_not_there(tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(idled("trucker").record()), encoding="utf-8")

    assert main(["review", str(file)]) == 0
    assert "Played: Finish with order tile 1" in capsys.readouterr().out
    assert main(["review", str(file), "--seat", "3"]) == 2
    assert "There is no seat 3" in capsys.readouterr().err


def test_a_review_in_json_loses_nothing_in_a_windows_code_page(tmp_path, monkeypatch):
    file, printed = tmp_path / "game.json", io.BytesIO()
    bots = [spaceport.bot("trucker", "random", seat) for seat in range(2)]
    game = spaceport.play_out(spaceport.new_game("trucker", 2, 0, {"flights": "I"}), bots)
    file.write_text(json.dumps(game.record()), encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed, "cp1252"))

    assert main(["review", str(file), "--json"]) == 0

    assert "−" in str(json.loads(printed.getvalue()))
