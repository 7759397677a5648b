from collections import Counter

import pytest

from support.trucker.rules import (
    CATALOGUE,
    cargo,
    decision_kind,
    events,
    finish,
    of_each_player,
    result,
    row,
    ship_figure,
)
from support.trucker.table import (
    building,
    built,
    end_flight,
    flying,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
)

CREWED = row("pilot cabin cabin hold3")
ARMED = row("pilot" + " cannon" * 7)


def five(ship, **settings):
    return flying(*[ship] * 5, **settings)


def drawn_dry(game):
    """Every face-down tile, by drawing them all."""
    found = []
    while game.view(0)["yard"]["face_down"]:
        game.play(0, "draw")
        found.append(player_view(game, 0)["builder"]["held"])
        game.play(0, "return")
    return found


@pytest.mark.rule("GX-1.1", "GX-1.3", "GX-1.4", "GX-6.11", "LM-1.2")
def test_five_seats_bring_the_first_expansion_and_a_fifth_of_everything():
    game, spliced = building("II", 5), building("IIC", 5)
    assert (game.view(0)["expansions"], "expansions" in building(seats=4).view(0)) == (
        ["big"],
        False,
    )

    finish(game)

    assert positions(game) == [0, -3, -6, -9, -12]
    cabins = {builder["aside"][0]["tile"] for builder in of_each_player(spliced, "builder")}
    assert [CATALOGUE["tiles"][tile]["kind"] for tile in cabins] == ["pilot"] * 5
    with pytest.raises(ValueError, match="Choose from: 2, 3, 4, 5"):
        building(seats=6)


@pytest.mark.rule("GX-1.2")
@pytest.mark.parametrize(("expansions", "loaded"), [("", ""), ("big", "bb")])
def test_the_first_expansion_adds_two_blocks_of_each_colour(expansions, loaded):
    game = flying(row("pilot" + " hold3" * 5), expansions=expansions)
    for column, goods in enumerate(["bbb"] * 4 + ["bb"], 4):
        set_contents(game, 1, f"{column},7", goods=goods)

    reveal(game, "planets", 1, 1)
    play(game, 0, "land 3")  # Three blue blocks.
    play(game, 1, "pass")
    if loaded:
        play(game, 0, "load best")

    assert cargo(game, 0) == loaded


@pytest.mark.rule("GX-1.5", "GX-1.6", "GX-1.8")
def test_two_players_may_use_an_abandoned_station_and_then_move_rearmost_first():
    game = five(CREWED, positions=[0, -1, -2, -10, -20])
    reveal(game, "abandoned-station", 1)

    play(game, 0, "accept", "load best")
    assert positions(game)[0] == 0
    play(game, 1, "pass")
    play(game, 2, "accept", "load best")

    assert [cargo(game, seat) for seat in range(5)] == ["yg", "", "yg", "", ""]
    assert (positions(game)[:3], decision_kind(game, 3)) == ([-2, -1, -3], "pause")


@pytest.mark.rule("GX-1.6")
def test_two_players_may_use_an_abandoned_ship():
    game = five(row("pilot luxury-cabin"))
    reveal(game, "abandoned-ship", 1)  # 3 credits for 2 crew.

    for seat in (0, 1):
        play(game, seat, "accept", "dismiss 4,7")

    assert (of_each_player(game, "credits"), decision_kind(game, 2)) == ([3, 3, 0, 0, 0], "pause")


@pytest.mark.rule("GX-1.5", "GX-1.7", "GX-1.8")
def test_an_enemy_attacks_until_two_players_have_defeated_it():
    weak = row("pilot")
    game = flying(ARMED, weak, ARMED, weak, ARMED)
    reveal(game, "slavers", 1)  # Strength 6; 5 credits for 1 day.
    assert "the first two to win" in game.view(0)["decision"]["text"]

    play(game, 0, "accept")
    play(game, 2, "accept")

    assert of_each_player(game, "credits") == [5, 0, 5, 0, 0]
    assert [ship_figure(game, seat, "crew") for seat in range(5)] == [2, 0, 2, 2, 2]
    assert [event.seat for event in events(game, "Moved")] == [2, 0]


@pytest.mark.rule("GX-1.9")
def test_with_one_of_five_gone_a_reward_is_paid_once():
    game = five(ARMED)
    play(game, 4, "give up")
    reveal(game, "slavers", 1)

    play(game, 0, "accept")

    assert [event.seat for event in events(game, "Fought")] == [0]


@pytest.mark.rule("GX-7.27")
def test_a_ship_that_jumps_still_counts_toward_the_five():
    game = flying(row("engine engine-booster pilot battery2"), *[ARMED] * 4)
    reveal(game, "slavers", 1)

    play(game, 0, "jump 3,7")
    play(game, 1, "accept")
    play(game, 2, "accept")

    assert of_each_player(game, "credits") == [0, 5, 5, 0, 0]


@pytest.mark.rule("GX-1.10")
def test_fifth_place_earns_no_bonus_but_has_finished():
    game = five(CREWED)
    set_contents(game, 4, "6,7", goods="yy")

    end_flight(game)

    assert [result(game, seat)["bonus"] for seat in range(5)] == [12, 9, 6, 3, 0]
    assert [result(game, 4)[key] for key in ("place", "sales", "looks")] == [5, 6, 6]


@pytest.mark.rule("GX-1.11")
def test_a_planet_still_takes_one_ship_and_a_combat_zone_line_one_victim():
    planets, zone = five(row("pilot")), five(row("pilot"))

    reveal(planets, "planets", 1, 2)  # Two planets.
    play(planets, 0, "land 1")
    play(planets, 1, "land 2")
    reveal(zone, "combat-zone", 1, dice=[1] * 4)

    assert of_each_player(planets, "planet") == [1, 2, None, None, None]
    assert len(events(zone, "Weakest")) == 3


@pytest.mark.rule("GX-5.1", "GX-5.2", "GX-5.3", "GX-5.4", "GX-5.6", "GX-5.7", "GX-5.8")
@pytest.mark.parametrize(
    ("expansions", "balance", "loans", "left", "owed"),
    [("big", 15, 0, 0, 0), ("big", 14, 1, 9, 12), ("big", 4, 2, 9, 24), ("another", 4, 0, 0, 11)],
)
def test_a_premium_that_cannot_be_paid_is_borrowed(expansions, balance, loans, left, owed):
    game = built(row("pilot", "IIIC"), balance=balance, expansions=expansions)  # It costs 15.
    player = player_view(game, 0)
    assert (player.get("loans", 0), player["credits"], player["debt"]) == (loans, left, owed)

    end_flight(game)

    assert game.scores[0] == left + 12 + 6 - owed == balance + result(game, 0)["net"]


@pytest.mark.rule("GX-5.4", "GX-5.5")
def test_what_cannot_be_repaid_is_written_off():
    game = built(row("pilot", "IIIC"), expansions="big", later="I")
    play(game, 0, "give up")

    end_flight(game)

    assert [player_view(game, 0).get(key) for key in ("credits", "debt", "loans")] == [0, 0, None]
    assert [result(game, 0)[key] for key in ("interest", "waived", "net")] == [4, 19, 0]


@pytest.mark.rule("GX-6.9", "GX-6.10", "GX-6.11", "GX-6.12", "LM-16.11")
@pytest.mark.parametrize(
    ("expansions", "flights", "sizes"),
    [
        ("", "I,IVC", [140, 140, 140, 181]),
        ("big", "I", [106, 131, 156, 181]),
        ("big", "I,IVC", [131, 156, 181, 181]),
        ("another", "III", [107, 132, 157, 198]),
        ("another", "IV", [132, 157, 162, 203]),
        ("big,another", "I", [123, 148, 173, 198]),
        ("another,big", "IVC,I", [148, 173, 198, 203]),
    ],
)
def test_the_warehouse_has_the_size_in_the_table(expansions, flights, sizes):
    games = [building(flights, seats, expansions=expansions) for seats in range(2, 6)]

    assert [game.view(0)["yard"]["face_down"] for game in games] == sizes


@pytest.mark.rule("GX-6.7")
def test_the_same_random_tiles_stay_out_for_the_whole_game():
    game = building("I,I", expansions="big")
    first = drawn_dry(game)
    finish(game)
    end_flight(game)
    for seat in (0, 1):
        game.play(seat, "ready")

    assert len(set(first)) == 106
    assert sorted(drawn_dry(game)) == sorted(first)
    assert set(drawn_dry(building("I", seed=1, expansions="big"))) != set(first)


@pytest.mark.rule("GX-6.3")
def test_the_boxes_hold_the_tiles_of_the_component_list():
    tiles = drawn_dry(building("IV", 5, expansions="another"))
    kinds = Counter(CATALOGUE["tiles"][tile]["kind"] for tile in tiles)

    def of(expansion):
        return {
            x: n for x, n in kinds.items() if CATALOGUE["kinds"][x].get("expansion") == expansion
        }

    assert of("another") == {"auto-defence": 10, "thruster": 8, "armory": 4}
    fours = "luxury-cabin furnace cannon-booster engine-booster shield-booster plating2"
    assert of("big") == {
        "cyan-support": 6,
        **dict.fromkeys(fours.split(), 4),
        **dict.fromkeys(["stasis", "plating3", "two-way-cannon", "cannon-engine"], 2),
        **dict.fromkeys(["hold-battery", "special-battery", "mixed-hold"], 1),
    }
