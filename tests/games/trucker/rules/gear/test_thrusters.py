import pytest

from support.trucker.rules import (
    carried,
    decision_kind,
    dice_for,
    events,
    faults,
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
    suggestion,
    tiles,
)

# Columns 5 to 8 of row 7.
FLAT = sketch(
    "III",
    """
       5              6        7      8
    7  thruster:left  battery3 pilot  thruster:right
    """,
)
SPLICED = sketch(
    "IIC",
    """
        2              3              4
    2   .              thruster:front .
    3a  thruster:left  battery3       pilot
    4a  .              +              .
    3b  .              +              .
    4b  .              +              .
    5   .              thruster:rear  .
    """,
)


def lines(game, seat=0):
    return [strike["line"] for strike in player_view(game, seat)["strikes"]]


@pytest.mark.rule("GX-3.1", "LM-16.2")
def test_a_thruster_needs_the_square_that_it_points_at_empty():
    blocked = sketch("III", "7 8\n6 + +\n7 pilot thruster:front", legal=False)
    wrapped = sketch("IIIC", "1 2 6\n1 thruster:left pilot .\n2 + + +", legal=True)
    across = sketch("IIIC", "1 2 6\n1 thruster:left pilot +\n2 + + +", legal=False)
    at_orange = sketch("IC", "3\n2 thruster:front\n3a pilot")

    assert [faults(x) for x in (blocked, across)] == [{"GX-3.1"}, {"GX-3.1"}]
    assert faults(wrapped) == faults(at_orange) == set()


@pytest.mark.rule("GX-3.3", "GX-3.5", "GX-3.6", "GX-3.9")
@pytest.mark.parametrize("threat", ["large-meteor", "light-fire", "heavy-fire"])
def test_a_thruster_moves_an_attack_one_line_the_way_it_points_for_a_cell(threat):
    off, onto, held = (under_attack(FLAT, threat, "front", *dice_for(8)) for _ in range(3))

    play(off, 0, "thrust 8,7")
    play(onto, 0, "thrust 5,7")
    play(held, 0, "hold course")

    assert (lines(off), strikes(off)) == (["9"], [(None, "missed")])
    assert strikes(onto) == [("7,7", "destroyed")]
    assert strikes(held) == [("8,7", "destroyed")]
    assert (ship_figure(off, 0, "cells"), ship_figure(held, 0, "cells")) == (2, 3)


@pytest.mark.rule("GX-3.4", "GX-3.6")
def test_only_a_thruster_across_the_attack_with_a_cell_is_offered():
    assert strikes(under_attack(FLAT, "heavy-fire", "left", *dice_for(7))) == [("5,7", "destroyed")]
    flat = flying(FLAT)
    set_contents(flat, 0, "6,7", cells=0)

    fire(flat, "heavy-fire", "front", *dice_for(8))

    assert strikes(flat) == [("8,7", "destroyed")]


@pytest.mark.rule("GX-3.7")
def test_thrusters_add_up_and_each_costs_a_cell():
    ship = sketch("III", "6 7 8\n7 pilot + thruster:right\n8 . battery3 thruster:right")
    game = under_attack(ship, "heavy-fire", "front", *dice_for(7))
    assert move_texts(game, 0) == ["hold course", "thrust 8,7", "thrust 8,7 8,8"]

    play(game, 0, "thrust 8,7 8,8")

    assert (lines(game), ship_figure(game, 0, "cells")) == (["9"], 1)


@pytest.mark.rule("GX-3.8")
def test_the_shift_is_for_one_player_and_one_attack():
    game = flying(FLAT)
    fire(game, "heavy-fire", "front", *dice_for(8), seats=(0, 1))

    play(game, 0, "thrust 8,7")
    play(game, 1, "hold course")
    assert (lines(game, 0), lines(game, 1)) == (["9"], ["8"])
    fire(game, "heavy-fire", "front", *dice_for(8))

    assert strikes(game) == [("8,7", "pending")]


@pytest.mark.rule("GX-3.2", "GX-3.12")
def test_shields_and_cannons_come_after_thrusters_and_work_in_the_new_line():
    ship = row("shield battery3 pilot cannon thruster:right")
    meteor, shot = (
        under_attack(ship, x, "front", *dice_for(5)) for x in ("large-meteor", "light-fire")
    )
    assert decision_kind(meteor, 0) == decision_kind(shot, 0) == "steer"

    play(meteor, 0, "thrust 7,7")
    play(shot, 0, "thrust 7,7", "shield")

    assert (strikes(meteor), strikes(shot)) == ([("6,7", "shot")], [("6,7", "shielded")])
    assert ship_figure(shot, 0, "cells") == 1


@pytest.mark.rule("GX-3.13")
@pytest.mark.parametrize(
    ("ship", "side", "total", "move", "square"),
    [
        (row("+ battery2 pilot thruster:right", "I"), "front", 4, "thrust 8,7", "5,7"),
        (row("thruster:left battery2 pilot + +", "I"), "rear", 10, "thrust 5,7", "9,7"),
        # Class IIIA numbers its rows from 11 in front down to 3.
        (
            sketch("IIIA", "6 7 8\n11 pilot battery2 thruster:rear"),
            "left",
            12,
            "thrust 8,11",
            "6,11",
        ),
    ],
)
def test_an_attack_off_the_board_may_be_moved_onto_the_ship(ship, side, total, move, square):
    game = under_attack(ship, "heavy-fire", side, *dice_for(total))
    assert game.view(0)["decision"]["suggested"] == "hold course"

    play(game, 0, move)

    assert strikes(game) == [(square, "destroyed")]


@pytest.mark.rule("GX-3.10", "GX-4.5")
def test_against_an_intruder_a_thruster_must_be_joined_to_an_occupied_cabin():
    game, deserted = flying(FLAT), flying(row("cabin battery2 cabin thruster:right"))
    set_contents(deserted, 0, "5,7", humans=0)

    for each in (game, deserted):
        fire(each, "commando", "front", *dice_for(6), hands="<", steps=2)

    assert move_texts(game, 0) == ["hold course", "thrust 8,7"]
    assert decision_kind(deserted, 0) == "pause"


@pytest.mark.rule("GX-3.11")
def test_thrusters_are_no_engines_and_no_help_against_sabotage():
    game = flying(sketch("III", "5 6 7 8\n7 thruster:rear battery3 pilot thruster:right"))
    assert ship_figure(game, 0, "engines") == [0, 0]

    reveal(game, "sabotage", 3, dice=dice_for(8, 7))

    assert strikes(game) == [("8,7", "destroyed")]


@pytest.mark.rule("LM-5.1", "LM-5.5", "LM-5.6", "LM-X8")
def test_a_forward_thruster_moves_both_copies_of_a_duplicated_attack():
    game = under_attack(SPLICED, "small-meteor", "right", 3)
    assert lines(game) == ["3a", "3b"]

    play(game, 0, "thrust 3,2")

    assert (lines(game), ship_figure(game, 0, "cells")) == (["2", "4a"], 2)
    assert game.view(0)["flight"]["attack"]["dice"] == [3]
    [data] = [event.data() for event in events(game, "Steered")]
    assert [x["line"] for x in data["before"] + data["strikes"]] == ["3a", "3b", "2", "4a"]


@pytest.mark.rule("LM-5.7", "LM-X8")
def test_an_attack_moved_onto_a_doubled_row_is_not_duplicated():
    game = under_attack(SPLICED, "heavy-fire", "right", 2)

    play(game, 0, "thrust 3,5")

    assert strikes(game) == [("4,3a", "destroyed")]


@pytest.mark.rule("LM-5.2", "LM-5.3", "LM-X9")
def test_an_attack_moved_off_the_spliced_board_misses_and_does_not_turn():
    game = under_attack(SPLICED, "large-meteor", "front", 2, 3)

    play(game, 0, "thrust 2,3a")

    attack = game.view(0)["flight"]["attack"]
    assert (strikes(game), attack["dice"], attack["side"]) == ([(None, "missed")], [2], 0)


@pytest.mark.rule("LM-5.4")
def test_thrusters_wait_until_a_turned_attack_has_its_row():
    game = under_attack(SPLICED, "large-meteor", "front", 1, 5)

    assert (lines(game), move_texts(game, 0)) == (
        ["5"],
        ["hold course", "thrust 3,2", "thrust 3,5"],
    )


@pytest.mark.rule("LM-16.5")
def test_one_copy_may_be_moved_off_the_board_while_the_other_strikes():
    picture = "2 3 4 5\n2 thruster thruster thruster .\n3a battery3 + + pilot"
    game = under_attack(sketch("IIC", picture), "heavy-fire", "left", 3)

    play(game, 0, "thrust 2,2 3,2 4,2")

    assert strikes(game) == [(None, "missed"), ("2,2", "destroyed")]


@pytest.mark.rule("LM-9.11")
def test_on_the_torus_the_rolled_square_moves_across_the_attack_and_wraps():
    picture = "1 2 6\n2 + . +\n3 thruster:right . battery2\n5 . . pilot\n4 . . +"
    game = under_attack(sketch("IIIC", picture), "heavy-fire", "front", 6, 4)

    play(game, 0, "thrust 1,3")

    [strike] = player_view(game, 0)["strikes"]
    assert strike["path"] == ["1,4", "1,5", "1,6", "1,1", "1,2"]
    assert (strike["square"], strike["outcome"]) == ("1,2", "destroyed")


@pytest.mark.rule("LM-13.12")
def test_a_thruster_moves_only_its_own_ship_of_a_fleet():
    picture = "5 6 7 8\n4 battery2 pilot thruster:right .\n9 . . cabin +"
    game = under_attack(sketch("IVC", picture), "heavy-fire", "front", *dice_for(7))

    play(game, 0, "thrust 7,4")

    assert (strikes(game), lines(game)) == ([("7,9", "destroyed")], ["7"])


@pytest.mark.rule("LM-13.12")
def test_the_owner_chooses_between_two_ships_that_are_met_at_the_same_distance():
    picture = """
       4              5              7
    6  battery2       pilot          cabin
    7  thruster:left  +              .
    8  thruster:left  .              .
    """
    game = under_attack(sketch("IVC", picture), "heavy-fire", "front", *dice_for(7))
    assert set(move_texts(game, 0)[2:]) == {"thrust 4,7 4,8 onto 5,6", "thrust 4,7 4,8 onto 7,6"}

    play(game, 0, "thrust 4,7 4,8 onto 5,6")

    assert strikes(game) == [("5,6", "destroyed")]


@pytest.mark.rule("LM-13.11", "LM-13.12")
def test_a_cannon_shoots_along_the_line_that_the_meteor_has_for_its_own_ship():
    picture = "5 6 7 8\n4 battery2 pilot thruster:right .\n5 . + + cannon\n9 . . cabin +"
    ship = sketch("IVC", picture)
    shifted = under_attack(ship, "large-meteor", "rear", *dice_for(7))
    game = under_attack(ship, "large-meteor", "front", *dice_for(7))

    play(game, 0, "thrust 7,4")
    play(shifted, 0, "thrust 7,4")

    assert (strikes(game), strikes(shifted)) == ([("8,5", "shot")], [("7,9", "destroyed")])


def test_the_autopilot_dodges_a_hit_and_the_offer_shows_where_it_would_go():
    game = under_attack(FLAT, "heavy-fire", "front", *dice_for(8))
    offers = {offer["move"]: offer for offer in game.offers(0)}
    assert offers["hold course"]["losses"] == [{"square": "8,7", "falls": False}]
    assert offers["thrust 8,7"]["detail"] == "Spend 1 cell, leaving 2. It misses."

    play(game, 0, suggestion(game, 0))

    assert (len(tiles(game, 0)), carried(game, 0, "cells")) == (4, {"6,7": 2})


@pytest.mark.rule("LM-13.11", "LM-13.12")
@pytest.mark.parametrize(("thruster", "outcome"), [("6,9", "destroyed"), ("8,9", "shot")])
def test_a_ship_that_moves_aside_shoots_for_another_from_the_shifted_column(thruster, outcome):
    """The meteor strikes 4,6 from the rear. For the other ship it runs up column 3 or 5."""
    picture = """
        4  6              7         8
    6   +  .              .         .
    9   .  thruster:left  battery2  thruster:right
    10  .  cannon:rear    pilot     .
    """
    game = under_attack(sketch("IVC", picture), "large-meteor", "rear", *dice_for(4))

    play(game, 0, f"thrust {thruster}")

    assert strikes(game) == [("4,6", outcome)]


@pytest.mark.rule("LM-13.11", "LM-13.12")
@pytest.mark.parametrize(("thruster", "outcome"), [("8,10", "destroyed"), ("8,8", "shot")])
def test_a_ship_that_moves_aside_shoots_for_another_from_the_shifted_row(thruster, outcome):
    """The meteor strikes 3,11 from the left. For the other ship it runs along row 12 or 10."""
    picture = """
        3  6            7         8
    8   .  .            .         thruster:front
    9   .  cannon:left  battery2  pilot
    10  .  .            .         thruster:rear
    11  +  .            .         .
    """
    game = under_attack(sketch("IVC", picture), "large-meteor", "left", *dice_for(11))

    play(game, 0, f"thrust {thruster}")

    assert strikes(game) == [("3,11", outcome)]


@pytest.mark.rule("LM-9.11")
@pytest.mark.parametrize(("rolled", "thruster", "line"), [(1, "2,2", "6"), (6, "2,4", "1")])
def test_on_the_torus_a_side_attack_moves_by_rows_and_wraps(rolled, thruster, line):
    ship = sketch("IIIC", "2 3\n2 thruster:front .\n3 battery2 pilot\n4 thruster:rear .")
    game = under_attack(ship, "heavy-fire", "left", 5, rolled)

    play(game, 0, f"thrust {thruster}")

    assert (lines(game), player_view(game, 0)["strikes"][0]["path"][0]) == ([line], f"5,{line}")


@pytest.mark.rule("GX-3.3", "GX-3.5", "LM-5.1", "LM-5.6", "LM-16.5")
@pytest.mark.parametrize(
    ("side", "die", "thruster", "line"),
    [
        ("front", 3, "2,3a", "2"),
        ("front", 2, "2,3a", "1"),
        ("left", 2, "3,2", "1"),
        ("left", 1, "3,2", "0"),
        ("left", 5, "3,5", "6"),
        ("left", 6, "3,5", "7"),
    ],
)
def test_an_attack_moves_onto_the_outermost_line_and_beyond_it(side, die, thruster, line):
    game = under_attack(SPLICED, "small-meteor", side, die)

    play(game, 0, f"thrust {thruster}")

    [strike] = player_view(game, 0)["strikes"]
    on_board = line in ("2345" if side == "front" else "123456")
    assert (strike["line"], bool(strike["path"])) == (line, on_board)


@pytest.mark.rule("GX-3.8")
def test_the_next_roll_forgets_the_thrusters_and_the_intruders_of_the_last():
    game = flying(row("+:0303 battery2 pilot thruster:right"))
    fire(game, "predator", "left", *dice_for(7), hands="<", steps=1)
    assert player_view(game, 0)["walks"]

    fire(game, "heavy-fire", "front", *dice_for(6))
    play(game, 0, "thrust 6,7")
    assert (player_view(game, 0)["thrusters"], "walks" in player_view(game, 0)) == (["6,7"], False)

    fire(game, "small-meteor", "left", *dice_for(2))
    assert "thrusters" not in player_view(game, 0)


@pytest.mark.rule("LM-13.12")
def test_thrusters_on_a_ship_that_the_attack_never_nears_are_not_worth_asking_about():
    picture = """
        6              7         8
    4   pilot          .         .
    9   +              battery2  +
    10  thruster:rear  .         thruster:rear
    """
    game = under_attack(sketch("IVC", picture), "heavy-fire", "left", *dice_for(4))

    assert [(offer["label"], offer["wasteful"]) for offer in game.offers(0)] == [
        ("Hold course", False),
        ("Move it to row 5 for ship D", True),
        ("Move it to row 6 for ship D", True),
    ]
    decision = game.view(0)["decision"]
    assert (decision["routine"], decision["suggested"]) == (True, "hold course")


@pytest.mark.rule("LM-13.11", "LM-13.12")
def test_a_thruster_that_brings_a_cannon_to_bear_for_another_ship_is_no_waste():
    picture = """
        4  6              7         8
    6   +  .              .         .
    9   .  thruster:left  battery2  thruster:right
    10  .  cannon:rear    pilot     .
    """
    game = under_attack(sketch("IVC", picture), "large-meteor", "rear", *dice_for(4))

    useful = [offer["label"] for offer in game.offers(0) if not offer["wasteful"]]

    assert useful == ["Hold course", "Move it to column 5 for ship D"]
    assert not game.view(0)["decision"]["routine"]
