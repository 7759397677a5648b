"""Meteors, shots and the damage they do (GT-11, GT-12, GT-17, GT-20)."""

import pytest

from support.trucker.rules import (
    cargo,
    carried,
    decision_kind,
    dice_for,
    events,
    of_each_player,
    row,
    ship_figure,
    sketch,
    strikes,
    under_attack,
)
from support.trucker.table import (
    fire,
    flying,
    move_texts,
    play,
    player_view,
    reveal,
    set_contents,
    tiles,
)

SIDES = ("front", "right", "rear", "left")
PLAIN = row("pilot engine")
BLOCK = sketch(
    "III",
    """
    5  6  7      8  9
6   +  +  +      +  +
7   +  +  pilot  +  +
8   +  +  +      +  +
""",
)


def struck_in(ship, threat, side, line):
    return under_attack(ship, threat, side, *dice_for(line))


@pytest.mark.rule("GT-1.7", "GT-11.1", "GT-11.2", "GT-11.3")
@pytest.mark.parametrize(
    ("side", "dice", "square"),
    [
        ("front", (1, 5), "6,6"),
        ("rear", (6, 2), "8,8"),
        ("left", (3, 3), "5,6"),
        ("right", (3, 5), "9,8"),
    ],
)
def test_two_dice_name_a_line_and_its_first_component_is_struck(side, dice, square):
    game = flying(BLOCK, PLAIN)
    fire(game, "heavy-fire", side, *dice)
    assert strikes(game) == [(square, "destroyed")]


@pytest.mark.rule("GT-11.3")
@pytest.mark.parametrize(("side", "line"), [("front", 4), ("rear", 2), ("left", 9), ("right", 12)])
def test_a_threat_misses_in_an_empty_line_or_off_the_board(side, line):
    game = struck_in(BLOCK, "heavy-fire", side, line)
    assert (strikes(game), player_view(game, 0)["lost"]) == ([(None, "missed")], 0)


@pytest.mark.rule("GT-11.3", "GT-11.4", "GT-X13")
def test_a_small_meteor_bounces_off_a_smooth_side_and_breaks_an_exposed_connector():
    smooth = struck_in(row("+:3330 shield:left battery2 pilot"), "small-meteor", "left", 7)
    assert strikes(smooth) == [("3,7", "bounced")]
    game = struck_in(row("+:0301 shield:left battery2 pilot"), "small-meteor", "left", 7)
    braced = game.copy()
    play(game, 0, "shield")
    assert (ship_figure(game, 0, "cells"), player_view(game, 0)["lost"]) == (1, 0)
    play(braced, 0, "brace")
    assert (ship_figure(braced, 0, "cells"), "3,7" in tiles(braced, 0)) == (2, False)


@pytest.mark.rule("GT-5.5", "GT-5.6", "GT-11.13")
@pytest.mark.parametrize("threat", ["small-meteor", "light-fire"])
@pytest.mark.parametrize(
    ("facing", "covered"),
    [
        ("front", "front right"),
        ("right", "right rear"),
        ("rear", "rear left"),
        ("left", "left front"),
    ],
)
def test_a_shield_anywhere_covers_two_sides_of_the_whole_ship_for_a_token(facing, covered, threat):
    ship = sketch(
        "III",
        f"""
        6                7       8
    6   shield:{facing}  +:1333  battery2
    7   +:3331           pilot   +:3133
    8   +                +:3313  +
    """,
    )
    for side in SIDES:
        game = struck_in(ship, threat, side, 7)
        if side in covered:
            play(game, 0, "shield")
        expected = (1, 0) if side in covered else (2, 1)
        assert (ship_figure(game, 0, "cells"), player_view(game, 0)["lost"]) == expected


@pytest.mark.rule("GT-5.6")
def test_a_shield_without_a_token_does_nothing():
    game = struck_in(row("+ shield:left pilot"), "light-fire", "left", 7)
    assert strikes(game) == [("3,7", "destroyed")]


@pytest.mark.rule("GT-11.5", "GT-11.13", "GT-11.14")
@pytest.mark.parametrize(
    ("threat", "outcome"),
    [("large-meteor", "destroyed"), ("light-fire", "pending"), ("heavy-fire", "destroyed")],
)
def test_a_smooth_side_stops_none_of_the_others_and_a_shield_only_light_fire(threat, outcome):
    game = struck_in(row("+ shield:left battery2 pilot"), threat, "left", 7)
    assert strikes(game) == [("3,7", outcome)]


@pytest.mark.rule("GT-11.6", "GT-11.7", "GT-11.8", "GT-11.11")
@pytest.mark.parametrize(
    ("side", "shot"),
    [("front", [7]), ("rear", [6, 7, 8]), ("left", [6, 7, 8]), ("right", [6, 7, 8])],
)
@pytest.mark.parametrize("facing", SIDES)
def test_a_cannon_shoots_large_meteors_that_it_faces_in_or_beside_its_line(facing, side, shot):
    gap = {each: "." if each == facing else "+" for each in SIDES}
    ship = sketch(
        "III",
        f"""
        5      6              7                8               9
    5   .      +              +                +               .
    6   +      +              {gap["front"]}   +               +
    7   pilot  {gap["left"]}  cannon:{facing}  {gap["right"]}  +
    8   +      +              {gap["rear"]}    +               +
    9   .      +              +                +               .
    """,
    )
    outcomes = {
        line: strikes(struck_in(ship, "large-meteor", side, line))[0][1] for line in range(5, 10)
    }
    expected = shot if facing == side else []
    assert outcomes == {line: "shot" if line in expected else "destroyed" for line in range(5, 10)}


@pytest.mark.rule("GT-11.9")
def test_a_cannon_deep_inside_the_ship_shoots_too():
    ship = sketch(
        "III",
        """
        6      7
    5   +      +
    6   +      .
    7   pilot  cannon
    """,
    )
    assert strikes(struck_in(ship, "large-meteor", "front", 7)) == [("7,5", "shot")]


@pytest.mark.rule("GT-X14")
@pytest.mark.parametrize(
    ("side", "line", "outcome"),
    [("front", 7, "destroyed"), ("right", 7, "shot"), ("right", 6, "destroyed")],
)
def test_which_of_three_large_meteors_is_shot(side, line, outcome):
    ship = sketch(
        "III",
        """
        6       7      8
    6   cannon  +      .
    7   +       pilot  +
    8   .       +      cannon:right
    """,
    )
    assert strikes(struck_in(ship, "large-meteor", side, line))[0][1] == outcome


@pytest.mark.rule("GT-11.10", "GT-11.15")
def test_a_simple_cannon_fires_for_free_and_a_double_for_a_token_each_time():
    game = flying(row("cannon pilot battery3 double-cannon"), PLAIN)
    for _ in range(2):
        fire(game, "large-meteor", "front", *dice_for(3))
        fire(game, "large-meteor", "front", *dice_for(6))
        assert game.view(0)["flight"]["attack"]["dice"] == [3, 3]
        assert move_texts(game, 0) == ["brace", "shoot"]
        play(game, 0, "shoot")
    assert (ship_figure(game, 0, "cells"), player_view(game, 0)["lost"]) == (1, 0)


@pytest.mark.rule("GT-11.12")
@pytest.mark.parametrize("threat", ["small-meteor", "light-fire", "heavy-fire"])
def test_only_large_meteors_can_be_shot(threat):
    ship = sketch(
        "III",
        """
        6       7
    5   +       +:1003
    6   +       .
    7   pilot   cannon
    """,
    )
    assert strikes(struck_in(ship, threat, "front", 7)) == [("7,5", "destroyed")]


@pytest.mark.rule("GT-11.17")
@pytest.mark.parametrize(
    ("threat", "line"), [("small-meteor", 7), ("light-fire", 8), ("large-meteor", 8)]
)
def test_no_token_is_spent_on_a_threat_that_does_no_harm(threat, line):
    game = struck_in(row("double-cannon:left shield:left battery2 pilot"), threat, "left", line)
    assert (decision_kind(game, 0), ship_figure(game, 0, "cells")) == ("pause", 2)


@pytest.mark.rule("GT-12.1", "GT-12.2", "GT-12.3", "GT-X15")
def test_the_owner_keeps_one_piece_and_the_rest_is_lost():
    ship = sketch(
        "III",
        """
        3  4  5  6      7  8  9  10
    7   +  +  +  pilot  +  +  +  +
    8   +  +  +  +      .  .  .  .
    """,
    )
    game = struck_in(ship, "heavy-fire", "front", 7)
    assert [len(offer["squares"]) for offer in game.offers(0)] == [8, 3]
    play(game, 0, "keep 3,7")
    assert (len(tiles(game, 0)), player_view(game, 0)["lost"]) == (8, 4)


@pytest.mark.rule("GT-1.9", "GT-12.2")
def test_smooth_sides_that_touch_hold_nothing_on():
    ship = sketch(
        "III",
        """
        6       7
    6   +       +
    7   +:3000  pilot
    """,
    )
    game = struck_in(ship, "heavy-fire", "front", 6)
    play(game, 0, "keep 7,6")
    assert list(tiles(game, 0)) == ["7,6", "7,7"]


@pytest.mark.rule("GT-12.4")
def test_the_piece_kept_may_be_the_smallest_and_without_crew():
    game = struck_in(row("+ + pilot cabin"), "heavy-fire", "front", 4)
    play(game, 0, "keep 3,7")
    assert (list(tiles(game, 0)), player_view(game, 0)["lost"]) == (["3,7"], 3)


@pytest.mark.rule("GT-12.5", "GT-13.3")
def test_what_lost_components_carried_is_lost_although_there_is_room_elsewhere():
    game = flying(row("cabin battery2 hold2 pilot battery3 hold2"), PLAIN)
    set_contents(game, 0, "5,7", goods="yg")
    set_contents(game, 0, "6,7", humans=1)
    set_contents(game, 0, "7,7", cells=1)
    fire(game, "heavy-fire", "front", *dice_for(5))
    play(game, 0, "keep 6,7")
    assert (ship_figure(game, 0, "crew"), ship_figure(game, 0, "cells"), cargo(game, 0)) == (
        1,
        1,
        "",
    )
    assert move_texts(game, 0) == ["fly on", "give up"]


@pytest.mark.rule("GT-12.6")
def test_an_alien_leaves_with_its_last_life_support_and_the_cabin_stays_empty():
    ship = sketch(
        "III",
        """
        6              7
    6   .              brown-support
    7   brown-support  cabin
    8   .              pilot
    """,
    )
    game = flying(ship, PLAIN)
    set_contents(game, 0, "7,7", alien="brown")
    fire(game, "heavy-fire", "front", *dice_for(7))
    assert carried(game, 0, "alien") == {"7,7": "brown"}
    fire(game, "heavy-fire", "front", *dice_for(6))
    assert (carried(game, 0, "alien"), carried(game, 0, "humans")) == ({}, {"7,8": 2})
    assert "7,7" in tiles(game, 0)


@pytest.mark.rule("GT-12.7")
def test_a_ship_flies_on_without_its_pilot_cabin():
    game = struck_in(row("pilot cabin"), "heavy-fire", "left", 7)
    assert (player_view(game, 0)["out"], player_view(game, 0)["lost"]) == (None, 1)


@pytest.mark.rule("GT-12.8")
def test_a_loss_lays_connectors_bare():
    game = struck_in(row("+ + pilot"), "heavy-fire", "left", 7)
    assert ship_figure(game, 0, "exposed") == 1
    fire(game, "small-meteor", "left", *dice_for(7))
    assert strikes(game) == [("4,7", "destroyed")]


@pytest.mark.rule("GT-11.16", "GT-17.1", "GT-17.4")
def test_a_meteor_is_resolved_down_to_the_pieces_before_the_next_is_rolled():
    game = flying(row("+ + + pilot"), row("pilot"))
    reveal(game, "meteoric-swarm", dice=dice_for(4, 7, 12))
    assert (decision_kind(game, 0), len(events(game, "Rolled"))) == ("piece", 1)
    play(game, 0, "keep 5,7")
    assert [(x.threat, SIDES[x.side]) for x in events(game, "Rolled")] == [
        ("large-meteor", "front"),
        ("small-meteor", "left"),
        ("small-meteor", "right"),
    ]
    assert list(tiles(game, 0)) == ["6,7"]


@pytest.mark.rule("GT-17.2", "GT-17.3")
def test_the_leaders_roll_serves_every_ship_even_if_one_shoots_the_meteor():
    game = flying(row("+ pilot"), row("cannon pilot"), row("hold2 pilot"), positions=[-4, 0, -8])
    reveal(game, "meteoric-swarm", dice=dice_for(3, 12, 12))
    assert [event.seat for event in events(game, "Rolled")] == [1, 1, 1]
    assert of_each_player(game, "lost") == [1, 0, 1]


@pytest.mark.rule("GT-17.4")
def test_the_players_defend_against_a_meteor_each_for_themselves():
    game = flying(row("double-cannon battery2 pilot"))
    reveal(game, "meteoric-swarm", dice=dice_for(3, 12, 12))
    assert game.to_move == (0, 1)
    play(game, 1, "shoot")
    play(game, 0, "brace")
    assert of_each_player(game, "lost") == [1, 0]


@pytest.mark.rule("GT-20.1", "GT-20.2", "GT-20.3", "GT-20.4", "GT-X17")
def test_sabotage_strikes_the_foremost_of_the_smallest_crews():
    six, four = row("pilot cabin cabin + +"), row("pilot cabin + + +")
    game = flying(six, four, four)
    reveal(game, "sabotage", 3, dice=dice_for(2, 7, 7, 7, 3, 7))
    assert (of_each_player(game, "lost"), "7,7" in tiles(game, 1)) == ([0, 1, 0], False)
    assert [event.seat for event in events(game, "Rolled")] == [1, 1]


@pytest.mark.rule("GT-20.2", "GT-20.3")
def test_sabotage_names_a_column_then_a_row_and_no_shield_helps():
    game = flying(row("pilot shield battery2 + + shield:rear"), row("pilot cabin"))
    reveal(game, "sabotage", 3, dice=dice_for(6, 7))
    assert move_texts(game, 0) == ["keep 3,7", "keep 7,7"]


@pytest.mark.rule("GT-20.4")
@pytest.mark.parametrize(("misses", "lost"), [(2, 1), (3, 0)])
def test_sabotage_has_three_attempts(misses, lost):
    game = flying(PLAIN)
    reveal(game, "sabotage", 3, dice=dice_for(7, 4) * misses + dice_for(4, 7))
    assert of_each_player(game, "lost") == [lost, 0]


@pytest.mark.rule("GT-20.5")
def test_nobody_sabotages_a_lone_ship():
    game = flying(PLAIN)
    play(game, 1, "give up")
    reveal(game, "sabotage", 3, dice=dice_for(4, 7))
    assert (of_each_player(game, "lost"), events(game, "Rolled")) == ([0, 0], [])
