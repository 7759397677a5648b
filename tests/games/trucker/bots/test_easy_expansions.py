from collections import Counter
from statistics import mean

import pytest

import spaceport
from support.trucker.table import building

LEAST_FILLED = 0.6


def played(game, levels=None):
    levels = levels or ["easy"] * game.seats
    bots = [spaceport.bot("trucker", level, seat) for seat, level in enumerate(levels)]
    return spaceport.play_out(game, bots)


@pytest.mark.parametrize(
    ("ship_class", "squares"), [("I", 18), ("IIC", 26), ("IIIC", 36), ("IV", 45), ("IVC", 45)]
)
def test_in_turns_it_fills_its_ship_without_a_mistake(ship_class, squares):
    game = played(building(ship_class, 3, building="turns", expansions="big,another"))

    assert mean(game.statistics()["flights"][0]["tiles"]) >= LEAST_FILLED * squares
    assert "removed" not in [line["data"].get("cause") for line in game.log()]


@pytest.mark.parametrize("mode", ["realtime", "turns"])
def test_it_beats_a_random_bot_from_the_learning_flight_on(mode):
    game = building("I,II", 2, building=mode, learning="on", expansions="big,another")

    assert played(game, ["random", "easy"]).winners == (1,)


@pytest.mark.slow
def test_it_builds_the_expansions_gear_and_puts_it_to_use():
    used = Counter()
    for seed in range(8):
        game = played(building("IIC,III,IV", 3, seed, expansions="big,another"))
        used.update(line["type"] for line in game.log())

    assert {"TradeChosen", "Steered", "Woke", "Jumped", "Intruded"} <= set(used)
