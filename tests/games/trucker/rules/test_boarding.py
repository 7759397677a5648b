import pytest

from support.trucker.rules import (
    carried,
    decision_kind,
    dice_for,
    events,
    of_each_player,
    row,
    ship_figure,
    sketch,
    strikes,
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

# The way in is on the left of 5,7. From there, 6,6 is to the left and 6,8 to the right.
CROSS = """
   5       6      7
6  .       {}     .
7  +:0303  {}     pilot
8  .       {}     .
"""


def cross(left="cabin", middle="+", right="cabin"):
    return sketch("III", CROSS.format(left, middle, right))


def raided(ship, kind, hands, steps, side="left", dice=(3, 4)):
    game = flying(ship)
    fire(game, kind, side, *dice, hands=hands, steps=steps)
    return game


def walks(game):
    return [(" ".join(walk["path"]), walk["end"]) for walk in player_view(game, 0).get("walks", [])]


@pytest.mark.rule("GX-4.2", "GX-4.3", "GX-4.4")
@pytest.mark.parametrize(
    ("side", "total", "landing"),
    [
        ("left", 7, ("5,7", "boarded")),
        ("left", 6, ("6,6", "bounced")),
        ("rear", 9, (None, "missed")),
    ],
)
def test_an_intruder_lands_like_a_meteor_and_gets_in_by_an_exposed_connector(side, total, landing):
    game = raided(cross(), "predator", "<", 3, side, dice_for(total))

    assert strikes(game) == [landing]
    assert ship_figure(game, 0, "crew") == (4 if landing[1] == "boarded" else 6)


@pytest.mark.rule("GX-4.5")
def test_shields_and_cannons_do_not_stop_an_intruder():
    ship = sketch("III", "5 6 7\n6 . cannon:left battery2\n7 +:0303 shield:rear pilot")

    game = raided(ship, "commando", "<", 1)

    assert (walks(game), ship_figure(game, 0, "cells")) == ([("5,7", "exploded")], 2)


@pytest.mark.rule("GX-4.1", "GX-4.6", "GX-4.10", "GX-4.11", "GX-4.12", "GX-4.15")
@pytest.mark.parametrize(
    ("hand", "path"),
    [("<", "5,7 6,7 6,6 6,7 7,7 6,7 6,8 6,7 5,7"), (">", "5,7 6,7 6,8 6,7 7,7 6,7 6,6 6,7 5,7")],
)
def test_a_predator_keeps_one_hand_on_the_wall_kills_all_it_meets_and_leaves(hand, path):
    game = raided(cross(), "predator", hand, 20)

    assert walks(game) == [(path, "left")]
    assert (ship_figure(game, 0, "crew"), len(tiles(game, 0))) == (0, 5)


@pytest.mark.rule("GX-4.10", "GX-4.12")
def test_it_passes_neither_smooth_sides_nor_other_exposed_connectors():
    ship = sketch("III", "5 6\n6 cabin:0300 +\n7 +:0333 pilot")

    assert walks(raided(ship, "predator", ">", 3)) == [("5,7 6,7 6,6", "left")]
    assert walks(raided(ship, "predator", "<", 3)) == [("5,7 6,7 6,6", "left")]


@pytest.mark.rule("GX-4.13", "GX-4.14")
def test_every_entry_is_a_step_and_the_last_has_its_effect():
    four, five = (raided(cross(), "predator", "<", steps) for steps in (4, 5))
    first = raided(row("cabin:0303 pilot"), "predator", "<", 1)

    assert carried(four, 0, "humans") == {"7,7": 2, "6,8": 2}
    assert carried(five, 0, "humans") == {"6,8": 2}
    assert carried(first, 0, "humans") == {"4,7": 2}


@pytest.mark.rule("GX-4.16", "GX-4.17")
def test_a_commando_blows_up_the_first_dead_end_or_else_its_last_tile():
    dead_end = raided(cross(middle="cabin"), "commando", "<", 9)
    short = raided(cross(), "commando", "<", 2)

    assert walks(dead_end) == [("5,7 6,7 6,6", "exploded")]
    assert carried(dead_end, 0, "humans") == {"6,7": 2, "7,7": 2, "6,8": 2}
    assert ("6,7" in tiles(short, 0), decision_kind(short, 0)) == (False, "piece")


@pytest.mark.rule("GX-4.17")
def test_a_commando_that_comes_round_to_the_way_in_blows_that_up():
    ring = sketch("III", "5 6\n7 +:0333 +\n8 + pilot")

    game = raided(ring, "commando", "<", 9)

    assert walks(game) == [("5,7 6,7 6,8 5,8 5,7", "exploded")]
    assert sorted(tiles(game, 0)) == ["5,8", "6,7", "6,8"]


@pytest.mark.rule("GX-4.7", "GX-4.8", "GX-4.28")
def test_a_double_intruder_is_one_of_each_hand_and_their_damage_goes_together():
    game = raided(cross(), "commando", "<>", 4)

    assert walks(game) == [("5,7 6,7 6,6", "exploded"), ("5,7 6,7 6,8", "exploded")]
    assert [len(event.parts) for event in events(game, "PartsLost")] == [2]
    assert len(events(game, "Rolled")) == 1


@pytest.mark.rule("GX-4.28", "GX-3.10")
def test_a_thruster_moves_both_of_a_pair():
    game = raided(row("battery2:0303 pilot thruster:rear"), "commando", "<>", 3)
    assert game.view(0)["decision"]["title"] == "A pair of commandos from the left"

    play(game, 0, "thrust 5,7")

    assert (strikes(game), walks(game), len(tiles(game, 0))) == ([(None, "missed")], [], 3)


@pytest.mark.rule("GX-4.18", "GX-4.19", "GX-4.20", "GX-4.22", "LM-6.3")
@pytest.mark.parametrize("kind", ["commando", "predator"])
def test_one_armed_crew_member_defeats_any_number_for_free(kind):
    game = flying(cross(left="armory", middle="cabin"))
    set_contents(game, 0, "6,7", humans=1)

    fire(game, kind, "left", 3, 4, hands="<>", steps=5)

    assert walks(game) == [("5,7 6,7", "defeated")] * 2
    assert (ship_figure(game, 0, "crew"), len(tiles(game, 0))) == (5, 5)


@pytest.mark.rule("GX-4.20", "GX-4.22")
def test_an_empty_cabin_is_unarmed_and_crew_killed_on_the_way_stay_lost():
    game = flying(row("cabin:0303 cabin armory pilot"))
    set_contents(game, 0, "4,7", humans=0)

    fire(game, "predator", "left", 3, 4, hands="<", steps=5)

    assert walks(game) == [("3,7 4,7 5,7 6,7", "defeated")]
    assert carried(game, 0, "humans") == {"6,7": 2}


@pytest.mark.rule("GX-4.23")
def test_an_alien_is_armed_too_until_the_armory_is_lost():
    game = flying(cross(left="armory", middle="cabin", right="purple-support"))
    set_contents(game, 0, "6,7", alien="purple")
    fire(game, "predator", "left", 3, 4, hands="<", steps=2)
    assert walks(game) == [("5,7 6,7", "defeated")]

    fire(game, "heavy-fire", "front", *dice_for(6))
    fire(game, "predator", "left", 3, 4, hands="<", steps=2)

    assert carried(game, 0, "alien") == {}


@pytest.mark.rule("GX-4.18", "GX-4.21", "GX-4.22", "LM-6.3")
def test_auto_defence_may_defeat_each_intruder_for_a_cell():
    ship = cross(middle="auto-defence", right="battery3")
    both, one = (raided(ship, "commando", "<>", 4) for _ in range(2))
    assert (move_texts(both, 0), str(suggestion(both, 0))) == (["zap", "let pass"], "zap")

    play(both, 0, "zap", "zap")
    play(one, 0, "let pass", "zap")

    assert (len(tiles(both, 0)), ship_figure(both, 0, "cells")) == (5, 1)
    assert ("6,6" in tiles(one, 0), ship_figure(one, 0, "cells")) == (False, 2)


@pytest.mark.rule("GX-4.21")
def test_auto_defence_without_a_cell_does_nothing():
    game = raided(cross(middle="auto-defence"), "commando", "<", 4)

    assert walks(game) == [("5,7 6,7 6,6", "exploded")]


@pytest.mark.rule("GX-4.24", "GX-4.25")
@pytest.mark.parametrize(
    ("line", "bonus"), [("D + D", 0), ("D D + D", 1), ("D D D", 1), ("D D + D D", 2)]
)
def test_linked_auto_defence_adds_to_cannon_strength_for_free_and_shoots_nothing(line, bonus):
    game = flying(row(line.replace("D", "auto-defence") + " pilot"))
    assert ship_figure(game, 0, "cannons") == [bonus, bonus]

    fire(game, "large-meteor", "front", *dice_for(3))

    assert strikes(game) == [("3,7", "destroyed")]


@pytest.mark.rule("GX-4.9", "GX-4.26", "GX-2.8")
def test_commandos_fight_like_pirates_and_board_the_beaten_with_one_roll():
    weak, strong = row("+:3300 + pilot"), row("pilot" + " cannon" * 6)
    game = flying(weak, weak, strong)

    reveal(
        game, "commandos", 1, dice=dice_for(3)
    )  # Strength 5, and one from the front with 2 steps.
    play(game, 2, "accept")

    assert [event.seat for event in events(game, "Rolled")] == [0]
    assert ["4,7" in tiles(game, seat) for seat in range(3)] == [False, False, True]
    assert of_each_player(game, "credits") == [0, 0, 4]


@pytest.mark.rule("GX-4.9", "GX-4.27", "GX-2.8")
def test_predators_come_for_every_ship_with_the_leaders_roll():
    game = flying(row("cabin:0330 + + pilot"), positions=[0, 4])

    reveal(game, "predators", 1, dice=dice_for(3))  # One from the rear, with 3 steps.

    assert [event.seat for event in events(game, "Rolled")] == [1]
    assert [ship_figure(game, seat, "crew") for seat in (0, 1)] == [2, 2]


@pytest.mark.rule("LM-6.1", "LM-6.2", "LM-6.4", "LM-6.5", "LM-16.1")
def test_duplicated_intruders_go_front_copy_first_and_blow_up_together():
    picture = "3 4\n3a +:0333 +\n4a + .\n3b +:3303 pilot"
    game = raided(sketch("IIC", picture), "commando", "<>", 2, "left", [3])

    assert [path for path, _ in walks(game)] == ["3,3a 4,3a", "3,3a 3,4a", "3,3b 3,4a", "3,3b 4,3b"]
    [blast] = events(game, "PartsLost")
    assert [part.square for part in blast.parts] == ["4,3a", "3,4a", "4,3b"]
    [roll] = events(game, "Rolled")
    assert "two pairs of commandos from the left, in rows 3a and 3b" in roll.sentence()


@pytest.mark.rule("LM-9.12", "LM-16.1")
def test_on_the_torus_an_intruder_needs_an_exposed_connector_and_walks_across_the_edges():
    ship = sketch("IIIC", "1 2 3 6\n2 cabin + pilot +:0303")

    inside = raided(ship, "predator", "<", 2, "left", [1, 2])
    outside = raided(ship, "predator", "<", 2, "left", [5, 2])

    assert strikes(inside) == [("1,2", "bounced")]
    assert (walks(outside), ship_figure(outside, 0, "crew")) == ([("6,2 1,2", "left")], 2)


@pytest.mark.rule("GX-4.15", "GX-4.17", "GX-4.20", "GX-4.21")
@pytest.mark.parametrize(
    ("cells", "kind", "killed", "lost"),
    [
        ("cabin cabin pilot", "predator", 6, []),
        ("cabin + cabin armory pilot", "predator", 2, []),
        ("cabin armory pilot", "predator", 0, []),
        ("pilot +", "commando", 0, ["6,7"]),
        ("cabin armory pilot", "commando", 0, []),
    ],
)
def test_letting_an_intruder_pass_does_the_harm_that_the_offer_shows(cells, kind, killed, lost):
    game = raided(row(f"auto-defence:0303 battery2 {cells}"), kind, "<", 5)
    crew, before, offer = ship_figure(game, 0, "crew"), tiles(game, 0), game.offers(0)[1]
    assert (f"kills {killed} crew" in offer["detail"]) == bool(killed)
    assert [loss["square"] for loss in offer["losses"]] == lost
    assert str(suggestion(game, 0)) == ("zap" if killed or lost else "let pass")

    play(game, 0, "let pass")

    assert (crew - ship_figure(game, 0, "crew"), [*before.keys() - tiles(game, 0)]) == (
        killed,
        lost,
    )
