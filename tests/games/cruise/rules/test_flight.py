"""Ships in space, and upgrades (GC-22, GC-23)."""

import pytest

from support.cruise.table import Table

ADVANCE = "advance ship1"
FAMILY_FIRST = 8  # Family, two days in space, relaxing.
RELAXING_ONLY = 2  # Relaxing, a day in space.
DAY_FIRST = 3


def flying(cruise, aboard, segments=("distillery", "yoga-studio"), **how):
    return Table().ship(*segments).in_space(cruise, aboard, **how)


def flight(table, index=0):
    return table.player()["ships"][index]["flight"]


@pytest.mark.rule("GC-22.1", "GC-22.2")
def test_every_ship_advances_one_stop_in_the_owners_order_each_finished_before_the_next():
    table = (
        flying(DAY_FIRST, "F")
        .ship("sun-deck", "wave-pool", index=1)
        .in_space(RELAXING_ONLY, "R", index=1)
    )
    assert table.moves[:2] == [ADVANCE, "advance ship2"] and "done" not in table.moves
    table.play("advance ship2").refuses(ADVANCE, "GC-22.1").play("done").refuses(
        "advance ship2", "GC-22.1"
    )
    table.play(ADVANCE)
    assert (flight(table)["stop"], flight(table, 1)["stop"], table.prompt) == (0, 0, "main")


@pytest.mark.rule("GC-22.3", "GC-22.5", "GC-X24")
def test_a_guest_pays_its_bonus_per_icon_and_each_resource_is_chosen_separately():
    table = flying(DAY_FIRST, "R").ship("sun-deck", index=1).give(stock=[0, 0, 0])
    assert table.change(ADVANCE, "gain 1 food 1 fuel") == {"food": 1, "fuel": 1}


@pytest.mark.rule("GC-22.3", "GC-X25")
def test_each_of_three_guests_pays_for_its_own_icons():
    table = flying(DAY_FIRST, "AFF", ("spacewalk", "escape-maze", "space-karts"))
    assert table.change(ADVANCE) == {"money": 3, "ads": 2}


@pytest.mark.rule("GC-22.6", "GC-22.11", "GC-22.12")
@pytest.mark.parametrize(("guest", "ads"), [("relaxing", 1), ("family", 2)])
def test_an_excursion_scores_three_for_one_ad_or_two_and_icons_play_no_part(guest, ads):
    table = flying(RELAXING_ONLY, "RF", ("swimming-deck", "hologram-dome", "sun-deck"))
    assert table.change(ADVANCE, f"tour {guest}", "done") == {"ads": -ads, "vp": 3}


@pytest.mark.rule("GC-2.20", "GC-22.7", "GC-22.11")
def test_a_token_goes_on_an_empty_space_of_this_destination_and_each_there_adds_a_point():
    table = (
        flying(RELAXING_ONLY, "R", token="gray-ads")
        .upgrade("R3", "A3")
        .upgrade("R1", seat=1)
        .play(ADVANCE)
    )
    assert table.offered("upgrade") == {"R1", "R2"}
    assert table.change("upgrade R1", "tour relaxing") == {"ads": -1, "vp": 5}
    assert flight(table)["token"] is None


@pytest.mark.rule("GC-22.7", "GC-22.11", "GC-22.12", "GC-X26")
def test_three_guests_at_a_family_destination():
    table = flying(FAMILY_FIRST, "AFF", token="gray-ads").give(ads=4).play(ADVANCE, "upgrade F3")
    assert table.change("tour family", "tour family") == {"ads": -2, "vp": 8}
    assert table.change("tour adventurous") == {"ads": -2, "vp": 4}


@pytest.mark.rule("GC-22.8")
def test_a_token_may_be_kept_for_a_later_destination():
    table = flying(FAMILY_FIRST, "A", token="gray-ads").play(ADVANCE, "done", "done")
    assert (flight(table)["token"], table.player()["upgrades"]) == ("gray-ads", [])


@pytest.mark.rule("GC-22.9")
@pytest.mark.parametrize(("cruise", "stop"), [(RELAXING_ONLY, -1), (FAMILY_FIRST, 2)])
def test_a_token_must_be_dropped_at_the_last_destination(cruise, stop):
    flying(cruise, "A", stop=stop, token="gray-ads").play(ADVANCE).refuses(
        "done", "GC-22.9", "last destination"
    )


@pytest.mark.rule("GC-22.10")
@pytest.mark.parametrize(("cruise", "token"), [(FAMILY_FIRST, "gray-ads"), (14, None)])
def test_with_every_space_taken_the_token_flies_on_or_leaves_the_game(cruise, token):
    table = flying(cruise, "A", token="gray-ads").upgrade("F1", "F2", "F3").play(ADVANCE)
    assert (table.prompt, flight(table)["token"]) == ("excursions", token)


@pytest.mark.rule("GC-22.13")
def test_a_guest_scores_once_per_stop_stays_aboard_and_scores_again_later():
    table = (
        flying(12, "AF")
        .give(ads=9)
        .play(ADVANCE, "tour adventurous")
        .refuses("tour adventurous", "GC-22.13")
    )
    table.play("done").pass_turns(3)
    assert table.change(ADVANCE, "tour adventurous", "tour family") == {"ads": -3, "vp": 6}


@pytest.mark.rule("GC-7.2", "GC-22.14", "GC-22.15", "GC-22.16")
def test_on_returning_the_pilot_earns_a_bonus_the_guests_leave_and_the_segments_stay():
    table = flying(RELAXING_ONLY, "A", stop=1)
    assert (table.player()["idle_workers"], table.view()["guest_supply"]["adventurous"]) == (1, 8)
    assert table.change(ADVANCE, "fund ads") == {"ads": 1}
    assert (table.player()["idle_workers"], table.view()["guest_supply"]["adventurous"]) == (2, 9)
    assert (flight(table), table.player()["ships"][0]["segments"]) == (
        None,
        ["distillery", "yoga-studio"],
    )


@pytest.mark.rule("GC-23.1", "GC-23.2")
@pytest.mark.parametrize("token", ["brown-vp", "gray-ads"])
def test_an_upgrade_works_at_once_for_good_and_for_its_owner_alone(token):
    table = (
        flying(14, "A", token=token)
        .worker(0, "L1")
        .expert()
        .worker(1, "L2")
        .play(ADVANCE, "upgrade F3", "done")
    )
    table.play("place expert L1", "fund vp", "fund vp", "done", "end").refuses(
        "place worker L2", "GC-6.3"
    )
    assert "worker L1" in table.pass_turns(2).play(ADVANCE).offered("place")
