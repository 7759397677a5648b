import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from spaceport.bots import loading
from spaceport.lab.simulation import Plan
from support import manual


def write_bot(*lines, head=""):
    body = "".join(f"        {line}\n" for line in lines)
    Path("mine.py").write_text(f"{head}\nclass Bot:\n    def choose(self, game, seat):\n{body}")


def test_the_documented_bot_builds_its_ship_alike_for_any_jobs(simulate):
    Path("mine.py").write_text(manual.block("docs/lab.md", "python", "# mine.py"))
    command = " ".join(manual.command("docs/lab.md", "mine:")[2:]) + " --games 2 --json"

    printed = simulate(command).out

    for game in json.loads(printed)["games"]:
        tiles = dict(zip(game["bots"], game["flights"][0]["tiles"], strict=True))
        assert tiles["random"] < tiles["mine:Tidy"] <= 15
    assert simulate(f"{command} --jobs 2").out == printed


def test_a_bot_may_print_scribble_use_random_and_answer_in_text(simulate, toy):
    write_bot(
        "move = random.choice(game.legal_moves(seat))",
        "print('thinking')",
        "game.play(seat, 'end')",
        "return str(move)",
        head="import random",
    )
    run = "toy --bots mine:Bot,easy --games 4 --json"

    first = simulate(run)

    assert len({tuple(game["scores"]) for game in json.loads(first.out)["games"]}) > 2
    assert "thinking" in first.err
    assert simulate(run).out == first.out


def test_a_bot_cannot_see_a_rivals_secret(simulate, toy):
    write_bot("print(seat, game.state.secrets[1 - seat])", "return 'end'")

    seen = simulate("toy --bots mine:Bot,mine:Bot --games 1").err.splitlines()

    assert len(set(seen)) == len(seen) == 6


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("absent:Bot", "pass", "No module named 'absent'"),
        ("mine:Absent", "pass", "no attribute 'Absent'"),
        ("mine.py", "pass", "as mine:Class"),
        ("./mine.py:Bot", "pass", "as mine:Class"),
        (":", "pass", "cannot be loaded"),
        ("pathlib:Path", "pass", "needs a method choose"),
        ("mine:Bot(depth=2)", "pass", "takes no arguments"),
        ("mine:Bot(2)", "pass", "Name plain values"),
        ("mine:Bot(style=bold)", "pass", "Name plain values"),
        ("mine:Bot(a=1)(b=2)", "pass", "Name plain values"),
        ("mine:Bot(depth=2", "pass", "Name plain values"),
        ("mine:Bot", "return 'fly'", "seed 0: The bot mine:Bot chose 'fly'"),
        ("mine:Bot", "return None", "No move came from the bot"),
        ("mine:Bot", "return 'add'", "made 50 decisions"),
    ],
)
def test_a_faulty_bot_gets_one_line(simulate, toy, monkeypatch, name, line, cause):
    monkeypatch.setattr(loading, "MAX_DECISIONS", 50)
    write_bot(line)

    (message,) = simulate(f"toy --bots {name},easy", status=2).err.splitlines()

    assert cause in message


@pytest.mark.parametrize(
    ("line", "error"), [("return (", "SyntaxError"), ("1 / 0", "ZeroDivisionError")]
)
def test_a_bots_exception_shows_its_own_traceback(simulate, toy, line, error):
    write_bot(line)

    *trace, message = simulate("toy --bots mine:Bot,easy", status=2).err.splitlines()

    (frame,) = (each for each in trace if "File" in each)
    assert 'mine.py", line 4' in frame and f"    {line}" in trace
    assert trace[-1].startswith(error) and message.startswith("spaceport:") and error in message


def test_the_traceback_comes_back_from_another_process(simulate):
    write_bot("1 / 0")

    printed = simulate("cruise --bots mine:Bot --jobs 2", status=2).err

    assert 'mine.py", line 4, in choose' in printed and "seed 0" in printed


def test_a_bot_takes_arguments(simulate, toy):
    Path("mine.py").write_text(
        "class Bot:\n"
        "    def __init__(self, seed, **given): print(given)\n"
        "    def choose(self, game, seat): return 'end'\n"
    )
    name = "mine:Bot(size=(1,2),file='a,b).py:c')"

    printed = simulate(f"toy --bots {name},easy --games 1 --json --records games")

    assert "{'size': (1, 2), 'file': 'a,b).py:c'}" in printed.err
    assert json.loads(printed.out)["games"][0]["bots"] == [name, "easy"]


def test_a_level_may_have_a_character(simulate):
    printed = simulate("cruise --bots easy-nova --games 1 --set setup=intro")

    assert "easy-nova" in printed.out


class Gambler:
    """Uses both shared generators, and lets other threads run between its draws."""

    def choose(self, game, seat):
        time.sleep(0.0001)
        return random.choice(["roll", "add", np.random.choice(["add", "end"])])


def test_a_bot_that_uses_shared_generators_plays_alike_in_threads_as_on_a_cluster(toy, monkeypatch):
    monkeypatch.setitem(sys.modules, "mine", sys.modules[__name__])
    plan = Plan("toy", ("mine:Gambler", "mine:Gambler"), 8)
    before = random.getstate(), np.random.get_state()[1].tolist()

    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(plan.play, range(8)))

    assert together == list(map(plan.play, range(8)))
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before
