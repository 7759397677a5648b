import json

import pytest

from spaceport.cli import main

SHIP = "class: I\n7,7 pilot 3333\n7,8 hold2 1010\n6,7 cabin 0100\n7,6 cannon 0010\n"


@pytest.fixture
def odds(tmp_path, capsys):
    def run(text, *words):
        (tmp_path / "test.ship").write_text(text)
        return main(["ship", "odds", str(tmp_path / "test.ship"), *words]), *capsys.readouterr()

    return run


def test_the_odds_are_exact_fractions_by_square_and_side(odds):
    status, out, _ = odds(SHIP, "--json", "--flights", "8")
    report = json.loads(out)

    assert status == 0
    assert report["tiles"]["6,7"] == {
        "struck": {"front": "5/36", "right": "0", "rear": "5/36", "left": "1/6"},
        "falls": [],
    }
    assert report["tiles"]["7,7"]["falls"] == ["7,6", "7,8"]
    assert {"side": "left", "line": "12", "chance": "1/36"} in report["lines"]["left"]
    assert report["trials"]["flights"] == 8


def test_the_table_has_a_line_for_each_tile(odds):
    status, out, _ = odds(SHIP, "--flights", "8")

    assert status == 0
    assert out.splitlines()[2].split()[:6] == ["6,7", "cabin", "5/36", "0", "5/36", "1/6"]
    assert "Over 8 flights against three rivals:" in out


@pytest.mark.parametrize(
    ("text", "words", "cause"),
    [
        (SHIP + "9,9 cabin 3333", (), "The ship is illegal. The ship is in 2 pieces"),
        ("class: V", (), "unknown class"),
        (SHIP, ("--flights", "1"), "--flights"),
    ],
)
def test_bad_input_is_named_in_one_line(odds, text, words, cause):
    status, out, err = odds(text, *words)

    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
