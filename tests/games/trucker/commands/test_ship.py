import codecs
import json

import pytest

from spaceport.cli import main

SPLICED = """\
# Two cabins behind one cannon
class: IIC
3,3a  cabin          0110
3,4a  cannon         1010  left
3,3b  cabin          1000
4,3a  double-cannon  0001
"""
SPLICED_REPORT = {
    "legal": True,
    "mistakes": [],
    "exposed": 0,
    "cannons": [0.5, 2.5],
    "engines": [0, 0],
    "premium": None,
}
TORUS = "class: IIIC\n3,2 cabin 3101\n3,1 cannon 0010 front\n4,2 battery3 0001"
PLAIN = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n8,7 double-cannon 0003 right"


@pytest.fixture
def ship(tmp_path, capsys):
    def run(command, content, *words):
        file = tmp_path / "test.ship"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["ship", command, str(file), *words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def check(ship):
    def run(content):
        status, out, _ = ship("check", content, "--json")
        report = json.loads(out)
        assert status == (0 if report["legal"] else 1)
        return report

    return run


@pytest.fixture
def refusal(ship):
    def run(*words):
        status, out, err = ship(*words)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


def aim(threat, side, dice):
    return "--threat", threat, "--from", side, "--dice", dice


@pytest.mark.parametrize(
    "saved",
    [
        SPLICED.encode(),
        SPLICED.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + SPLICED.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + SPLICED.encode("utf-16-be"),
        SPLICED.replace("\n", "\r"),
        SPLICED.upper(),
        SPLICED.replace("  ", "\t"),
        SPLICED.replace(",", ", "),
        SPLICED.replace(",", " ,\t").replace(":", " : "),
        SPLICED.replace(": ", ":"),
        SPLICED.replace(" ", "\u00a0"),
        SPLICED.replace("\n", " # café, à l'arrière: 3,4\n\n   "),
        "\n".join(reversed(SPLICED.splitlines())),
    ],
    ids=range(13),
)
def test_a_file_reads_the_same_however_it_was_saved(check, saved):
    assert check(saved) == SPLICED_REPORT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("7,7 cabin 3333", "names no class"),
        ("class: V", "Line 1: unknown class 'v'. Choose from: I, II,"),
        ("class: I\nclass: II", "Line 2: line 1 already gave the class"),
        ("class: I\nname: Rex", "Line 2: unknown word 'name'"),
        (
            "class: I\n\n7,7 cabin 3333\r\n7, 7 cabin 3333",
            "Line 4: line 3 already put a tile on 7,7",
        ),
        ("class: I\n7,7 kitchen 3333", "Line 2: unknown kind 'kitchen'"),
        ("class: I\n7,7 cannon 0010 up", "Line 2: unknown facing 'up'"),
        ("class: I\n7,7 cabin 3334", "Line 2: connectors are four digits"),
        ("class: I\n7,7 cabin 333", "Line 2: connectors are four digits"),
        ("class: I\n7,7 cabin", "Line 2: a tile is written"),
        ("class: I\n7 7 cabin 3333", "Line 2: a tile is written"),
        ("class: I\n4,7 cabin 3333", "Line 2: class I has no column '4'"),
        ("class: IC\n3,3 cabin 3333", "Line 2: class IC has no row '3'. Its rows are 1, 2, 3a, 4a"),
        ("class: I\n7,7 cannon 1000", "Line 2: the cannon has a connector on its barrel"),
        ("class: I\n7,7 engine 0010", "Line 2: the engine has a connector on its exhaust"),
        ("class: I\ndice: 3", "Line 2: class I has no building dice"),
        ("class: IVC\ndice: 7", "Line 2: give one or two dice"),
        ("class: IVC\ndice: 12", "Line 2: give one or two dice"),
        ("class: IVC\ndice: 1,2,3", "Line 2: give one or two dice"),
        (b"class: I\n7,7 cabin 3333 \xff", "Line 2: this is not UTF-8"),
        ("class: I".encode("utf-16-le"), "byte-order mark"),
        pytest.param("class: I\n" + "#" * 300_000, "limit of 256 KiB", id="huge"),
    ],
)
def test_bad_input_is_named_with_its_line_and_cause(refusal, content, cause):
    assert cause in refusal("check", content)


def test_a_missing_file_is_bad_input(tmp_path, capsys):
    assert main(["ship", "check", str(tmp_path / "none.ship")]) == 2
    assert "none.ship" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "rule", "squares"),
    [
        ("class: I\n5,5 cabin 3333", "GT-4.1", ["5,5"]),
        ("class: IC\n3,1 cabin 3333", "LM-3.2", ["3,1"]),
        ("class: IVC\ndice: 3\n5,9 cabin 3333", "LM-10.5", ["5,9"]),
        ("class: open\n2,2 engine 0010 left", "GT-4.7", ["2,2"]),
        ("class: I\n7,7 cabin 3333\n5,8 cabin 3333", "GT-4.6", ["5,8"]),
        ("class: IVC\ndice: 3\n4,7 cabin 3333\n7,9 cabin 3333", "LM-11.10", ["7,9"]),
        ("class: IIC\n3,2 cabin 0300\n4,2 cabin 0001", "LM-3.6", ["3,2", "4,2"]),
        ("class: IIIC\n1,1 cannon 0010\n1,6 cabin 1000", "GT-4.9", ["1,1", "1,6"]),
    ],
)
def test_a_mistake_names_its_rule_and_squares(check, content, rule, squares):
    first = check(content)["mistakes"][0]

    assert (first["rule"], first["squares"]) == (rule, squares)
    assert squares[0] in first["message"]


@pytest.mark.rule("LM-13.5", "LM-13.6")
def test_a_fleet_has_the_sum_of_its_cannons_and_its_slowest_engines(check):
    ship_a = "7,4 cannon 0010\n7,5 engine 1100\n8,5 engine 0001"
    ship_d = "7,9 cannon 0010\n7,10 double-engine 1100\n8,10 engine 0001"

    report = check(f"class: IVC\n{ship_a}\n{ship_d}")

    assert (report["legal"], report["cannons"], report["engines"]) == (True, [2, 2], [1, 2])


def test_only_the_torus_has_a_premium(check):
    assert [check(text)["premium"] for text in (TORUS, PLAIN)] == [15, None]


@pytest.mark.parametrize(
    ("content", "attack", "side", "struck", "destroyed"),
    [
        (PLAIN, aim("large-meteor", "front", "3,4"), "front", ["7,6"], []),
        (PLAIN, aim("large-meteor", "right", "3,4"), "right", ["8,7"], ["8,7"]),
        (PLAIN, aim("small-meteor", "front", "4, 4"), "front", ["8,7"], []),
        (PLAIN, aim("Small-Meteor", "REAR", "6,1"), "rear", ["7,7"], ["7,7"]),
        (PLAIN, aim("heavy-fire", "left", "1,1"), "left", [], []),
        (SPLICED, aim("heavy-fire", "rear", "4"), "rear", ["4,3a"], ["4,3a"]),
        (SPLICED, aim("light-fire", "rear", "6,3"), "right", ["4,3a", "3,3b"], ["4,3a", "3,3b"]),
        (SPLICED, aim("large-meteor", "front", "1,3"), "left", ["3,3a", "3,3b"], ["3,3b"]),
        (TORUS, aim("heavy-fire", "front", "3,5"), "front", ["3,1"], ["3,1"]),
        (TORUS, aim("heavy-fire", "right", "1,2"), "right", ["4,2"], ["4,2"]),
        (TORUS, aim("small-meteor", "front", "3,2"), "front", ["3,2"], []),
    ],
)
def test_a_hit_lists_what_is_struck_and_destroyed(ship, content, attack, side, struck, destroyed):
    status, out, _ = ship("hit", content, *attack, "--json")

    report = json.loads(out)
    assert (status, report["from"]) == (0, side)
    assert (report["struck"], report["destroyed"]) == (struck, destroyed)


@pytest.mark.rule("LM-4.11")
def test_simple_cannons_stop_as_many_meteors_as_they_can(ship):
    # The first cannon could take either meteor, and the second only the foremost.
    rows = "3,2 cannon 0010 left\n3,3a cabin 1010\n3,4a cannon 1010 left\n3,3b cabin 1000"

    _, out, _ = ship("hit", f"class: IC\n{rows}", *aim("large-meteor", "left", "3"), "--json")

    assert json.loads(out)["destroyed"] == []


@pytest.mark.parametrize(
    ("content", "attack", "cause"),
    [
        (PLAIN, aim("heavy-fire", "left", "6"), "takes two dice, not 1"),
        (PLAIN, aim("heavy-fire", "left", "1,2,3"), "takes two dice, not 3"),
        (SPLICED, aim("heavy-fire", "front", "1"), "takes two dice, not 1 (LM-4.3)"),
        (SPLICED, aim("heavy-fire", "front", "3,3"), "takes one die, not 2"),
        (SPLICED, aim("heavy-fire", "left", "1,3"), "takes one die, not 2"),
        (PLAIN, aim("heavy-fire", "left", "7,1"), "Unknown die '7'"),
        (PLAIN, aim("comet", "left", "1,1"), "Unknown threat 'comet'"),
        (PLAIN, aim("heavy-fire", "above", "1,1"), "Unknown side 'above'"),
        ("class: I\n5,5 cabin 3333", aim("heavy-fire", "left", "1,1"), "The ship is illegal"),
    ],
)
def test_a_hit_that_cannot_be_aimed_is_bad_input(refusal, content, attack, cause):
    assert cause in refusal("hit", content, *attack)


def test_without_json_the_results_are_plain_lines(ship):
    _, checked, _ = ship("check", "class: IC\n3,1 cabin 3333")
    _, hit, _ = ship("hit", SPLICED, *aim("large-meteor", "left", "3"))

    assert checked.startswith("Illegal: 1 mistake.\n") and "[LM-3.2]" in checked
    assert "shot at 3,3a by the cannon at 3,4a" in hit and hit.endswith("Destroyed: 3,3b\n")


def test_a_ship_is_checked_on_a_board_from_a_file(ship, refusal, tmp_path):
    board, own = tmp_path / "own.board", "class: pod\n7,7 cabin 3333"
    board.write_text("class: Pod\nlike: I\n7\n7 x", encoding="utf-16")
    assert ship("check", own, "--board", str(board))[0] == 0

    board.write_text("class: Pod\nlike: I\n7\n7 ?")

    assert "own.board: Line 4" in refusal("check", own, "--board", str(board))
