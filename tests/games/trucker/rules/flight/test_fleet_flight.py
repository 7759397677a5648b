"""Flying the several ships of Class IVC (LM-13)."""

import pytest

from support.trucker.rules import (
    cargo,
    carried,
    decision_kind,
    declare,
    dice_for,
    of_each_player,
    result,
    row,
    ship_figure,
    sketch,
    strikes,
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
    tiles,
)

RIVAL = row("pilot engine cannon", "IVC")


def fleet(ship_a, ship_d):
    """Ship A runs to the right from 5,4, and ship D behind it from 6,10."""
    front, rear = [*ship_a.split(), *"....."][:5], [".", *ship_d.split(), *"...."][:5]
    return sketch("IVC", f"5 6 7 8 9 \n 4 {' '.join(front)} \n 10 {' '.join(rear)}")


def with_rival(ship_a, ship_d, **settings):
    return flying(fleet(ship_a, ship_d), RIVAL, **settings)


@pytest.mark.rule("LM-13.1", "LM-13.8")
def test_a_fleet_lands_once_and_loads_and_moves_goods_among_its_ships():
    game = with_rival("pilot special1", "cabin hold2")
    set_contents(game, 0, "6,4", goods="g")
    reveal(game, "planets")
    play(game, 0, "land 2")
    assert game.to_move == (1,)
    play(game, 1, "pass")
    play(game, 0, "unload green 6,4", "stow green 7,10", "stow red 6,4", "stow blue 7,10")
    assert carried(game, 0, "goods") == {"6,4": ["red"], "7,10": ["green", "blue"]}
    assert positions(game) == [-2, -4]


@pytest.mark.rule("LM-13.2")
def test_every_ship_is_stocked_but_the_fleet_takes_one_alien_of_a_colour():
    game = built(fleet("pilot cabin brown-support battery3", "cabin brown-support battery2"), RIVAL)
    assert move_texts(game, 0) == ["brown 6,4", "brown 6,10", "done"]
    play(game, 0, "brown 6,4")
    assert decision_kind(game, 0) == "insure"
    assert carried(game, 0, "humans") == {"5,4": 2, "6,10": 2}
    assert carried(game, 0, "cells") == {"8,4": 3, "8,10": 2}


@pytest.mark.rule("LM-13.3", "LM-13.5", "LM-13.6", "LM-X21")
def test_the_slowest_ship_sets_the_pace_and_all_cannons_add_up():
    ship = sketch(
        "IVC",
        """
        5       6            7              8         9
    3   .       cannon       .              cannon    .
    4   engine  battery2     pilot          battery2  engine
    5   .       .            engine         .         .
    9   .       cannon:left  cabin          engine    .
    10  .       .            double-engine  .         .
    """,
    )
    game = flying(ship, RIVAL)
    assert ship_figure(game, 0, "cannons") == [2.5, 2.5]
    reveal(game, "open-space")
    assert (positions(game)[0], ship_figure(game, 0, "cells")) == (1, 4)


@pytest.mark.rule("LM-13.3")
def test_a_double_is_paid_for_by_a_battery_of_its_own_ship():
    game = with_rival("pilot battery3", "cabin double-cannon battery2")
    reveal(game, "pirates", dice=dice_for(12, 12, 12))
    play(game, 0, "power 7,10")
    assert carried(game, 0, "cells") == {"6,4": 3, "8,10": 1}


@pytest.mark.rule("LM-13.3", "LM-13.4")
@pytest.mark.parametrize(
    ("ship_a", "ship_d", "outcome"),
    [
        ("+ pilot shield battery2", "cabin", "pending"),
        ("+ pilot battery2", "cabin shield battery2", "destroyed"),
        ("+ pilot shield", "cabin battery2", "destroyed"),
    ],
)
def test_a_shield_covers_its_own_ship_with_its_own_ships_tokens(ship_a, ship_d, outcome):
    game = with_rival(ship_a, ship_d)
    fire(game, "light-fire", "front", *dice_for(5))
    assert strikes(game) == [("5,4", outcome)]


@pytest.mark.rule("LM-13.5")
@pytest.mark.parametrize(
    ("ship_a", "ship_d", "days"),
    [
        ("pilot cabin brown-support engine", "cabin engine engine", 2),
        ("pilot cabin brown-support engine engine", "cabin engine", 1),
    ],
)
def test_the_brown_alien_helps_only_its_own_ship(ship_a, ship_d, days):
    game = with_rival(ship_a, ship_d)
    set_contents(game, 0, "6,4", alien="brown")
    reveal(game, "open-space")
    assert positions(game)[0] == days


@pytest.mark.rule("LM-13.6")
@pytest.mark.parametrize(("last", "strength"), [("+", 1), ("cannon", 4)])
def test_the_purple_alien_needs_a_cannon_on_its_own_ship(last, strength):
    game = with_rival(f"pilot cabin purple-support {last}", "cabin cannon")
    set_contents(game, 0, "6,4", alien="purple")
    reveal(game, "smugglers")
    assert player_view(game, 0)["declared"] == strength


@pytest.mark.rule("LM-13.7")
def test_crew_is_counted_and_given_up_across_the_fleet():
    game = with_rival("pilot cabin", "cabin")
    reveal(game, "abandoned-station", which=1)
    assert decision_kind(game, 0) == "reward"
    reveal(game, "abandoned-ship")
    play(game, 0, "accept", "dismiss 6,10", "dismiss 5,4")
    assert carried(game, 0, "humans") == {"5,4": 1, "6,4": 2, "6,10": 1}


@pytest.mark.rule("LM-13.9")
def test_goods_and_then_tokens_are_lost_from_any_ship():
    game = with_rival("pilot hold2 battery2", "cabin special2 battery2")
    set_contents(game, 0, "6,4", goods="yb")
    set_contents(game, 0, "7,10", goods="r")
    reveal(game, "smugglers")
    assert cargo(game, 0) == "b"
    reveal(game, "smugglers")
    assert (cargo(game, 0), move_texts(game, 0)) == ("", ["cell 7,4", "cell 8,10"])


@pytest.mark.rule("LM-13.10")
@pytest.mark.parametrize(("side", "square"), [("front", "7,4"), ("rear", "7,10")])
def test_one_ship_screens_another(side, square):
    game = with_rival("pilot + +", "cabin +")
    fire(game, "heavy-fire", side, 3, 4)
    assert (strikes(game), player_view(game, 0)["lost"]) == ([(square, "destroyed")], 1)


@pytest.mark.rule("LM-13.11")
def test_a_cannon_defends_another_ship():
    game = with_rival("pilot + +", "cabin cannon")
    fire(game, "large-meteor", "front", *dice_for(7))
    assert strikes(game) == [("7,4", "shot")]


@pytest.mark.rule("LM-13.13")
def test_a_broken_ship_keeps_one_piece_even_if_both_have_crew():
    game = with_rival("pilot + cabin", "cabin")
    fire(game, "heavy-fire", "front", *dice_for(6))
    assert move_texts(game, 0) == ["keep 5,4", "keep 7,4"]
    play(game, 0, "keep 7,4")
    assert list(tiles(game, 0)) == ["7,4", "6,10"]


@pytest.mark.rule("LM-13.14")
def test_stardust_and_sabotage_take_the_fleet_as_a_whole():
    game = flying(
        fleet("pilot:1000", "cabin:1200"), fleet("pilot +", "cabin cabin"), positions=[0, -9]
    )
    reveal(game, "stardust")
    assert positions(game) == [-3, -9]
    game = flying(fleet("pilot", "cabin cabin"), fleet("pilot", "cabin +"))
    reveal(game, "sabotage", 3, dice=dice_for(7, 10))
    assert (of_each_player(game, "lost"), list(tiles(game, 1))) == ([0, 1], ["5,4", "6,10"])


@pytest.mark.rule("LM-13.15", "LM-13.18")
def test_a_ship_without_a_human_is_abandoned_at_launch():
    game = built(fleet("pilot", "battery2 engine"), RIVAL)
    play(game, 0, "insure 0")
    play(game, 1, "insure 0")
    assert move_texts(game, 0) == ["abandon", "give up"]
    play(game, 0, "abandon")
    assert (list(tiles(game, 0)), player_view(game, 0)["lost"], player_view(game, 0)["out"]) == (
        ["5,4"],
        2,
        None,
    )


@pytest.mark.rule("LM-13.15", "LM-13.19")
def test_a_player_may_give_up_rather_than_abandon_a_ship_and_pays_for_none():
    game = with_rival("pilot cabin", "cabin hold2")
    set_contents(game, 0, "7,10", goods="yy")
    reveal(game, "abandoned-ship")
    play(game, 0, "accept", "dismiss 6,10", "dismiss 6,10")
    assert decision_kind(game, 0) == "abandon"
    play(game, 0, "give up")
    end_flight(game)
    assert (result(game, 0)["lost"], game.scores[0]) == (0, 3 + 3)


@pytest.mark.rule("LM-13.16", "LM-13.22")
def test_in_open_space_a_ship_without_engines_is_abandoned_once_the_card_is_over():
    game = flying(fleet("pilot engine engine", "cabin"), row("pilot double-engine battery2", "IVC"))
    reveal(game, "open-space")
    assert (positions(game)[0], game.to_move) == (2, (1,))
    declare(game, 1, 2)
    play(game, 0, "abandon")
    assert list(tiles(game, 0)) == ["5,4", "6,4", "7,4"]


@pytest.mark.rule("LM-13.22")
def test_in_a_combat_zone_such_a_ship_makes_the_fleet_the_slowest_and_flies_on():
    game = flying(RIVAL, fleet("pilot engine engine hold2 cannon", "cabin cannon"))
    set_contents(game, 1, "8,4", goods="b")
    reveal(game, "combat-zone", 2, dice=dice_for(12, 12, 12, 12))
    assert (cargo(game, 1), decision_kind(game, 1), player_view(game, 1)["lost"]) == (
        "",
        "pause",
        0,
    )


@pytest.mark.rule("LM-13.17", "LM-13.18", "LM-13.19", "LM-13.20")
def test_any_ship_but_the_last_may_be_abandoned_before_a_card():
    game = with_rival("pilot hold2 battery2", "cabin")
    set_contents(game, 0, "6,4", goods="y")
    assert move_texts(game, 0) == ["fly on", "abandon A", "abandon D", "give up"]
    play(game, 0, "abandon A")
    assert move_texts(game, 0) == ["fly on", "give up"]
    assert [ship_figure(game, 0, name) for name in ("crew", "cells", "cargo")] == [2, 0, 0]
    end_flight(game)
    assert game.scores[0] == 12 + 6 - 3


@pytest.mark.rule("LM-13.23")
def test_a_fleet_with_no_ship_fit_to_go_on_is_out_and_its_ships_cost_nothing():
    game = with_rival("pilot", "cabin")
    reveal(game, "open-space")
    assert (player_view(game, 0)["out"], player_view(game, 0)["lost"]) == ("no-engines", 0)


@pytest.mark.rule("LM-13.20", "LM-13.21")
def test_a_fleet_earns_one_bonus_and_its_exposed_connectors_add_up():
    game = flying(fleet("pilot:1000", "cabin:1000"), row("pilot:1000", "IVC"))
    end_flight(game)
    assert game.scores == (12, 9 + 6)


@pytest.mark.rule("GT-10.10", "LM-13.3", "LM-13.5", "LM-13.6")
@pytest.mark.parametrize(
    ("card", "double", "offers"),
    [
        ("smugglers", "double-cannon", [(0, 0), (2, 1), (2, 1), (4, 2)]),
        ("combat-zone", "double-engine", [(0, 0), (2, 2)]),
    ],
)
def test_a_fleet_is_offered_no_way_that_only_costs_more_on_every_ship(card, double, offers):
    game = flying(fleet(f"{double} pilot battery2", f"cabin battery2 {double}"), RIVAL)
    reveal(game, card)
    assert [(offer["strength"], offer["cells"]) for offer in game.offers(0)] == offers
