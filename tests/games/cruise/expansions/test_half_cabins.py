"""Section 3: where a segment fits, and cockpit 17."""

import pytest

from support.cruise.expansions import down, m
from support.cruise.table import Table


def matching(*numbers, **ship):
    return Table(modules=["cabin-matching"]).ship(*down(*numbers), **ship)


def building(ship, *blueprints):
    return matching(*ship).blueprints(*map(m, blueprints)).begin("build-segments")


@pytest.mark.rule("GA-X1", "GA-3.3", "GA-3.4", "GA-3.6")
@pytest.mark.parametrize(("tile", "ship"), [(10, (3, 5, 10)), (9, (3, 9, 5))])
def test_a_tile_goes_into_the_one_place_where_it_fits(tile, ship):
    table = building((3, 5), tile).play(f"build {m(tile)} ship1")

    assert table.segments() == [down(*ship)]
    assert table.player()["ships"][0]["cabins"] == 2


@pytest.mark.rule("GA-X1", "GA-3.3", "GA-3.7")
@pytest.mark.parametrize(("place", "ship"), [("place1", (3, 5, 8)), ("place3", (8, 3, 5))])
def test_the_player_chooses_among_several_places(place, ship):
    table = building((3, 5), 8).play(f"build {m(8)} ship1")

    assert table.offered("fit") == {f"{m(8)} place1", f"{m(8)} place3"}
    assert table.play(f"fit {m(8)} {place}").segments() == [down(*ship)]


@pytest.mark.rule("GA-X1", "GA-3.5", "GA-3.7")
def test_a_tile_that_fits_nowhere_in_one_ship_still_fits_an_empty_one():
    table = matching(3, 5).ship(index=1).blueprints(m(2), m(4)).begin("build-segments")

    table.refuses(f"build {m(2)} ship1", "GA-3.4")
    assert table.view(0)["fits"][m(2)] == {"ship1": [], "ship2": [0]}
    assert table.play(f"build {m(2)} ship2").segments()[1] == [m(2)]


@pytest.mark.rule("GA-3.8")
def test_the_second_segment_may_attach_to_the_first_but_not_repair_it():
    table = building((9,), 6, 2).refuses(f"build {m(2)} ship1", "GA-3.4")

    assert table.play(f"build {m(6)} ship1", f"build {m(2)} ship1").segments() == [down(9, 6, 2)]


@pytest.mark.rule("GA-3.9")
def test_the_limit_holds_and_a_blueprint_that_fits_nowhere_may_be_taken():
    table = matching(3, 9, 5).ship(index=1).blueprints(m(8)).begin("build-segments")
    table.refuses(f"build {m(8)} ship1", "GC-9.4")

    table = matching(3, 5).begin("acquire-blueprints").play(f"take {m(2)}")
    assert table.player()["blueprints"] == [m(2)]


@pytest.mark.rule("GA-3.10")
def test_a_card_that_makes_a_segment_free_does_not_make_it_fit():
    table = matching(3, 5).blueprints(m(13), m(12)).hand("immaculate-schematics")
    table.begin("build-segments").play("play immaculate-schematics")

    table.refuses(f"build-free {m(13)} ship1", "GA-3.4")
    assert f"build-free {m(12)} ship1" in table.moves


@pytest.mark.rule("GA-X2", "GA-3.10")
def test_a_segment_leaves_a_ship_only_if_that_closes_up():
    table = matching(3, 5, 10, launches=1).ship(index=1).hand("recycled-segment")
    table.play("play recycled-segment")

    assert table.offered("recycle") == {f"{m(3)} ship2", f"{m(10)} ship2"}
    assert table.change(f"recycle {m(10)} ship2") == {"money": 3}
    assert table.segments() == [down(3, 5), down(10)]


@pytest.mark.rule("GA-3.10")
def test_a_moved_segment_must_fit_its_new_ship():
    table = matching(3, 5, 10, launches=1).ship(m(9), index=1).hand("recycled-segment")

    assert table.play("play recycled-segment").offered("recycle") == {f"{m(3)} ship2"}
    assert table.play(f"recycle {m(3)} ship2").segments()[1] == down(3, 9)


@pytest.mark.rule("GA-3.14")
@pytest.mark.parametrize(("money", "prompt"), [(10, "segment-place"), (1, "payment")])
@pytest.mark.parametrize("ship", ["ship1", "ship2"])
def test_no_segment_moves_while_one_for_either_ship_is_paid_for_or_placed(money, prompt, ship):
    table = matching(3, 5, launches=1).ship(m(21), index=1).hand("recycled-segment")
    table.give(money=money, reputation=2).blueprints(m(8)).begin("build-segments")
    assert "play recycled-segment" in table.moves

    assert table.play(f"build {m(8)} {ship}").prompt == prompt
    assert "play recycled-segment" not in table.moves


@pytest.mark.rule("GA-X3", "GA-3.12")
def test_cockpit_17_scores_the_best_column_of_the_whole_fleet():
    table = matching(3, 9, 5, cockpit=17).ship(*down(1, 6, 2), index=1)

    assert table.player()["ships"][0]["cockpit_vp"] == 9


@pytest.mark.rule("GA-3.13")
def test_a_cabin_with_two_guests_is_one_cabin():
    table = Table(modules=["cabin-matching"]).upgrade("R1").ship(*down(3, 5), cockpit=17)
    table.schedule(tickets="AA").give(built=[3, 3, 3], stock=[5, 5, 5], reputation=2)
    table.play("launch ship1 worker", "squeeze", *["board adventurous ticket"] * 2)

    assert table.change("pay 3 food 2 oxygen 2 fuel")["vp"] == 3


@pytest.mark.rule("GA-3.9")
@pytest.mark.parametrize(("tile", "offered"), [(2, False), (10, True)])
def test_building_is_offered_only_if_a_blueprint_fits(tile, offered):
    table = matching(3, 5).blueprints(m(tile)).give(vp=0).play("place worker L3")

    assert ("act build-segments" in table.moves) == offered


@pytest.mark.rule("GA-3.12")
def test_without_a_cabin_cockpit_17_scores_nothing():
    assert matching(3, cockpit=17).player()["ships"][0]["cockpit_vp"] == 0


@pytest.mark.rule("GA-3.14")
def test_a_segment_may_move_between_two_other_ships_meanwhile():
    table = matching(3, 5).ship(m(21), index=1, launches=1).ship(index=2).hand("recycled-segment")
    table.blueprints(m(8)).begin("build-segments").play(f"build {m(8)} ship1")

    assert table.prompt == "segment-place"
    assert table.play("play recycled-segment").offered("recycle") == {f"{m(21)} ship3"}
