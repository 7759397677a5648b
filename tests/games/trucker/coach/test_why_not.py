"""Reasons for what cannot be touched: they are apt, always there, and keep secrets."""

import random

import pytest

from spaceport.coach.why_not import why_not
from support.trucker import table as trucker
from support.why_not import RULES

SHIP = trucker.drawn(
    "I",
    """
       6              7            8
    7  hold2:0100     pilot:3333   battery2:0003
    8  .              engine:1100  special1:0001
    """,
)


@pytest.mark.parametrize(
    ("thing", "rule"),
    [("square:7,8", "GT-3.9"), ("square:7,6", "GT-3.5"), ("move:flip", "GT-6.2")],
)
def test_a_builder_hears_the_engines_refusal(thing, rule):
    assert why_not(trucker.under_construction(SHIP), 0, [thing]).rule == rule


@pytest.mark.parametrize(
    ("square", "rule"), [("6,7", "GT-13.2"), ("7,7", "GT-13.3"), ("8,7", "GT-10.4")]
)
def test_between_cards_each_tile_says_when_it_is_used(square, rule):
    assert why_not(trucker.flying(SHIP), 0, [f"square:{square}"]).rule == rule


@pytest.mark.parametrize(("square", "rule"), [("6,7", "GT-5.8"), ("7,7", "GT-5.7")])
def test_a_red_block_is_told_where_it_may_go(square, rule):
    game = trucker.flying(SHIP)
    trucker.reveal(game, "planets")
    trucker.play(game, 0, "land 1")
    trucker.play(game, 1, "pass")

    assert why_not(game, 0, ["block:red", f"square:{square}"]).rule == rule


def test_asking_cannot_turn_a_tile_up():
    reason = why_not(trucker.building(assisted="on"), 0, ["move:draw", "move:place 7,6 0"])

    assert reason.cause == "You hold no tile."


@pytest.mark.slow
@pytest.mark.parametrize("building", ["realtime", "turns"])
def test_every_idle_trucker_square_has_a_rule_and_tells_no_secret(building):
    game = trucker.building("IC", building=building, expansions="big,another")
    rng = random.Random(1)
    for moment in trucker.play_eagerly(game, rng):
        if moment.over or (moment.state.building and rng.random() < 0.9):
            continue
        imagined = moment.imagine(0, 1)
        for square in rng.sample(moment.state.board.names, 3):
            reason = why_not(moment, 0, [f"square:{square}"])
            placeable = f"place {square} 0" in trucker.move_texts(moment, 0)
            assert placeable or reason.rule in RULES, (square, reason)
            assert reason == why_not(imagined, 0, [f"square:{square}"])
