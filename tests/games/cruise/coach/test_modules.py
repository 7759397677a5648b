"""Hints, reviews, orders and the learning environment, in games with modules."""

import random

import numpy as np
import pytest

import spaceport
from spaceport.coach.hints import hint
from spaceport.core.spelling import spelling
from spaceport.games.cruise.coach import hints, orders
from spaceport.games.cruise.coach.lessons.expansions import ACCOMMODATIONS, ADVANCEMENTS
from spaceport.games.cruise.components.basics import Perk
from spaceport.games.cruise.rules.steps.gains import Funding
from support.cruise.play import LaunchingCruise
from support.cruise.table import Table

BOTH = {"modules": "advancements,accommodations", "variants": "auction"}


def said_of(lesson, steps):
    game = lesson.start()
    before = game.state.copy()
    for step in lesson.steps[:steps]:
        for play in step.script:
            game.play(play.seat, play.move)
    return hints.describe_changes(before, game.state, 0)


def test_a_hint_tells_of_a_marker_that_moves():
    said = said_of(ADVANCEMENTS, 5)

    assert "It advances Automation System to space 2, where its premium is 0." in said


def test_a_hint_adds_a_tiles_printed_premium_to_its_tracks():
    """GA-9.3"""
    before = Table(technologies=(9, 2, 3, 4)).game.state
    before.layout.modules = ("advanced-technologies", "new-technologies")
    after = before.copy()
    before.markers, after.markers = (2, 1, 1, 1), (3, 1, 1, 1)

    assert list(hints.describe_modules(before, after, 0)) == [
        "advances Index Reservatory to space 3, where its premium is 2"
    ]


def test_the_hints_in_an_auction_give_a_reason():
    game, reasons = spaceport.new_game("cruise", 2, 1, BOTH), {}
    while "win-upgrade" not in reasons:
        seat, kind = game.to_move[0], game.view(None)["prompt"]["kind"]
        if kind in ("bid", "win-upgrade"):
            reasons[kind] = " ".join(hint(game, seat).reasons)
        game.play(seat, game.legal_moves(seat)[0])

    assert "paid even if it loses" in reasons["bid"]
    assert "rates this one highest" in reasons["win-upgrade"]


def test_a_hint_tells_what_a_new_segment_does():
    assert "It lets a guest trigger Massage Lounge: “2 oxygen”." in said_of(ACCOMMODATIONS, 2)


def test_a_hint_for_a_bid_does_not_depend_on_a_rivals_secret_one():
    def advised(rivals_bid):
        game = spaceport.new_game("cruise", 2, 1, {**BOTH, "first": "0"})
        while game.view(None)["prompt"]["kind"] != "bid":
            game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
        game.play(0, f"bid {rivals_bid}")
        return hint(game, 1)

    assert advised(0) == advised(13)
    assert advised(0).steps[0].move.startswith("bid ")


def test_a_standing_order_takes_the_icon_of_its_kind():
    table = Table(technologies=(9, 2, 3, 4)).give(1, reputation=4, perks=Perk.FUNDING_ICONS)
    table.state.layout.modules = ("new-technologies",)
    game = table.game
    game.state.push(Funding(1, 1))

    for _ in range(2):
        game.play(1, orders.answer(game, 1, {"funding": "ads"}))

    assert game.state.players[1].ads == 2 + 1 + 1  # Step 4 of the track shows an ad.


@pytest.mark.parametrize("options", [BOTH, {"modules": "advancements"}])
def test_the_environment_spells_and_observes_a_game_with_modules(options):
    env, dice, profile = spaceport.env("cruise", 3, options), random.Random(1), LaunchingCruise()
    env.reset(2)
    game, words = env.game, set(env.words)
    space = env.observation_space(env.agent_selection)["observation"]

    for step in range(500):
        seat = game.to_move[0]
        moves = game.legal_moves(seat)
        assert {word for move in moves for word in spelling(move)} <= words
        if step % 10 == 0:
            assert space.contains(env.observe(env.agents[seat])["observation"])
        game.play(seat, dice.choices(moves, profile.weights(game, seat, moves))[0])


def test_an_agent_sees_the_markers():
    env = spaceport.env("cruise", 2, {"modules": "advanced-technologies"})
    env.reset(1)
    before = env.observe(env.agents[0])["observation"]

    env.game.state.markers = (1, 1, 1, 3)

    assert not np.array_equal(before, env.observe(env.agents[0])["observation"])


def test_a_game_without_modules_has_none_of_their_words():
    plain, full = (set(spaceport.env("cruise", 2, each).words) for each in ({}, BOTH))

    assert plain < full
    assert {"visit", "cube", "retrofit", "casino-s", "gray-action", "start-1"} <= full - plain
