"""The coach and the learning environment under Rough Roads."""

import pytest

import spaceport
from spaceport.core.features import Features
from spaceport.core.spelling import spelling
from spaceport.games.trucker import lab
from spaceport.games.trucker.coach import hints, orders, road_reasons, why_not
from spaceport.games.trucker.views.warnings import finishing_warning
from support.trucker.roads import rough
from support.trucker.rules import dice_for, finish, row, sketch
from support.trucker.table import building, flying, reveal, under_construction, wait

USUAL_ORDERS = {option.name: option.default for option in orders.OPTIONS}


def test_standing_orders_vote_for_the_side_with_a_cannon():
    game = rough(flying(row("cannon:left pilot")), "abandoned-debris")
    reveal(game, "abandoned-ship")

    assert orders.answer(game, 0, USUAL_ORDERS).text == "vote left"


def test_why_not_names_the_dead_zone():
    game = rough(under_construction(row("pilot hold2")), "dead-zone", dice=dice_for(4, 7))
    finish(game)
    wait(game)

    assert why_not.explain(game, 0, ["square:4,7"]).rule == "GX-10.9"


def test_why_not_says_that_an_engine_points_the_wrong_way():
    ship = sketch("III", "3 4 5 6\n7 double-engine:front pilot double-engine battery2", legal=False)
    game = rough(flying(ship), "gravitational-anomaly")
    reveal(game, "open-space")

    assert why_not.explain(game, 0, ["square:3,7"]).rule == "GX-10.12"
    assert why_not.explain(game, 0, ["square:4,7"]).rule != "GX-10.12"


@pytest.mark.parametrize(
    ("card", "ship", "lack"),
    [
        ("defective-connectors", "pilot:0300 engine:0001", "defective joints that cancel"),
        ("defective-connectors", "pilot double-engine", "no battery"),
        ("gravitational-anomaly", "pilot engine", "no engine that points forward"),
        ("dead-zone", "pilot engine", "has no engine, so"),
    ],
)
def test_a_builder_is_warned_of_what_a_card_does_to_the_engines(card, ship, lack):
    game = rough(under_construction(row(ship)), card, dice=dice_for(4, 7))

    assert lack in finishing_warning(game.state, 0)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("defective-connectors", "It makes 1 defective joint."),
        ("dead-zone", "In the Dead Zone it only holds the ship together."),
        ("explosive-stuff", "If it explodes, it destroys 1 other tile."),
    ],
)
def test_the_coach_says_what_a_card_does_to_a_placement(card, reason):
    game = rough(under_construction(row("pilot:0300 battery2:0001")), card, dice=dice_for(4, 7))
    hull = game.state.players[0].ship.hull

    assert list(road_reasons.of_placing(game.state, 0, hull, hull.board.index["4,7"])) == [reason]


def test_a_hint_names_the_cards_that_its_forecast_allows_for():
    game = rough(flying(row("pilot engine hold3")), "big-baddies", "engine-envy")
    reveal(game, "planets")

    assert hints.advise(game, 0).reasons[-1] == "The forecast allows for Big Baddies."


def test_the_environment_can_spell_and_observe_a_game_with_every_part():
    options = {"flights": "IG,IIA,IIIB", "titles": "on", "rough-roads": "3"}
    env = spaceport.env("trucker", 2, options)
    env.reset(3)
    game, bot, sizes = env.game, spaceport.bot("trucker", "easy", 0), set()
    write = lab.encoder(game)

    while not game.over:
        seat = game.to_move[0]
        if not game.state.building:
            said = {word for move in game.legal_moves(seat) for word in spelling(move)}
            assert said <= set(env.words)
            write(game.state, seat, features := Features(100_000))
            sizes.add(features.size)
        game.play(seat, bot.choose(game, seat))

    assert len(sizes) == 1


def test_the_environment_has_words_and_room_for_the_cards_only_if_they_are_played():
    games = [building(), building(**{"rough-roads": "1"})]
    sizes = [len(spaceport.observe(game, 0)[0]) - 2 * len(spaceport.words(game)) for game in games]

    assert ["shed" in lab.words(game) for game in games] == [False, True]
    assert sizes[0] < sizes[1]
