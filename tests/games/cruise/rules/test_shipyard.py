"""Blueprints, segments and new ships (GC-8 to GC-10)."""

import pytest

from support.cruise.table import Table

OFFER = ["tea-room", "laser-tag", "fun-fair", "arcade", "casino"]
BLUEPRINTS = ("place worker L2", "act acquire-blueprints")
SEGMENTS = ("place worker L3", "act build-segments")
NEW_SHIP = ("place worker L3", "act acquire-ship")


def segments(table):
    return [ship["segments"] for ship in table.player()["ships"]]


@pytest.mark.rule("GC-8.1", "GC-8.3")
def test_two_blueprints_are_free_and_the_offer_then_slides_and_refills():
    table = Table().play(*BLUEPRINTS)
    assert table.change("take tea-room") == {}
    assert table.view()["offer"] == [None, *OFFER[1:]]
    assert table.change("take arcade") == {}
    assert (table.prompt, table.player()["blueprints"]) == ("action", ["tea-room", "arcade"])
    offer = table.view()["offer"]
    assert offer[:3] == ["laser-tag", "fun-fair", "casino"]
    assert len(set(offer[3:]) - {None, *OFFER}) == 2


@pytest.mark.rule("GC-8.2")
def test_a_blueprint_shows_a_cost_vp_and_one_or_two_icons():
    blueprints = Table().game.spec.catalogue()["blueprints"]
    assert blueprints["arcade"] == {
        "name": "Arcade",
        "icons": ["relaxing", "family"],
        "cost": 4,
        "vp": 2,
    }
    assert {len(each["icons"]) for each in blueprints.values()} == {1, 2}


@pytest.mark.rule("GC-8.4")
def test_blueprints_beyond_five_are_discarded_at_the_end_of_the_turn():
    table = Table().blueprints("karaoke", "game-show", "sun-deck", "spacewalk", "wave-pool")
    table.play(*BLUEPRINTS, "take casino", "take arcade", "done", "end")
    assert len(table.offered("scrap")) == 7
    table.play("scrap karaoke", "scrap casino")
    assert (table.seat, table.player()["blueprints"]) == (
        1,
        ["game-show", "sun-deck", "spacewalk", "wave-pool", "arcade"],
    )


@pytest.mark.rule("GC-8.5")
def test_an_empty_tray_takes_the_discards_and_then_leaves_the_top_slots_empty():
    table = Table()
    table.state.blueprint_tray, table.state.scrapped = (), (1,)
    table.play(*BLUEPRINTS, "take tea-room", "take laser-tag")
    assert table.view()["offer"] == [*OFFER[2:], "burger-bar", None]


@pytest.mark.rule("GC-8.6", "GC-8.7")
def test_a_reset_costs_a_reputation_and_replaces_the_chosen_tiles_in_place():
    table = Table().give(reputation=3)
    assert table.change("reset", "scrap tea-room", "scrap arcade", "done") == {"reputation": -1}
    offer = table.view()["offer"]
    assert [offer[slot] for slot in (1, 2, 4)] == ["laser-tag", "fun-fair", "casino"]
    assert len({offer[0], offer[3]} - {None, *OFFER}) == 2


@pytest.mark.rule("GC-8.8")
def test_resets_may_be_repeated_and_commit_to_nothing():
    table = Table().give(reputation=3)
    assert table.change("reset", "scrap casino", "done", "reset", "scrap arcade", "done") == {
        "reputation": -2
    }
    assert table.play("place worker L6").prompt == "action"


@pytest.mark.rule("GC-8.9")
def test_a_reset_discards_something_and_leaves_an_actions_gaps_open():
    table = (
        Table()
        .play(*BLUEPRINTS, "take tea-room", "reset")
        .refuses("done", "GC-8.9", "at least one")
    )
    offer = table.play("scrap casino", "done").view()["offer"]
    assert offer[:4] == [None, *OFFER[1:4]] and offer[4] not in (None, "casino")


@pytest.mark.rule("GC-9.1", "GC-9.5", "GC-9.9")
def test_two_segments_are_built_at_their_cost_below_the_cockpit_and_score_nothing_yet():
    table = Table().ship("wave-pool").blueprints("spacewalk", "sun-deck", "karaoke").ship(index=1)
    assert table.change(*SEGMENTS, "build spacewalk ship1", "build sun-deck ship1") == {"money": -5}
    assert segments(table)[0] == ["wave-pool", "spacewalk", "sun-deck"]
    assert (table.prompt, table.player()["blueprints"]) == ("action", ["karaoke"])


@pytest.mark.rule("GC-9.2")
def test_the_two_segments_may_go_into_different_ships():
    table = Table().ship(index=1).blueprints("spacewalk", "sun-deck")
    assert segments(table.play(*SEGMENTS, "build spacewalk ship2", "build sun-deck ship1")) == [
        ["sun-deck"],
        ["spacewalk"],
    ]


@pytest.mark.rule("GC-1.6", "GC-9.3")
def test_a_ship_takes_no_segment_until_it_is_back_from_space():
    table = Table().ship("distillery", "yoga-studio").ship("wave-pool", "sun-deck", index=1)
    table.in_space(3, "F").in_space(2, "F", stop=1, index=1).play(
        "advance ship1", "advance ship2", "fund vp", *SEGMENTS
    )
    table.refuses("build casino ship1", "GC-9.3", "in space")
    assert len(segments(table.play("build casino ship2"))[1]) == 3


@pytest.mark.rule("GC-9.4")
def test_a_ship_holds_three_segments():
    table = Table().ship("distillery", "yoga-studio", "sun-deck").ship(index=1).play(*SEGMENTS)
    table.refuses("build casino ship1", "GC-9.4", "no room")


@pytest.mark.rule("GC-1.5", "GC-9.6", "GC-X7")
@pytest.mark.parametrize(("count", "cabins"), [(0, 0), (1, 0), (2, 1)])
def test_each_joint_between_segments_is_a_cabin(count, cabins):
    table = Table().ship(*["distillery", "sun-deck"][:count])
    assert table.player()["ships"][0]["cabins"] == cabins
    assert table.play(*SEGMENTS, "build casino ship1").player()["ships"][0]["cabins"] == count


@pytest.mark.rule("GC-2.9", "GC-9.7", "GC-X8")
@pytest.mark.parametrize(
    ("name", "money"),
    [
        ("tea-room", 2 + 1),
        ("laser-tag", 1 + 1),
        ("fun-fair", 1 + 2),
        ("arcade", 4 + 2),
        ("casino", 3 + 3),
    ],
)
def test_building_from_the_offer_adds_the_slots_surcharge(name, money):
    table = Table().give(reputation=3)
    assert table.change(*SEGMENTS, f"build {name} ship1") == {"money": -money, "reputation": -1}


@pytest.mark.rule("GC-9.8")
def test_the_offer_slides_only_after_both_segments():
    table = Table().give(reputation=3).play(*SEGMENTS, "build tea-room ship1")
    assert table.change("build casino ship1") == {"money": -6, "reputation": -1}
    assert table.view()["offer"][:3] == OFFER[1:4] and all(table.view()["offer"])


@pytest.mark.rule("GC-1.14")
def test_discounts_add_up_but_stop_at_nothing():
    table = (
        Table()
        .develop(0, "T2")
        .hand("financial-loophole")
        .blueprints("cocktail-corner", "wave-pool")
    )
    assert table.change(*SEGMENTS, "play financial-loophole", "build cocktail-corner ship1") == {
        "money": -2
    }
    assert table.change("build wave-pool ship1") == {}


@pytest.mark.rule("GC-10.1", "GC-10.3", "GC-10.4", "GC-10.5")
def test_a_new_ship_is_free_pays_its_engine_and_is_replaced_in_its_bay():
    table = Table()
    table.state.cockpit_bays[1], table.state.engine_bays[1] = 14, 15
    before = table.play(*NEW_SHIP).view()["ship_display"]
    table.refusal("mix bay1 bay2")
    assert table.change("acquire bay2", "gain 1 fuel") == {"vp": 2, "ads": 1, "fuel": 1}
    ship, after = table.player()["ships"][1], table.view()["ship_display"]
    assert (ship["cockpit"], ship["engine"], table.points("cockpits")[0]) == (
        "cockpit-14",
        "engine-15",
        -10,
    )
    assert [after[n] == before[n] for n in range(4)] == [True, False, True, True]
    assert after[1]["cockpit"] and after[1]["engine"]


@pytest.mark.rule("GC-10.2")
def test_three_ships_are_the_most_counting_those_in_space():
    table = Table().ship("distillery", "yoga-studio").ship(index=2).in_space(3, "F")
    table.play("advance ship1", "place worker L3").refuses(
        "act acquire-ship", "GC-10.2", "as many ships"
    )


@pytest.mark.rule("GC-10.6")
def test_a_bay_stays_empty_when_the_ships_have_run_out():
    table = Table()
    table.state.cockpit_tray = table.state.engine_tray = ()
    table.state.engine_bays[0] = 11
    table.play(*NEW_SHIP, "acquire bay1", "act acquire-ship").refuses(
        "acquire bay1", "GC-10.1", "no ship"
    )
    assert table.offered("acquire") == {"bay2", "bay3", "bay4"}


@pytest.mark.rule("GC-23.3")
def test_the_bigger_fleet_upgrade_allows_four_ships_of_four_segments():
    table = Table().upgrade("A3").ship("distillery", "yoga-studio", "sun-deck").ship(index=2)
    table.state.engine_bays[0] = 11
    table.play(*SEGMENTS, "build laser-tag ship1").refuses("build tea-room ship1", "GC-9.4")
    table.play("done", "act acquire-ship", "acquire bay1")
    assert [ship["cabins"] for ship in table.player()["ships"]] == [3, 0, 0, 0]
    Table().upgrade("A3").ship(index=3).play("place worker L3").refuses(
        "act acquire-ship", "GC-10.2"
    )
