import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from spaceport.lab.journal import Journal
from spaceport.lab.simulation import Plan
from support.server import environment, eventually

pytestmark = pytest.mark.usefixtures("toy")
RUN = "toy --bots random,easy --games 9 --json --records games"


@pytest.fixture
def stop_at(simulate, monkeypatch):
    """Runs until game `last` raises the error. The games played afterwards are listed."""
    play = Plan.play

    def run(last, error=KeyboardInterrupt, status=130, words=RUN):
        def failing(plan, number):
            if number == last:
                raise error
            return play(plan, number)

        monkeypatch.setattr(Plan, "play", failing)
        printed, later = simulate(words, status), []
        monkeypatch.setattr(Plan, "play", lambda plan, n: later.append(n) or play(plan, n))
        return printed, later

    return run


def journals(folder):
    return list(folder.glob("cache/**/*.jsonl"))


def test_a_stopped_run_shows_its_games_and_resumes_to_the_same_result(simulate, stop_at, tmp_path):
    whole = simulate(RUN.replace("records games", "records whole")).out
    printed, later = stop_at(4)

    assert json.loads(printed.out)["games"] == json.loads(whole)["games"][:4]
    assert "Kept 4 of 9 games" in printed.err
    assert len(list(tmp_path.glob("games/*"))) == 4
    assert simulate(f"{RUN} --resume").out == whole
    assert later == [3, 4, 5, 6, 7, 8]  # The last one that was kept is checked.
    assert len(list(tmp_path.glob("games/*"))) == 9
    assert list(tmp_path.glob("cache/**/*.*")) == []


def test_a_failure_keeps_the_games_too_and_half_a_line_is_dropped(simulate, stop_at, tmp_path):
    printed, later = stop_at(3, OSError("It broke."), status=2)
    (journal,) = journals(tmp_path)
    journal.write_bytes(journal.read_bytes()[:-9])

    simulate(f"{RUN} --resume")

    assert printed.err == "spaceport: It broke. Kept 3 of 9 games: add --resume to go on.\n"
    assert later[:2] == [1, 2]


@pytest.mark.parametrize("other", ["", "--resume --seed 1", "--resume --set hats=red"])
def test_another_run_starts_afresh_and_leaves_the_stopped_one(simulate, stop_at, other):
    _, later = stop_at(8)

    simulate(f"{RUN} {other} --records others")
    simulate(f"{RUN} --resume")

    assert later == [*range(9), 7, 8]


def test_resuming_fewer_games_loses_none(simulate, stop_at):
    _, later = stop_at(8)

    assert len(json.loads(simulate(f"{RUN} --resume --games 2").out)["games"]) == 2
    simulate(f"{RUN} --resume")
    assert later == [7, 7, 8]


def test_ctrl_c_stops_every_process_and_keeps_the_games(simulate, tmp_path):
    words = f"{RUN} --games 1000000 --jobs 2".split()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "support.with_toy", "simulate", *words]
    with subprocess.Popen(command, env=environment(), start_new_session=True, **pipes) as run:
        try:
            eventually(lambda: len(list(tmp_path.glob("games/*"))) > 20)
        finally:
            os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate()

    kept = json.loads(out)["games"]
    more = len(kept) + 3
    assert run.returncode == 130
    assert err == f"Stopped. Kept {len(kept):,} of 1,000,000 games: add --resume to go on.\n"
    resumed = simulate(f"{RUN} --games {more} --resume")
    assert f"with {len(kept):,} of" in resumed.err
    assert resumed.out == simulate(f"{RUN} --games {more}").out


def test_a_process_that_dies_gets_one_line():
    words = ["simulate", "toy", "--bots", "dying", "--jobs", "2"]
    command = [sys.executable, "-m", "support.with_toy", *words]

    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=False)

    assert (done.returncode, done.stderr) == (
        2,
        "spaceport: A process that was playing games died.\n",
    )


MINE = """
from pathlib import Path
import helper

class Bot:
    def choose(self, game, seat):
        wanted = int(Path("weights.txt").read_text()) + helper.MORE + 0
        return "add" if game.scores[seat] < wanted else "end"
"""


@pytest.mark.parametrize(
    ("file", "text"),
    [("mine.py", MINE.replace("+ 0", "+ 20")), ("helper.py", "MORE = 20"), ("weights.txt", "20")],
    ids=["its code", "a module that it imports", "a file that it reads"],
)
def test_resuming_after_mending_a_bot_counts_none_of_the_old_bots_games(
    simulate, stop_at, monkeypatch, file, text
):
    run = "toy --bots mine:Bot,easy --games 8 --json"
    for name, old in {"mine.py": MINE, "helper.py": "MORE = 0", "weights.txt": "0"}.items():
        Path(name).write_text(old)
    stop_at(4, words=run)
    Path(file).write_text(text)
    del sys.modules["mine"], sys.modules["helper"]

    resumed = simulate(f"{run} --resume")

    del sys.modules["helper"]
    assert json.loads(resumed.out)["standings"]["mine:Bot"]["win_rate"] == 1
    assert "A bot has changed" in resumed.err


@pytest.mark.parametrize(
    ("edit", "news"), [("", "Resuming with 4"), ("# For a rare case.", "A bot has changed")]
)
def test_a_bot_that_is_not_repeatable_is_judged_by_its_code(simulate, stop_at, edit, news):
    code = """
class Bot:
    made = 0
    def __init__(self): Bot.made += 1
    def choose(self, game, seat): return "add" if game.scores[seat] < Bot.made else "end"
"""
    run = "toy --bots mine:Bot,easy --games 5"
    Path("mine.py").write_text(code)
    stop_at(4, words=run)
    Path("mine.py").write_text(code + edit)

    assert news in simulate(f"{run} --resume").err


def test_resuming_beside_a_run_that_is_still_going_leaves_it_its_games(simulate):
    plan = Plan("toy", ("random", "easy"), 9, with_records=True)
    with closing(Journal(plan)) as going:
        going.add(plan.play(0))

        refusal = simulate(f"{RUN} --resume", status=2).err

        assert "still going" in refusal and len(going) == 1
    assert "Resuming with 1 of 9" in simulate(f"{RUN} --resume").err
