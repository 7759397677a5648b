import time
from concurrent.futures.process import BrokenProcessPool
from types import SimpleNamespace

from spaceport.bots.pool import BotPool
from spaceport.lab.simulation import Plan, in_order, simulate


def test_each_bot_sits_in_each_seat_in_turn(toy):
    results = [each.result for each in simulate(Plan("toy", ("easy", "random", "random"), 4, 10))]

    assert [result["bots"].index("easy") for result in results] == [0, 1, 2, 0]
    assert [result["seed"] for result in results] == [10, 11, 12, 13]


def test_only_a_few_games_are_under_way_however_many_are_planned():
    started = []

    def start(number):
        started.append(number)
        return SimpleNamespace(result=lambda: number)

    ahead = [len(started) - number for number in in_order(start, range(1000), jobs=2)]

    assert max(ahead) == 8


def test_stopping_a_pool_does_not_wait_for_its_work():
    pool = BotPool(1)
    pool.submit(int).result()
    endless = pool.submit(time.sleep, 10_000)

    pool.stop()

    assert isinstance(endless.exception(), BrokenProcessPool)
