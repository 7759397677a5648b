import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from spaceport.lab import cluster
from support import manual

RUN = "trucker --bots mine:Fragile,random --games 40 --set flights=I --json --csv out.csv"
FRAGILE = """
import os, pathlib, random, time

class Fragile:
    '''Ends the worker that it is in, once, after some games have been played there.'''
    made = 0

    def __init__(self):
        Fragile.made += 1
        if os.getpid() != {test} and Fragile.made == 4:
            try:
                pathlib.Path({lost!r}).touch(exist_ok=False)
                os._exit(1)
            except FileExistsError:
                pass

    def choose(self, game, seat):
        time.sleep(0.0001)  # The worker's other threads get a turn.
        return random.choice(game.legal_moves(seat))
"""


@pytest.fixture
def address(simulate):
    from distributed import LocalCluster

    with LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        processes=True,
        n_workers=2,
        threads_per_worker=2,
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as running:
        yield running.scheduler_address


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_games_even_of_a_bot_that_uses_random(
    simulate, address, tmp_path, monkeypatch
):
    lost, elsewhere = tmp_path / "lost", tmp_path / "unknown-to-the-workers"
    elsewhere.mkdir()
    monkeypatch.chdir(elsewhere)
    Path("mine.py").write_text(FRAGILE.format(test=os.getpid(), lost=str(lost)))
    here, rows = simulate(RUN).out, Path("out.csv").read_text()
    assert not lost.exists()

    there = simulate(f"{RUN} --cluster {address} --records games").out

    assert lost.exists()
    assert there == here and Path("out.csv").read_text() == rows
    assert len(list(Path("games").iterdir())) == len(json.loads(there)["games"]) == 40


@pytest.mark.slow
def test_the_documented_cluster_plays_the_same_games(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 60)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])

    def example(holding):
        words = manual.command("docs/lab.md", holding)
        return [word.replace(":8786", f":{port}").replace(":8787", ":0") for word in words]

    run = " ".join(example("--cluster")[2:]) + " --games 2 --json"
    with ExitStack() as running:
        for words in ([*example("dask scheduler"), "--port", port], example("dask worker")):
            process = running.enter_context(subprocess.Popen([sys.executable, "-m", *words]))
            running.callback(process.wait, 60)
            running.callback(process.send_signal, signal.SIGINT)

        there = simulate(run).out

    assert there == simulate(run.replace(f"--cluster tcp://127.0.0.1:{port}", "")).out


@pytest.mark.slow
def test_an_address_where_nothing_answers_gets_one_line(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        flag = f"--cluster tcp://127.0.0.1:{silent.getsockname()[1]}"

        (line,) = simulate(f"cruise --bots random {flag}", status=2).err.splitlines()

    assert "No Dask scheduler answers" in line


def test_the_missing_extra_is_named(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)

    printed = simulate("cruise --bots random --cluster unused", status=2)

    assert "spaceport-games[cluster]" in printed.err
