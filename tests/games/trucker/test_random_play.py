from collections import Counter
from random import Random

import pytest

import spaceport
from support.checker import check_game
from support.trucker.play import EagerTrucker, UniformTrucker
from support.trucker.table import CLASSES, building, play_eagerly

FLIGHT_VERBS = {
    *("remove", "keep", "purple", "brown", "insure", "fly", "give", "abandon", "power", "cell"),
    *("brace", "shield", "shoot", "land", "accept", "pass", "load", "stow", "unload", "done"),
    *("dismiss", "drop", "ready"),
}


@pytest.mark.parametrize("ship_class", CLASSES)
def test_the_checker_passes_with_real_ships(ship_class):
    seed = CLASSES.index(ship_class)
    game = building(ship_class, 2 + seed % 3, seed, assisted=("off", "on")[seed % 4 == 3])

    played = check_game(game, EagerTrucker(), seed, sampling=0.15)

    assert sum(times for text, times in played.items() if text.startswith("place")) > 10


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_checker_passes_over_every_class_in_one_game_of_uniform_moves(seats):
    game = building(",".join(CLASSES), seats, seats)

    check_game(game, UniformTrucker(), seats, sampling=0.5)

    assert [flight["class"] for flight in game.statistics()["flights"]] == list(CLASSES)


@pytest.mark.slow
def test_the_checker_meets_every_kind_of_decision_over_many_games():
    played = Counter()
    for seed in range(48):
        flights = Random(seed).sample(CLASSES, 2)
        game = building(",".join(flights), 2 + seed % 3, seed)
        played += check_game(game, EagerTrucker(), seed, sampling=0.1)

    assert {text.split()[0] for text in played} >= FLIGHT_VERBS


@pytest.mark.parametrize("ship_class", CLASSES)
def test_random_bots_play_to_the_end(ship_class):
    bots = [spaceport.bot("trucker", "random", seed) for seed in range(4)]

    assert spaceport.play_out(building(f"{ship_class},{ship_class}", 4), bots).over


def test_a_plain_loop_needs_the_clock_only_when_nobody_can_move():
    game, bot = building(",".join(CLASSES), 3), spaceport.bot("trucker", "random")

    for _ in range(20_000):
        if game.to_move:
            game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
        elif not game.over:
            game.advance(game.deadline)

    assert game.over


@pytest.mark.parametrize("seed", range(3))
def test_the_log_accounts_for_every_credit_and_every_lost_tile(seed):
    *_, game = play_eagerly(building("IIC,IIIC,IVC", 3, seed), Random(seed))
    credits_held, lost = [0] * 3, [0] * 3

    for line in game.log():
        seat, data = line["seat"], line["data"]
        if line["type"] == "Earned":
            credits_held[seat] += data["credits"]
        elif line["type"] == "Insured":
            credits_held[seat] -= data["premium"] - data["owed"]
        elif line["type"] == "Settled":
            change = data["bonus"] + data["looks"] + data["sales"] - data["losses"] - data["debt"]
            credits_held[seat] = max(0, credits_held[seat] + change)
        elif line["type"] in ("PartsLost", "LeftAside"):
            lost[seat] += data.get("tiles") or len(data["parts"])

    by_seat = list(zip(*game.view(None)["results"], strict=True))
    assert (
        list(game.scores) == credits_held == [sum(each["net"] for each in own) for own in by_seat]
    )
    assert lost == [sum(each["lost"] for each in own) for own in by_seat]
