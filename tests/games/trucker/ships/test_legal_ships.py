"""What makes a ship legal, and the spot check (GT-4, GT-7)."""

import re

import pytest

from spaceport.games.trucker.files.inspection import check
from spaceport.games.trucker.files.ship_files import read_ship
from support.trucker.rules import (
    CATALOGUE,
    add,
    decision_kind,
    faults,
    of_each_player,
    phase,
    refused,
    result,
    row,
    ship_figure,
    sketch,
)
from support.trucker.table import (
    building,
    built,
    drawn,
    end_flight,
    move_texts,
    play,
    player_view,
    positions,
    take_tile,
    tiles,
    under_construction,
)

SOUND = row("pilot", "I")
MISFIT = sketch(
    "I",
    """
    6              7           8
6   +:0330         +:0033      .
7   battery2:3130  cabin:3002  .
8   engine         .           .
""",
    legal=False,
)


@pytest.mark.rule("GT-4.1", "GT-4.6", "GT-4.16", "GT-1.8")
@pytest.mark.parametrize(
    ("square", "rule"), [("7,7", "GT-4.1"), ("7,9", "GT-4.1"), ("6,6", "GT-4.6"), ("7,5", "GT-4.6")]
)
def test_a_tile_needs_a_free_square_of_the_outline_that_shares_an_edge_with_the_ship(square, rule):
    game = building()
    add(game, 0, "cabin", "2121", "7,8")
    game.play(0, "draw")
    assert refused(game, 0, f"place {square} 0") == rule


@pytest.mark.rule("GT-4.2", "GT-4.14")
def test_every_tile_has_a_connector_and_none_on_a_barrel_or_an_exhaust():
    for tile in CATALOGUE["tiles"]:
        assert len(tile["sides"]) == 4 and set(tile["sides"]) <= set("0123")
        assert tile["sides"] != "0000"
        if tile["kind"].removeprefix("double-") in ("cannon", "engine"):
            assert tile["sides"][tile["facing"]] == "0"


@pytest.mark.rule("GT-4.3", "GT-4.4", "GT-4.5")
@pytest.mark.parametrize(
    ("pairs", "broken"),
    [("11 22 33 13 31 23 32 00", set()), ("12 21", {"GT-4.3"}), ("01 02 03 10 20 30", {"GT-4.4"})],
)
def test_which_sides_may_meet(pairs, broken):
    for left, right in pairs.split():
        ship = drawn(
            "I",
            f"""
            7                    8
        7   pilot:0330           cabin:0033
        8   cabin:3{left}00      cabin:300{right}
        """,
        )
        assert faults(ship) == broken


@pytest.mark.rule("GT-1.9", "GT-4.6")
def test_two_smooth_sides_do_not_join_a_tile_to_the_ship():
    assert faults(drawn("I", "7 8 \n 7 pilot:3033 cabin:3330")) == {"GT-4.6"}


@pytest.mark.rule("GT-4.7", "GT-4.10")
@pytest.mark.parametrize("kind", ["engine", "double-engine"])
@pytest.mark.parametrize("facing", ["front", "right", "rear"])
def test_an_exhaust_points_to_the_rear(kind, facing):
    ship = drawn("I", f"7 8 \n 7 pilot:3333 {kind}:0001:{facing}")
    assert faults(ship) == (set() if facing == "rear" else {"GT-4.7"})


@pytest.mark.rule("GT-4.8", "GT-4.10")
@pytest.mark.parametrize("kind", ["engine", "double-engine"])
@pytest.mark.parametrize("behind", [".", "+"])
def test_only_the_square_right_behind_an_exhaust_must_be_empty(kind, behind):
    ship = sketch(
        "I",
        f"""
        7      8
    6   +      {kind}
    7   pilot  {behind}
    8   +      +
    """,
        legal=behind == ".",
    )
    assert faults(ship) == (set() if behind == "." else {"GT-4.8"})


@pytest.mark.rule("GT-4.9", "GT-4.10", "GT-4.11")
@pytest.mark.parametrize("kind", ["cannon", "double-cannon"])
@pytest.mark.parametrize("middle", [".", "+"])
def test_cannons_point_any_way_at_an_empty_square_such_as_a_hole(kind, middle):
    ship = sketch(
        "I",
        f"""
        6             7             8
    6   +             {kind}:rear   +
    7   {kind}:right  {middle}      {kind}:left
    8   +             {kind}:front  +
    """,
        legal=middle == ".",
    )
    blocked = [
        x for x in player_view(under_construction(ship), 0)["mistakes"] if x["rule"] == "GT-4.9"
    ]
    assert len(blocked) == (0 if middle == "." else 4)


@pytest.mark.rule("GT-4.5", "GT-4.12", "GT-4.13")
def test_a_connector_that_faces_a_hole_or_the_outside_counts_as_one_exposed():
    ship = sketch(
        "I",
        """
        6  7       8
    6   +  +:1323  +
    7   +  .       +:3330
    8   +  +       +
    """,
    )
    assert ship_figure(under_construction(ship), 0, "exposed") == 3


@pytest.mark.rule("GT-4.16")
@pytest.mark.parametrize(
    ("kind", "connectors", "move", "rule"),
    [
        ("cabin", "2121", "place 8,7 1", "GT-4.3"),
        ("cabin", "3001", "place 7,6 0", "GT-4.4"),
        ("engine", "1000", "place 7,6 2", "GT-4.7"),
        ("engine", "0003", "place 7,6 0", "GT-4.8"),
        ("cannon", "0010", "place 7,8 0", "GT-4.9"),
    ],
)
def test_a_mistake_is_accepted_unless_building_is_assisted(kind, connectors, move, rule):
    ship = drawn("I", "7 \n 7 pilot:3133")
    free, assisted = under_construction(ship), under_construction(ship, assisted="on")
    for game in (free, assisted):
        take_tile(game, 0, kind, connectors)
    assert refused(assisted, 0, move) == rule
    free.play(0, move)
    assert rule in [mistake["rule"] for mistake in player_view(free, 0)["mistakes"]]


@pytest.mark.rule("GT-7.1", "GT-7.2", "GT-7.8")
def test_the_flight_waits_until_the_owner_of_an_illegal_ship_has_removed_enough():
    game = built(SOUND, MISFIT)
    assert (phase(game), game.to_move) == ("check", (1,))
    assert {move.split()[0] for move in move_texts(game, 1)} == {"remove"}
    play(game, 1, "remove 6,8")
    assert phase(game) == "check"
    play(game, 1, "remove 6,7")
    assert phase(game) == "flight"


@pytest.mark.rule("GT-7.3", "GT-7.4", "GT-7.5", "GT-X22")
def test_what_a_removal_cuts_off_is_lost_too_and_the_order_tile_is_kept():
    game = built(MISFIT, SOUND)
    play(game, 0, "remove 6,7")
    assert move_texts(game, 0) == ["keep 6,6", "keep 6,8"]
    play(game, 0, "keep 6,6")
    assert list(tiles(game, 0)) == ["6,6", "7,6", "7,7"]
    assert (of_each_player(game, "order"), positions(game)) == ([1, 2], [0, -2])
    end_flight(game)
    assert result(game, 0)["losses"] == 2


@pytest.mark.rule("GT-7.6")
def test_even_the_pilot_cabin_may_be_removed_but_nothing_from_a_legal_ship():
    game = built(drawn("I", "6 7 8 \n 7 cabin:0300 pilot:3333 engine:0003:front"), MISFIT)
    assert move_texts(game, 0) == ["remove 6,7", "remove 7,7", "remove 8,7"]
    play(game, 0, "remove 7,7", "keep 6,7")
    assert (phase(game), list(tiles(game, 0))) == ("check", ["6,7"])
    assert refused(game, 0, "remove 6,7") is None


@pytest.mark.rule("GT-7.9")
def test_a_ship_in_pieces_is_mended_by_keeping_one_or_by_a_removal_and_then_keeping_one():
    game = built(drawn("I", "6 7 8 9 \n 7 cabin:0300 pilot:0103 cabin:0302 cabin:0003"), SOUND)
    removals = [f"remove {column},7" for column in (6, 7, 8, 9)]
    assert move_texts(game, 0) == ["keep 6,7", "keep 8,7", *removals]
    play(game, 0, "remove 9,7")
    assert (decision_kind(game, 0), move_texts(game, 0)) == ("piece", ["keep 6,7", "keep 8,7"])


@pytest.mark.rule("GT-4.3", "GT-4.6", "GT-4.7", "GT-4.8", "GT-4.9", "GX-3.1", "LM-3.6", "LM-11.10")
@pytest.mark.parametrize(
    ("ship", "rule", "squares", "words"),
    [
        ("I; 6,7 cabin 0100; 7,7 hold2 0002", "GT-4.3", "6,7 7,7", "simple .*6,7.*double .*7,7.$"),
        ("IC; 3,2 cabin 0300; 4,2 hold2 0002", "LM-3.6", "3,2 4,2", "4,2 across the splice.$"),
        ("I; 7,7 engine 0300 front", "GT-4.7", "7,7", "^The engine at 7,7 points to the front"),
        ("I; 7,7 cannon-engine 0300 rear", "GT-4.7", "7,7", "^The exhaust .* to the front"),
        ("I; 7,7 engine 0300; 7,8 cabin 0300", "GT-4.8", "7,7 7,8", "7,8 blocks the exhaust"),
        ("I; 7,7 cannon 0300; 7,6 cabin 0300", "GT-4.9", "7,7 7,6", "7,6 blocks the barrel"),
        ("I; 7,7 thruster 0300; 7,6 cabin 0300", "GX-3.1", "7,7 7,6", "7,6 blocks the nozzle"),
        ("I; 5,5 cabin 0300", "GT-4.1", "5,5", "outside the ship's outline"),
        ("IC; 3,1 cabin 0300", "LM-3.2", "3,1", "orange square"),
        ("IVC; 4,5 cabin 0300", "LM-10.5", "4,5", "link square"),
        (
            "I; 5,7 cabin 1000; 7,7 pilot 3333; 8,7 hold2 0003",
            "GT-4.6",
            "5,7",
            "^The ship is in 2 pieces: the cabin at 5,7 is not joined to the largest.$",
        ),
        ("IVC; 5,4 cabin 1000; 7,4 hold2 0003", "GT-4.6", "7,4", "^Ship A is in 2 pieces"),
        ("IVC; dice: 1; 5,4 cabin 1000; 4,7 hold2 0003", "LM-11.10", "4,7", "^Ship A.?B is in"),
    ],
)
def test_a_mistake_is_told_once_and_points_at_its_tiles(ship, rule, squares, words):
    found = check(read_ship("class: " + ship.replace("; ", "\n")))["mistakes"]
    [mistake] = [each for each in found if each["rule"] == rule]
    assert mistake["squares"] == squares.split()
    assert re.search(words, mistake["message"])
