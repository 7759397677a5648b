"""The hourglass and the end of building (GT-6, LM-8.1 to LM-8.4)."""

import pytest

from support.trucker.rules import RUN, add, hourglass_run, of_each_player, phase, refused
from support.trucker.table import building, play, player_view, take_tile, tiles


def on_start(seats, seed=0):
    """Class I. Seat 0 has order tile 2, and has just flipped the hourglass onto Start."""
    game = building("I", seats, seed)
    game.advance(RUN)
    play(game, 0, "finish 2", "flip")
    return game


@pytest.mark.rule("GT-6.1", "GT-6.3", "GT-6.4", "GT-6.5")
@pytest.mark.parametrize(
    ("ship_class", "circles"),
    [("I", "I"), ("II", "II I"), ("III", "III II I"), ("IC", "I"), ("IIC", "II I")],
)
def test_anyone_flips_down_the_circles_and_only_a_finished_player_onto_start(ship_class, circles):
    game = building(ship_class)
    for name in circles.split():
        assert hourglass_run(game) == name
        game.advance(RUN)
        if name != "I":
            game.play(1, "flip")
    assert refused(game, 1, "flip") == "GT-6.4"
    play(game, 0, "finish 1", "flip")
    assert hourglass_run(game) == "Start"
    game.advance(RUN)
    assert phase(game) != "building"


@pytest.mark.rule("GT-6.2")
def test_the_hourglass_is_flipped_only_when_empty_and_may_stand_so_for_ever():
    game = building("II")
    game.advance(RUN - 1)
    assert refused(game, 0, "flip") == "GT-6.2"
    game.advance(100 * RUN)
    game.play(0, "draw")
    assert (hourglass_run(game), game.deadline) == ("II", None)


@pytest.mark.rule("GT-6.6")
def test_a_run_lasts_ninety_seconds_unless_set_otherwise():
    assert (building().deadline, building(hourglass="45").deadline) == (90_000, 45_000)


@pytest.mark.rule("GT-X20")
def test_building_ends_one_run_after_a_finished_player_flips_onto_start():
    game = building("II")
    game.advance(100_000)
    game.play(1, "flip")
    game.advance(100_000)
    assert refused(game, 1, "flip") == "GT-6.4"
    game.advance(30_000)
    play(game, 0, "finish 1", "flip")
    game.advance(89_999)
    play(game, 1, "draw")
    game.advance(1)
    assert phase(game) == "flight"


@pytest.mark.rule("GT-6.12")
def test_building_ends_when_everyone_has_an_order_tile():
    game = building()
    game.play(1, "finish 1")
    assert phase(game) == "building"
    game.play(0, "finish 2")
    assert phase(game) == "flight"


@pytest.mark.rule("GT-6.13", "GT-6.16")
def test_when_time_is_up_the_others_race_for_the_order_tiles_and_the_last_is_handed_over():
    game = on_start(4)
    game.advance(RUN + 4_999)
    assert refused(game, 1, "draw") == "GT-6.13"
    game.play(3, "finish 1")
    game.play(1, "finish 4")
    assert (phase(game), of_each_player(game, "order")) == ("flight", [2, 4, 3, 1])


@pytest.mark.rule("GT-6.14")
def test_when_time_is_up_hands_are_emptied_and_loose_tiles_fixed():
    game = on_start(4)
    held = take_tile(game, 1, "cabin", "3012")
    play(game, 2, "draw", "aside", "fetch 1")
    add(game, 3, "cabin", "2121", "7,6")
    reading = game.copy()
    reading.play(3, "read 1")
    for each in (game, reading):
        each.advance(RUN)
        assert [tile for tile in each.view(0)["yard"]["face_up"] if tile is not None] == [held]
        hands = [(x["held"], x["loose"], x["reading"]) for x in of_each_player(each, "builder")]
        assert hands == [(None, None, None)] * 4
    game.advance(5_000)
    assert of_each_player(game, "lost") == [0, 0, 1, 0]
    assert "7,6" in tiles(game, 3)


@pytest.mark.rule("GT-6.15", "GT-6.16")
def test_order_tiles_unclaimed_after_five_seconds_are_dealt_at_random():
    deals = set()
    for seed in range(12):
        game = on_start(3, seed)
        game.advance(RUN + 5_000)
        deals.add(tuple(of_each_player(game, "order")))
    assert deals == {(2, 1, 3), (2, 3, 1)}


@pytest.mark.rule("LM-8.1", "LM-8.2", "LM-8.3", "LM-8.4", "LM-X15")
def test_class_iiic_has_extra_time_that_a_finished_player_announces():
    game = building("IIIC")
    for name in ("III", "II"):
        assert hourglass_run(game) == name
        game.advance(RUN)
        game.play(1, "flip")
    game.advance(RUN)
    assert refused(game, 1, "flip") == "GT-6.4"
    play(game, 0, "finish 1", "flip")
    game.advance(RUN)
    assert hourglass_run(game) == "Start"
    play(game, 1, "draw", "return")
    assert refused(game, 1, "flip") == "LM-8.3"
    game.play(0, "flip")
    game.advance(RUN - 1)
    assert (hourglass_run(game), player_view(game, 1)["order"]) == ("Extra time", None)
    game.advance(1)
    assert phase(game) != "building"
