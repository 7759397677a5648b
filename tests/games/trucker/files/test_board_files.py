import json
import re
from pathlib import Path
from random import Random

import pytest

import spaceport
from spaceport.cli import main
from spaceport.core.text import text_of
from spaceport.games.trucker.components.boards.classes import CLASSES
from spaceport.games.trucker.components.boards.ship_class import Drawing
from spaceport.games.trucker.files.board_files import read_boards
from support import manual
from support.checker import check_game
from support.trucker.play import EagerTrucker
from support.trucker.table import building, play_eagerly, take_tile

PAGE = "docs/ship-files.md"
FILES = {text.split()[1]: text for text in manual.blocks(PAGE, "ship", "board")}
RING = FILES["ring.board"]


def test_the_manual_shows_the_stand_ins_as_they_are():
    plans = read_boards(FILES["splice.board"]) + read_boards(FILES["fleet.board"])

    assert {plan.name: plan.drawing for plan in plans} == {
        name: CLASSES[name].drawing for name in ("IC", "IIC", "IVC")
    }


def test_the_manuals_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)

    statuses = [main(words[1:]) for words in manual.commands(PAGE)]
    exec(manual.block(PAGE, "python", "ring.board"), {})

    assert statuses == [0, 0, 0, 0]
    assert capsys.readouterr().out.endswith("RING\n")


@pytest.mark.rule("LM-3.2")
def test_a_corrected_board_moves_the_orange_squares_and_is_no_longer_a_stand_in():
    corrected = FILES["splice.board"].replace("1   . o | o .", "1   . x | x .")
    printed, game = building("IC"), building("IC", boards=[corrected])
    for each in (printed, game):
        take_tile(each, 0, "cabin", "2101")

    game.play(0, "place 3,1 0")

    with pytest.raises(spaceport.IllegalMove, match="orange"):
        printed.play(0, "place 3,1 0")
    assert printed.view(0)["board"]["stand_in"] and not game.view(0)["board"]["stand_in"]


def test_a_home_made_board_takes_its_rules_from_a_printed_class():
    view = building("ring", boards=RING).view(0)

    assert (view["board"]["level"], view["board"]["loss_limit"]) == (2, 6)
    assert [part["square"] for part in view["players"][0]["parts"]] == ["7,8"]


def test_a_home_made_board_travels_in_the_record():
    *_, game = play_eagerly(building("RING,I", boards=[RING]), Random(1))

    record = json.loads(json.dumps(game.record()))

    assert record["options"]["boards"] == [RING]
    assert spaceport.load(record).view(0) == game.view(0)


@pytest.mark.parametrize(
    "board",
    [
        (
            "class: own\nlike: IIIC\n1 2 3 4 5 6\n"
            "1 xx..xx\n2 xxxxxx\n3 .xx@x.\n4 xxxxxx\n5 x....x\n6 xxxxxx"
        ),
        "class: own\nlike: IC\n2 3 4 5\n1 xxxx\n1 xxxx\n6 .xx.\n3 xxxx",
        "class: own\nlike: IVC\nlevel: I\n5 6 7 8 9\n6 xx1xx\n7 xx=xx\n8 xx2xx",
        "class: own\nlike: I\n7\n7 @",
    ],
)
def test_odd_boards_play_by_the_contract(board):
    game = building("own", 3, boards=[board])

    check_game(game, EagerTrucker(), 1)

    assert game.statistics()["flights"][0]["class"] == "OWN"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("5 6\n5 x x", "names no class"),
        ("class: I", "draws no board"),
        ("class: mine\n5\n5 x", "Line 1: MINE is a new class"),
        ("class: <b>\nlike: I\n5\n5 x", "Line 1: '<b>' cannot name a class"),
        ("class: mine\nlike: V\n5\n5 x", "Line 2: unknown class 'v'"),
        ("class: I\nlevel: 9\n5\n5 x", "Line 2: unknown level"),
        ("class: I\nlimit: -1\n5\n5 x", "Line 2: a limit is"),
        ("class: I\n5 13\n5 x x", "Line 2: a column has a number from 2 to 12, not '13'"),
        ("class: I\n5 6\n5 x x\n5 x x", "Line 4: too many rows have the number 5"),
        ("class: I\n5 6\n5 x ?", "Line 3: unknown mark '?'"),
        ("class: I\n5 6\n5 x 1", "Line 3: unknown mark '1'"),
        ("class: I\n5 6\n5 # #", "Line 3: this row needs 2 marks"),
        ("class: I\n5 6\n5 @ @", "more than one square for the pilot cabin"),
        ("class: I\n5 6\n5 . o", "needs 1 to 26 ships, not 0"),
        ("class: I\n5 6 7\n5 x . x", "2 separate groups"),
        ("class: IC\n1 2 3\n1 x x x", "Line 2: the columns of this class are 2 3 4 5"),
        ("class: IIIC\n1 2 3 4 5 6\n1 xxxxxx", "Line 3: a board that wraps needs all six rows"),
        ("class: IVC\n5 6 7\n5 x . 3", "link square 7,5 would touch no ship"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=f"^Board file 1: .*{re.escape(cause)}"):
        building("I", boards=[text])


@pytest.mark.parametrize(
    "row",
    ["5| x . x", "5|x . x", "5 |x . x", "5 | x . x", "5\t|\tx\t.\tx", "| 5 | x | . | x |", "5|x.x"],
)
def test_a_bar_is_ignored_wherever_it_stands(row):
    (ship_class,) = read_boards(f"class: I\n | 5 6|7\n{row}\n6| x x x")

    assert ship_class.drawing == Drawing(("5", "6", "7"), ("5", "6"), ("x.x", "xxx"))


def test_a_windows_1252_accent_does_no_harm_in_a_comment(tmp_path, capsys):
    ship, board = tmp_path / "own.ship", tmp_path / "ring.board"
    ship.write_bytes("# Zoë\r\nclass: ring # café\r\n7,8 pilot 3333 # déjà\r\n".encode("cp1252"))
    board.write_bytes(f"# Zoë\n{RING}".replace("like: II", "like: II # é").encode("cp1252"))

    assert not main(["ship", "check", str(ship), "--board", str(board), "--json"])
    assert json.loads(capsys.readouterr().out)["exposed"] == 4


def test_a_windows_1252_accent_outside_a_comment_is_refused_with_its_line():
    with pytest.raises(ValueError, match=r"Line 2: .* Save the file as UTF-8"):
        read_boards(text_of("like: I\nclass: café\n5\n5 x".encode("cp1252")))
