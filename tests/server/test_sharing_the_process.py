"""Nothing that one table needs makes the others wait."""

import asyncio
import gc
import sqlite3
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from spaceport.server import collector
from spaceport.server.processes import workers
from support.server import eventually


class Cycle:
    def __init__(self):
        self.itself = self


def test_new_garbage_goes_at_the_next_tick_and_old_garbage_once_the_heap_has_grown(monkeypatch):
    monkeypatch.setattr(collector, "TICKS_PER_LOOK", 1)
    monkeypatch.setattr(collector, "GROWTH_WHEN_IDLE", collector.GROWTH_WHEN_BUSY)
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: blocks)
    blocks, kept = 100, Cycle()
    sweeper, old, new = collector.GarbageCollector(), weakref.ref(kept), weakref.ref(Cycle())
    blocks = 1000  # What loads at the start is no garbage.
    gc.disable()  # Only the ticks are to collect.
    try:
        sweeper.tick()
        del kept
        sweeper.tick()
        assert new() is None and old() is not None

        blocks = 2001
        sweeper.tick()
        assert old() is None
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_persons_opponent_moves_while_unwatched_bots_think_without_end(own_server):
    for _ in range(workers.WORKERS + 1):
        own_server.create("toy", ["stuck"])
    table = own_server.create("toy", ["human", "easy"])

    table.play(0, "end")

    eventually(lambda: table.summary()["to_move"] == [0])
    assert own_server.errors == ""  # No stuck worker had to be ended first.


def test_a_review_waits_for_one_unwatched_decision_at_most(monkeypatch):
    order = []

    async def run_now(_, work, *arguments):
        order.append(work)
        await asyncio.sleep(0)

    async def scenario():
        crew = workers.Workers()
        bots = [crew.run_when_idle("bot") for _ in range(20)]
        await asyncio.gather(*bots, crew.run("review"))

    monkeypatch.setattr(workers.Workers, "run_now", run_now)
    asyncio.run(scenario())

    assert order.index("review") == workers.WORKERS - 1


def test_a_move_waits_for_another_programs_lock_without_holding_up_the_server(toy_server, table):
    with closing(sqlite3.connect(toy_server.database)) as other, ThreadPoolExecutor() as thread:
        other.execute("BEGIN IMMEDIATE")
        moving = thread.submit(table.play, 0, "add")
        time.sleep(0.2)

        assert table.state()["seq"] == 0
        assert not moving.done()
        other.rollback()
        assert moving.result() == 1
