import csv
import json
import sys
from pathlib import Path

import pytest

import spaceport
from spaceport.cli import main, printing
from spaceport.lab.simulation import Plan
from support import manual
from support.finished import Idler
from support.server import eventually

SHORT = {"flights": "I"}


def rows(*games, bots="aa"):
    return [
        {"seed": seed, "seat": seat, "bot": bots[seat], "score": score, "cards": []}
        for seed, scores in enumerate(games)
        for seat, score in enumerate(scores)
    ]


def test_the_function_gives_the_rows_of_the_command(simulate):
    simulate("trucker --bots easy,random --games 2 --seed 5 --set flights=I --csv out.csv")

    found = spaceport.simulate("trucker", ["easy", "random"], games=2, seed=5, options=SHORT)

    def text(value):
        return " ".join(value) if isinstance(value, list) else str(value)

    with Path("out.csv").open(encoding="utf-8", newline="") as file:
        assert [{name: text(x) for name, x in row.items()} for row in found] == list(
            csv.DictReader(file)
        )


def local_class():
    class Local(Idler):
        pass

    return Local


def test_a_class_is_a_bot_too(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    first, _ = spaceport.simulate("trucker", [Idler, "random"], 1, options=SHORT)

    assert (first["bot"], first["flight1_tiles"]) == ("support.finished:Idler", 1)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"bots": [Idler()]}, "does not name a bot"),
        ({"bots": [local_class()]}, "Local is defined inside a function"),
        ({"bots": 2}, "list of bots"),
        ({"games": 0}, "games is a whole number"),
        ({"jobs": "2"}, "jobs is a whole number"),
        ({"seed": None}, "A seed is"),
        ({"options": "intro"}, "Options must map"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        spaceport.simulate("cruise", **{"bots": "easy"} | given)


def test_the_luck_that_two_runs_share_cancels_and_a_game_counts_once():
    first = rows((10, 20), (100, 200), (0, 0), (50, 50))
    second = rows((11, 21), (100, 202), (1, 1), (55, 55))

    (found,) = spaceport.compare(first, second)

    assert (found["games"], found["first"], found["second"]) == (4, 53.75, 55.75)
    # The differences are 1, 1, 1 and 5, whose mean has a standard error of 1.
    assert (found["low"], found["difference"], found["high"]) == pytest.approx(
        (0.04, 2, 3.96), abs=1e-3
    )


def test_a_bot_is_compared_with_the_one_that_took_its_seats():
    found = spaceport.compare(rows((1, 5), bots="ab"), rows((4, 3), bots="cb"))

    changes = [(row["first_bot"], row["second_bot"], row["difference"]) for row in found]
    assert changes == [("a", "c", 3), ("b", "b", -2)]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (rows((1, 2)), "more rows"),
        (rows((1, 2), (3, 4))[2:], "seed 0, seat 0 where the other has seed 1"),
        (rows((1, 2, 3), bots="aaa"), "same seed, number of games and number of bots"),
        (["seed"], "has a seed, a seat and a bot"),
    ],
)
def test_runs_that_do_not_pair_up_are_refused(second, cause):
    with pytest.raises(ValueError, match=cause):
        spaceport.compare(rows((1, 2), (3, 4)), second)


def test_the_documented_commands_and_functions_agree(simulate, capsys):
    names = {}
    code = manual.block("docs/lab.md", "python", "spaceport.compare")
    exec(code.replace("games=200", "games=2"), names)
    for file in ("--csv plain.csv", "--csv rough.csv"):
        simulate(" ".join(manual.command("docs/lab.md", file)[2:]) + " --games 2")
    words = manual.command("docs/lab.md", "spaceport compare")[1:]

    assert main([*words, "--json"]) == 0
    compared = json.loads(capsys.readouterr().out)
    assert main(words) == 0

    assert compared == spaceport.compare(names["plain"], names["rough"])
    score = compared[0]
    assert f"{score['low']:+.3f} to {score['high']:+.3f}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "content", [b"", b"a,b\n1,2,3\n", b"\xff\xfe\x00", b"seed,seat,bot\n0,0,a\n"]
)
def test_a_file_that_holds_no_rows_gets_one_line(tmp_path, capsys, content):
    (file := tmp_path / "x.csv").write_bytes(content)

    assert main(["compare", str(file), str(file)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_long_run_whose_output_is_redirected_tells_its_progress(simulate, toy, monkeypatch):
    play, lines = Plan.play, []

    def slowly(plan, number):
        eventually(
            lambda: any(line.startswith(f"Playing: {number} of 2, after 0:") for line in lines)
        )
        return play(plan, number)

    monkeypatch.setattr(Plan, "play", slowly)
    monkeypatch.setattr(printing, "SECONDS_BETWEEN_LINES", 0.01)
    monkeypatch.setattr(printing, "print", lambda line, **_: lines.append(line), raising=False)

    assert "Playing" not in simulate("toy --bots easy,easy --games 2").out and lines


def test_a_single_game_is_given_no_interval(capsys):
    (found,) = spaceport.compare(rows((1, 2)), rows((3, 4)))
    main(["simulate", "trucker", "--bots=random,random", "--games=1", "--jobs=1", "--means"])

    assert (found["difference"], found["low"], found["high"]) == (2, None, None)
    assert "± 0.000" not in capsys.readouterr().out
