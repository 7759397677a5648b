"""Classes IC and IIC (LM-3, LM-4, LM-6.6 to LM-6.8)."""

import pytest

from support.trucker.rules import (
    carried,
    decision_kind,
    events,
    faults,
    phase,
    refused,
    row,
    ship_figure,
    sketch,
    strikes,
    under_attack,
)
from support.trucker.table import (
    building,
    built,
    drawn,
    flying,
    move_texts,
    play,
    player_view,
    reveal,
    tiles,
)

SIDES = ("front", "right", "rear", "left")
ORANGE = ["3,1", "4,1", "2,2", "5,2", "2,5", "5,5", "2,6", "5,6"]
FULL = sketch(
    "IIC",
    """
    2  3      4      5
1   .  +      +      .
2   +  +      +      +
3a  +  pilot  cabin  +
4a  +  +      +      +
3b  .  +      +      .
4b  +  +      +      +
5   +  +      +      +
6   +  .      .      +
""",
)


def spine(**left):
    """A ship down columns 3 and 4, with the given tiles in column 2: `r4a="cannon:left"`."""
    cell = {label: left.get(f"r{label}", ".") for label in ("2", "3a", "4a", "4b", "5")}
    return sketch(
        "IIC",
        f"""
        2             3  4
    2   {cell["2"]}   +  shield:rear
    3a  {cell["3a"]}  +  battery2
    4a  {cell["4a"]}  +  pilot
    3b  .             +  +
    4b  {cell["4b"]}  +  +
    5   {cell["5"]}   +  +
    """,
    )


def outcomes(game):
    return [outcome for _, outcome in strikes(game)]


@pytest.mark.rule("LM-3.1", "LM-3.2", "LM-3.3", "LM-3.12")
@pytest.mark.parametrize("square", ORANGE)
def test_an_orange_square_belongs_to_class_iic_only(square):
    small, large = building("IC"), building("IIC")
    small.play(0, "fetch 1")
    assert refused(small, 0, f"place {square} 0") == "LM-3.2"
    assert faults(f"class: IC\n{square} pilot 3333") == {"LM-3.2"}
    play(large, 0, "fetch 1", f"place {square} 0")
    assert (list(tiles(large, 0)), player_view(large, 0)["mistakes"]) == ([square], [])


@pytest.mark.rule("LM-3.4", "LM-3.5", "LM-3.6", "LM-3.7", "LM-3.8", "LM-X2")
@pytest.mark.parametrize("ship_class", ["IC", "IIC"])
@pytest.mark.parametrize("columns", ["2 3", "3 4", "4 5"])
def test_only_like_connectors_meet_across_the_splice(ship_class, columns):
    def meeting(pair):
        return faults(
            drawn(
                ship_class,
                f"""
            {columns}
        3a  pilot:0330          cabin:0033
        4a  cabin:3{pair[0]}00  cabin:300{pair[1]}
        """,
            )
        )

    unlike = {"LM-3.6"} if columns == "3 4" else set()
    assert [meeting(pair) for pair in ("11", "22", "33", "00")] == [set()] * 4
    assert [meeting(pair) for pair in ("13", "31", "23", "32")] == [unlike] * 4
    assert [meeting(pair) for pair in ("12", "30")] == [{"GT-4.3"}, {"GT-4.4"}]


@pytest.mark.rule("LM-3.7")
def test_a_connector_may_face_an_empty_square_across_the_splice():
    assert faults("class: IC\n3,3a pilot 3333") == set()


@pytest.mark.rule("LM-2.11", "LM-3.6")
def test_a_mistake_at_the_splice_is_corrected_at_the_spot_check():
    game = built(drawn("IC", "3 4 \n 3a pilot:3333 cabin:0001"), row("pilot", "IC"))
    assert phase(game) == "check"
    play(game, 0, "remove 4,3a")
    assert (phase(game), player_view(game, 0)["lost"]) == ("flight", 1)


@pytest.mark.rule("LM-3.8")
def test_life_support_and_epidemics_cross_the_splice():
    game = built(row("pilot cabin brown-support", "IC"), row("+ pilot cabin", "IC"))
    play(game, 0, "brown 3,3a")
    reveal(game, "epidemic", 2)
    assert carried(game, 1, "humans") == {"3,3a": 1, "4,3a": 1}


@pytest.mark.rule("LM-3.10", "LM-4.1", "LM-4.2")
@pytest.mark.parametrize(
    ("side", "squares"), [("front", "2,2 3,1 4,1 5,2"), ("rear", "2,6 3,5 4,5 5,6")]
)
def test_one_die_names_the_column(side, squares):
    for die, square in zip((2, 3, 4, 5), squares.split(), strict=True):
        game = under_attack(FULL, "heavy-fire", side, die)
        assert strikes(game) == [(square, "destroyed")]
        assert game.view(0)["flight"]["attack"]["dice"] == [die]


@pytest.mark.rule("LM-3.11", "LM-4.6", "LM-4.7", "LM-4.8")
@pytest.mark.parametrize(
    ("die", "left", "right"),
    [
        (1, "3,1", "4,1"),
        (2, "2,2", "5,2"),
        (3, "2,3a 3,3b", "5,3a 4,3b"),
        (4, "2,4a 2,4b", "5,4a 5,4b"),
        (5, "2,5", "5,5"),
        (6, "2,6", "5,6"),
    ],
)
def test_a_side_attack_never_turns_and_strikes_every_row_with_the_mark(die, left, right):
    for side, squares in [("left", left), ("right", right)]:
        game = under_attack(FULL, "heavy-fire", side, die)
        assert strikes(game) == [(square, "destroyed") for square in squares.split()]


@pytest.mark.rule("LM-4.3", "LM-4.17", "LM-4.20")
@pytest.mark.parametrize("side", ["front", "rear"])
@pytest.mark.parametrize(
    ("dice", "squares"),
    [((1, 5), "2,5"), ((6, 5), "5,5"), ((1, 1), "3,1"), ((6, 6), "5,6"), ((1, 4), "2,4a 2,4b")],
)
def test_a_one_turns_an_attack_to_the_left_and_a_six_to_the_right(side, dice, squares):
    game = under_attack(FULL, "heavy-fire", side, *dice)
    assert strikes(game) == [(square, "destroyed") for square in squares.split()]


@pytest.mark.rule("LM-4.4", "LM-4.5", "LM-X3")
def test_a_shield_must_cover_the_new_direction_and_waits_for_the_second_roll():
    ship = sketch("IIC", "2 3 4 5 \n 5 + pilot battery2 shield:front")
    assert strikes(under_attack(ship, "light-fire", "front", 1, 5)) == [("2,5", "destroyed")]
    game = under_attack(ship, "light-fire", "front", 6, 5)
    assert game.view(0)["flight"]["attack"]["dice"] == [6, 5]
    play(game, 0, "shield")
    assert strikes(game) == [("5,5", "shielded")]


@pytest.mark.rule("LM-4.5", "LM-X4")
def test_a_turned_meteor_is_shot_like_any_from_that_side():
    ship = sketch(
        "IIC",
        """
        4       5
    2   cannon  .
    3a  pilot   cannon:right
    """,
    )
    assert strikes(under_attack(ship, "large-meteor", "front", 6, 2)) == [("4,2", "shot")]
    assert strikes(under_attack(ship, "large-meteor", "front", 1, 2)) == [("4,2", "destroyed")]


@pytest.mark.rule("LM-4.9", "LM-4.22", "LM-X5")
def test_one_token_shields_both_copies():
    game = under_attack(spine(), "light-fire", "left", 4)
    assert move_texts(game, 0) == ["brace", "shield"]
    play(game, 0, "shield")
    assert strikes(game) == [("3,4a", "shielded"), ("3,4b", "shielded")]
    assert ship_figure(game, 0, "cells") == 1


@pytest.mark.rule("LM-4.10", "LM-4.12")
@pytest.mark.parametrize(
    ("cannon", "die", "expected"),
    [
        ("r4b", 3, ["destroyed", "shot"]),
        ("r2", 3, ["shot", "destroyed"]),
        ("r5", 3, ["destroyed", "destroyed"]),
        ("r3a", 4, ["shot", "destroyed"]),
        ("r5", 4, ["destroyed", "shot"]),
        ("r4a", 5, ["destroyed"]),
    ],
)
def test_rows_are_adjacent_by_their_place_and_not_by_their_mark(cannon, die, expected):
    assert (
        outcomes(under_attack(spine(**{cannon: "cannon:left"}), "large-meteor", "left", die))
        == expected
    )


@pytest.mark.rule("LM-4.11", "LM-4.14", "LM-4.21", "LM-X6")
@pytest.mark.parametrize(
    ("shot", "expected"), [("3a", ["shot", "destroyed"]), ("3b", ["destroyed", "shot"])]
)
def test_one_cannon_between_two_meteors_shoots_the_one_that_the_player_picks(shot, expected):
    game = under_attack(spine(r4a="cannon:left"), "large-meteor", "left", 3)
    assert move_texts(game, 0) == ["shoot 3a with 2,4a", "shoot 3b with 2,4a"]
    play(game, 0, f"shoot {shot} with 2,4a")
    assert outcomes(game) == expected


@pytest.mark.rule("LM-4.11", "LM-4.22", "LM-X6")
def test_two_simple_cannons_share_two_meteors_out_and_no_token_is_offered():
    ship = spine(r2="cannon:left", r4a="cannon:left", r4b="double-cannon:left")
    game = under_attack(ship, "large-meteor", "left", 3)
    assert (outcomes(game), ship_figure(game, 0, "cells")) == (["shot", "shot"], 2)


@pytest.mark.rule("LM-4.13", "LM-4.14")
@pytest.mark.parametrize(
    ("move", "cells", "lost"),
    [("shoot 4a with 2,4a and 4b with 2,4b", 0, 0), ("shoot 4b with 2,4b", 1, 1), ("brace", 2, 2)],
)
def test_each_double_cannon_costs_its_own_token(move, cells, lost):
    ship = spine(r4a="double-cannon:left", r4b="double-cannon:left")
    game = under_attack(ship, "large-meteor", "left", 4)
    play(game, 0, move)
    assert (ship_figure(game, 0, "cells"), player_view(game, 0)["lost"]) == (cells, lost)


@pytest.mark.rule("GT-11.18", "LM-4.17")
def test_a_battery_that_one_copy_destroys_still_pays_for_the_other():
    ship = sketch(
        "IIC",
        """
        2                   3
    4a  double-cannon:left  pilot
    3b  .                   +
    4b  battery2            +
    """,
    )
    game = under_attack(ship, "large-meteor", "left", 4)
    play(game, 0, "shoot")
    assert strikes(game) == [("2,4a", "shot"), ("2,4b", "destroyed")]


@pytest.mark.rule("LM-4.15", "LM-4.16", "LM-4.17", "LM-X7")
def test_both_copies_strike_before_the_ship_is_checked():
    ship = sketch(
        "IIC",
        """
        3       4      5
    3a  +       pilot  .
    4a  +:3030  +      .
    3b  +:3000  +      .
    """,
    )
    game = under_attack(ship, "heavy-fire", "left", 3)
    assert strikes(game) == [("3,3a", "destroyed"), ("3,3b", "destroyed")]
    assert [offer["squares"] for offer in game.offers(0)] == [["4,3a", "4,4a", "4,3b"], ["3,4a"]]
    play(game, 0, "keep 4,3a")
    assert (list(tiles(game, 0)), player_view(game, 0)["lost"]) == (["4,3a", "4,4a", "4,3b"], 3)


@pytest.mark.rule("LM-4.18")
def test_each_copy_is_judged_by_itself():
    game = under_attack(spine(r4b="+:0301"), "small-meteor", "left", 4)
    play(game, 0, "brace")
    assert strikes(game) == [("3,4a", "bounced"), ("2,4b", "destroyed")]
    assert outcomes(under_attack(row("+ pilot", "IC"), "heavy-fire", "left", 3)) == [
        "destroyed",
        "missed",
    ]


@pytest.mark.rule("LM-4.19")
def test_a_shared_roll_turns_and_doubles_for_every_ship():
    game = flying(FULL)
    reveal(game, "meteoric-swarm", dice=(6, 4, 1, 1))
    assert [set(tiles(flying(FULL), 0)) - set(tiles(game, x)) for x in (0, 1)] == [
        {"5,4a", "5,4b"}
    ] * 2
    assert len(events(game, "Rolled")) == 3


@pytest.mark.rule("LM-6.6", "LM-6.7", "LM-6.8")
@pytest.mark.parametrize(
    ("dice", "lost"),
    [
        ((5, 2), {"5,2"}),
        ((2, 4), {"2,4a", "2,4b"}),
        ((2, 3, 5, 2), {"2,3a"}),
        ((1, 2, 6, 2, 2, 2), {"2,2"}),
        ((1, 2, 6, 2, 2, 1, 2, 2), set()),
    ],
)
def test_sabotage_rolls_one_die_for_the_column_and_one_for_the_rows(dice, lost):
    game = flying(FULL)
    before = set(tiles(game, 0))
    reveal(game, "sabotage", 3, dice=dice)
    assert (before - set(tiles(game, 0)), decision_kind(game, 0)) == (lost, "pause")
