"""The log, the labels and the prompts name things as a player sees them."""

import re

import pytest

import spaceport
from support.cruise.page import ready_to_launch
from support.cruise.table import Table


def told(table, kind):
    return [line["text"] for line in table.game.log() if line["type"] == kind]


def test_a_technology_is_called_by_its_name():
    table = Table(technologies=(4, 1, 2, 3)).develop(1, "T2")
    labels = {offer["move"]: offer["label"] for offer in table.game.offers(0)}

    assert labels["rent T2"] == "Pay the fee for Space Elevator"
    assert told(table.play("rent T2"), "FeePaid") == ["{0} paid 2 money to {1} for Space Elevator."]


def test_bumping_ones_own_worker_bumps_a_colleague():
    table = Table().upgrade("F3").worker(0, "L1").play("place worker L1")

    assert told(table, "WorkerBumped") == ["{0} bumped a colleague from Sunset Tower."]


@pytest.mark.parametrize(("fuel", "words"), [(2, "You have enough"), (1, "make up what you lack")])
def test_a_payment_speaks_of_a_lack_only_when_there_is_one(fuel, words):
    table = ready_to_launch().give(fuel=fuel).hand("marketing-blitz")
    table.play("launch ship1 worker", "board relaxing ticket", "done")

    assert words in table.view(0)["prompt"]["detail"]


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_a_whole_log_has_no_raw_id_and_no_clumsy_list(seats):
    game = spaceport.new_game("cruise", seats, seed=3)
    spaceport.play_out(game, [spaceport.bot("cruise", "easy", seed) for seed in range(seats)])

    clumsy = re.compile(r"technology \d(?! from)|\b[A-Za-z]+\d|\w+ and \w+ and \w+ guests")
    assert [line["text"] for line in game.log() if clumsy.search(line["text"])] == []
