import time
from concurrent.futures.process import BrokenProcessPool

from spaceport.bots.pool import BotPool
from spaceport.lab.simulation import Plan, Standing, simulate, standings


def test_each_bot_sits_in_each_seat_in_turn(toy):
    results = list(simulate(Plan("toy", ("easy", "random", "random"), games=4, seed=10)))

    assert [result["bots"].index("easy") for result in results] == [0, 1, 2, 0]
    assert [result["seed"] for result in results] == [10, 11, 12, 13]


def test_a_shared_win_is_split_and_a_score_without_a_seat_is_ignored():
    results = [
        {"bots": ["a", "b"], "scores": [5, 5], "winners": [0, 1]},
        {"bots": ["b", "a"], "scores": [1, 4, 99], "winners": [1]},
    ]

    assert standings(results) == {"a": Standing(2, 1.5, 9), "b": Standing(2, 0.5, 6)}


def test_stopping_a_pool_does_not_wait_for_its_work():
    pool = BotPool(1)
    pool.submit(int).result()
    endless = pool.submit(time.sleep, 10_000)

    pool.stop()

    assert isinstance(endless.exception(), BrokenProcessPool)
