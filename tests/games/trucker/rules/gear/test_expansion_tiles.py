import pytest

from spaceport.games.trucker.components.tiles import TILES
from spaceport.games.trucker.files.ship_files import read_ship, write_ship
from support.trucker.rules import (
    cargo,
    carried,
    decision_kind,
    declare,
    dice_for,
    events,
    faults,
    of_each_player,
    result,
    row,
    ship_figure,
    sketch,
    strengths,
    strikes,
    under_attack,
)
from support.trucker.table import (
    built,
    end_flight,
    fire,
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
    suggestion,
    tiles,
)


def after_a_card(game):
    fire(game, "small-meteor", "front", 1, 1)


@pytest.mark.rule("GX-7.1")
def test_a_cannon_engine_counts_as_both_and_obeys_both():
    game = flying(row("pilot cannon-engine"))
    behind = sketch("III", "3 4\n7 pilot cannon-engine\n8 + +", legal=False)
    ahead = sketch("III", "6 7\n6 + +\n7 pilot cannon-engine", legal=False)
    backward = sketch("III", "6 7\n7 pilot cannon-engine:rear", legal=False)

    assert ship_figure(game, 0, "cannons") == ship_figure(game, 0, "engines") == [1, 1]
    assert [faults(x) for x in (behind, ahead, backward)] == [{"GT-4.8"}, {"GT-4.9"}, {"GT-4.7"}]


@pytest.mark.rule("GX-7.2")
@pytest.mark.parametrize(
    ("cells", "strength"),
    [
        ("pilot battery2 two-way-cannon:front", 1.5),
        ("two-way-cannon:left battery2 pilot", 1.5),
        ("pilot battery2 two-way-cannon:right", 1),
    ],
)
def test_a_two_way_cannon_needs_a_cell_and_is_better_with_a_forward_barrel(cells, strength):
    assert ship_figure(flying(row(cells)), 0, "cannons") == [0, strength]


@pytest.mark.rule("GX-7.3")
@pytest.mark.parametrize(("side", "total"), [("front", 5), ("right", 7)])
def test_either_barrel_shoots_for_a_cell_and_needs_an_empty_square(side, total):
    game = under_attack(
        row("pilot battery2 two-way-cannon"), "large-meteor", side, *dice_for(total)
    )

    play(game, 0, "shoot")

    assert (strikes(game), ship_figure(game, 0, "cells")) == ([("5,7", "shot")], 1)
    assert faults(sketch("III", "5 6\n7 two-way-cannon +\n8 + pilot", legal=False)) == {"GT-4.9"}


@pytest.mark.rule("LM-16.3")
def test_a_two_way_cannon_shoots_only_one_of_two_meteors():
    ship = sketch("IIC", "3 4\n3a . +\n4a two-way-cannon:left battery3\n3b . pilot")
    game = under_attack(ship, "large-meteor", "left", 3)

    assert move_texts(game, 0) == ["brace", "shoot 3a with 3,4a", "shoot 3b with 3,4a"]


@pytest.mark.rule("GX-7.4")
@pytest.mark.parametrize(
    ("kind", "cells", "loaded"),
    [("hold-battery", 2, "bb"), ("special-battery", 2, "r"), ("mixed-hold", 0, "rb")],
)
def test_a_combined_tile_has_each_of_its_functions(kind, cells, loaded):
    game = flying(row(f"pilot {kind}"))
    set_contents(game, 0, "4,7", goods="b" if kind == "mixed-hold" else loaded.strip("r"))

    reveal(game, "planets", 1)
    play(game, 0, "land 1")  # Two red blocks.
    play(game, 1, "pass")
    play(game, 0, "load best")

    assert (ship_figure(game, 0, "cells"), cargo(game, 0)) == (cells, loaded)


@pytest.mark.rule("GX-7.5", "GX-7.6", "GX-7.26")
@pytest.mark.parametrize("threat", ["large-meteor", "light-fire", "heavy-fire"])
@pytest.mark.parametrize(("kind", "rear"), [("plating2", "destroyed"), ("plating3", "bounced")])
def test_nothing_harms_a_plated_side(threat, kind, rear):
    hits = [("front", 4), ("right", 7), ("rear", 4)]
    games = [
        under_attack(row(f"pilot {kind}"), threat, side, *dice_for(total)) for side, total in hits
    ]

    assert [strikes(game)[0][1] for game in games] == ["bounced", "bounced", rear]


@pytest.mark.rule("GX-7.6", "GX-7.26")
def test_plating_is_lost_to_sabotage_to_a_commando_and_by_falling_off():
    games = saboteur, commando, fallen = [flying(row("pilot:0303 + plating3")) for _ in range(3)]

    reveal(saboteur, "sabotage", 3, dice=dice_for(5, 7))
    fire(commando, "commando", "left", *dice_for(7), hands="<", steps=5)
    fire(fallen, "heavy-fire", "front", *dice_for(4))
    play(fallen, 0, "keep 3,7")

    assert ["5,7" in tiles(game, 0) for game in games] == [False] * 3


@pytest.mark.rule("LM-16.6")
def test_plating_is_judged_for_each_copy_by_the_final_side_and_inside_the_torus():
    spliced = sketch("IIC", "3 4\n3a plating2:rear +\n4a . +\n3b + pilot")
    torus = sketch("IIIC", "1 2\n1 + +\n2 pilot plating2:front")

    turned = under_attack(spliced, "heavy-fire", "front", 1, 3)

    assert strikes(turned) == [("3,3a", "bounced"), ("3,3b", "destroyed")]
    assert strikes(under_attack(torus, "heavy-fire", "front", 2, 2)) == [("2,2", "bounced")]


@pytest.mark.rule("GX-7.7", "GX-7.25")
def test_a_luxury_cabin_holds_one_human_never_an_alien_and_catches_epidemics():
    game = built(row("purple-support luxury-cabin pilot"))
    assert (decision_kind(game, 0), carried(game, 0, "humans")) == ("pause", {"4,7": 1, "5,7": 2})

    reveal(game, "epidemic", 2)

    assert carried(game, 0, "humans") == {"5,7": 1}


@pytest.mark.rule("GX-7.8", "LM-16.10")
@pytest.mark.parametrize(
    ("ship_class", "expansions", "fare"),
    [("I", "", 1), ("II", "", 2), ("III", "", 3), ("IVC", "big", 3), ("IVC", "another", 4)],
)
def test_a_finisher_earns_a_fare_for_each_occupied_luxury_cabin(ship_class, expansions, fare):
    game = flying(row("luxury-cabin " * 3 + "pilot", ship_class), expansions=expansions)
    set_contents(game, 0, next(iter(tiles(game, 0))), humans=0)
    play(game, 1, "give up")

    end_flight(game)

    assert (result(game, 0)["fares"], "fares" in result(game, 1)) == (2 * fare, False)
    assert game.scores[0] == result(game, 0)["bonus"] + result(game, 0)["looks"] + 2 * fare


@pytest.mark.rule("GX-7.9", "GX-7.25")
def test_sleepers_are_not_crew_and_neither_epidemics_nor_predators_touch_them():
    game = built(row("stasis:0303 pilot"))
    assert (carried(game, 0, "sleepers"), ship_figure(game, 0, "crew")) == ({"3,7": 4}, 2)

    reveal(game, "epidemic", 2)
    assert ship_figure(game, 0, "crew") == 2
    fire(game, "predator", "left", *dice_for(7), hands="<", steps=2)

    assert (carried(game, 0, "sleepers"), player_view(game, 0)["out"]) == ({"3,7": 4}, "no-humans")


@pytest.mark.rule("GX-7.7", "GX-7.10", "GX-7.24")
def test_sleepers_are_woken_into_ordinary_cabins_before_the_pause():
    game = flying(row("stasis pilot luxury-cabin cabin brown-support"))
    set_contents(game, 0, "4,7", humans=1)
    set_contents(game, 0, "5,7", humans=0)
    set_contents(game, 0, "6,7", alien="brown")

    after_a_card(game)
    assert (move_texts(game, 0), game.to_move) == (["wake 3,7 4,7", "done"], (0,))
    play(game, 0, "wake 3,7 4,7")

    assert (carried(game, 0, "humans"), carried(game, 0, "sleepers")) == ({"4,7": 2}, {"3,7": 3})
    assert decision_kind(game, 0) == "pause"


@pytest.mark.rule("GX-7.11", "GX-7.24")
def test_a_furnace_burns_any_block_to_fill_a_battery_joined_to_it():
    game = flying(row("battery3 furnace pilot battery2 hold2"))
    for square in ("3,7", "6,7"):
        set_contents(game, 0, square, cells=0)
    set_contents(game, 0, "7,7", goods="yb")

    after_a_card(game)
    assert move_texts(game, 0) == ["burn yellow 7,7 3,7", "burn blue 7,7 3,7", "done"]
    play(game, 0, "burn blue 7,7 3,7")

    assert (carried(game, 0, "cells"), cargo(game, 0), decision_kind(game, 0)) == (
        {"3,7": 3},
        "y",
        "pause",
    )


@pytest.mark.rule("GX-7.12", "GX-7.23")
def test_a_boosted_cannon_adds_three_and_is_destroyed_without_lowering_the_strength():
    game = flying(row("cannon cannon-booster pilot battery2 cannon"))
    reveal(game, "smugglers", 1)  # Strength 4.
    assert strengths(game, 0) == {2: 0, 5: 1}
    assert str(suggestion(game, 0)) == "power none boost 3,7"

    declare(game, 0, 5)

    assert ("3,7" in tiles(game, 0), ship_figure(game, 0, "cells")) == (False, 1)
    assert (player_view(game, 0)["declared"], decision_kind(game, 0)) == (5, "reward")


@pytest.mark.rule("GX-7.12", "GX-7.23")
@pytest.mark.parametrize(
    ("cells", "offered"),
    [
        ("cannon:left cannon-booster", {0.5: 0, 2: 1}),
        ("double-cannon cannon-booster", {0: 0, 2: 1, 5: 2}),
        ("cannon cannon-booster cannon", {2: 0, 5: 1}),
        ("cannon-booster cannon cannon-booster", {1: 0, 4: 1}),
        ("cannon cannon-booster cannon cannon-booster", {2: 0, 5: 1, 8: 2}),
    ],
)
def test_each_booster_and_each_cannon_serves_once_and_a_double_needs_its_own_cell(cells, offered):
    game = flying(row(f"{cells} pilot battery3"))

    reveal(game, "smugglers", 1)

    assert strengths(game, 0) == offered


@pytest.mark.rule("GX-7.13", "GX-7.14")
@pytest.mark.parametrize("threat", ["large-meteor", "heavy-fire"])
def test_a_boosted_shield_stops_the_heavy_threats_for_two_cells(threat):
    game = under_attack(row("shield shield-booster pilot battery3"), threat, "front", *dice_for(3))
    apart = under_attack(row("shield pilot shield-booster battery3"), threat, "front", *dice_for(3))

    play(game, 0, "shield")
    assert (strikes(game), ship_figure(game, 0, "cells")) == ([("3,7", "shielded")], 1)
    fire(game, threat, "front", *dice_for(3))

    assert strikes(game) == strikes(apart) == [("3,7", "destroyed")]


@pytest.mark.rule("LM-16.4", "LM-16.1")
def test_one_boosted_shield_stops_both_copies_with_a_booster_across_the_splice():
    ship = sketch("IIC", "3 4\n3a shield:rear shield-booster\n4a battery3 .\n3b pilot .")
    game = under_attack(ship, "heavy-fire", "left", 3)

    play(game, 0, "shield")

    assert strikes(game) == [("3,3a", "shielded"), ("3,3b", "shielded")]
    assert ship_figure(game, 0, "cells") == 1


JUMPER = row("engine engine-booster pilot battery2 engine")


@pytest.mark.rule("GX-7.13", "GX-7.15", "GX-7.22")
def test_a_ship_jumps_clear_of_one_card_for_a_cell_and_an_engine():
    game = flying(JUMPER, positions=[0, 2])
    reveal(game, "slavers", 1)
    assert (game.to_move, move_texts(game, 1)) == ((1,), ["stay", "jump 3,7"])

    play(game, 1, "jump 3,7")
    play(game, 0, "stay")

    assert (
        ship_figure(game, 1, "crew"),
        ship_figure(game, 1, "cells"),
        player_view(game, 1)["lost"],
    ) == (2, 1, 1)
    assert (of_each_player(game, "out"), player_view(game, 1)["jumped"]) == (
        ["no-humans", None],
        True,
    )
    reveal(game, "slavers", 1)
    assert player_view(game, 1)["out"] == "no-humans"


@pytest.mark.rule("GX-7.22")
def test_a_ship_that_jumps_keeps_its_space_and_counts_as_not_flying():
    space, zone = (flying(JUMPER, positions=[1, 0]) for _ in range(2))

    for game, card in ((space, "open-space"), (zone, "combat-zone")):
        reveal(game, card, 1)
        play(game, 0, "jump 3,7")
        play(game, 1, "stay")

    assert positions(space) == [1, 3]
    assert len(events(zone, "CardIgnored")) == 1


@pytest.mark.rule("LM-16.8")
def test_a_fleet_jumps_only_with_a_booster_on_every_ship():
    first = "5 6 7 8\n4 engine engine-booster battery2 pilot\n"
    both = flying(sketch("IVC", first + "9 . cabin battery2 engine-booster\n10 . . . engine"))
    one = flying(sketch("IVC", first + "9 . cabin . ."))

    for game in (both, one):
        reveal(game, "stardust", 1)

    assert (move_texts(both, 0), decision_kind(one, 0)) == (["stay", "jump 5,4 8,10"], "pause")


@pytest.mark.rule("LM-16.7")
def test_in_a_fleet_a_chamber_and_a_furnace_serve_only_their_own_ship():
    game = flying(sketch("IVC", "5 6 7 8\n4 stasis pilot furnace battery2\n9 . cabin hold2 ."))
    set_contents(game, 0, "8,4", cells=0)
    set_contents(game, 0, "6,9", humans=1)
    set_contents(game, 0, "7,9", goods="b")

    after_a_card(game)

    assert decision_kind(game, 0) == "pause"


@pytest.mark.rule("LM-16.7")
def test_in_a_fleet_the_auto_defence_bonus_is_rounded_for_each_ship():
    line = "auto-defence auto-defence auto-defence"
    game = flying(sketch("IVC", f"5 6 7 8\n4 pilot {line}\n9 . {line}\n10 . cabin . ."))

    assert ship_figure(game, 0, "cannons") == [2, 2]


def test_every_tile_in_the_boxes_survives_a_ship_file():
    for part in (tile.turned(turn) for tile in TILES for turn in range(4)):
        hull = read_ship("class: I").with_part(12, part)

        assert read_ship(write_ship(hull)) == hull


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7,7 plating2 0100", "connector on its plate, at the right"),
        ("7,7 thruster 1000", "connector on its nozzle, at the front"),
        ("7,7 cannon-engine 0010", "connector on its exhaust, at the rear"),
        ("7,7 two-way-cannon 0100", "connector on its barrel, at the right"),
    ],
)
def test_a_ship_file_refuses_a_connector_where_a_tile_can_have_none(line, cause):
    with pytest.raises(ValueError, match=f"Line 2: .*{cause}"):
        read_ship(f"class: I\n{line}")


@pytest.mark.rule("GT-12.5", "GX-7.9")
def test_sleepers_are_lost_with_their_own_chamber_only():
    game = under_attack(row("stasis pilot stasis"), "heavy-fire", "front", *dice_for(3))

    assert carried(game, 0, "sleepers") == {"5,7": 4}
    assert len(game.state.players[0].ship.sleepers) == 4


@pytest.mark.rule("GT-10.10", "GX-7.23")
def test_a_boost_is_not_offered_for_a_strength_that_the_same_cells_give_without_it():
    game = flying(row("cannon:left cannon-booster pilot battery2 two-way-cannon:front"))

    reveal(game, "smugglers", 1)

    assert move_texts(game, 0) == ["power none", "power 7,7", "power 7,7 boost 3,7"]
