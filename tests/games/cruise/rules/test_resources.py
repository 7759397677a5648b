"""Storage, supplies and the silo (GC-11 to GC-13)."""

import pytest

from support.cruise.table import Table

SUPPLIES = ("place worker L2", "act purchase-supplies")


def silo(table):
    return list(table.view()["silo"].values())


@pytest.mark.rule("GC-1.2", "GC-1.12", "GC-11.3")
def test_any_two_resources_are_any_mix_of_three_kinds_from_the_general_supply():
    table = Table().give(stock=[0, 0, 0]).play(*SUPPLIES, "buy resources")
    assert table.offered("gain") == {
        "2 food",
        "2 oxygen",
        "2 fuel",
        "1 food 1 oxygen",
        "1 food 1 fuel",
        "1 oxygen 1 fuel",
    }
    assert silo(table.play("gain 2 food")) == [2, 2, 2]


@pytest.mark.rule("GC-1.9", "GC-1.10")
def test_money_and_ads_have_no_limit():
    table = Table().give(money=999, ads=999).hand("connections").develop(0, "E45")
    assert table.change(
        "place worker L4",
        "act refill-silo",
        "restock food connections",
        "act schedule-cruise",
        "schedule slot1",
        "flip gray-ads",
    ) == {"money": 3, "ads": 4, "reputation": 1}


@pytest.mark.rule("GC-11.1", "GC-11.2")
@pytest.mark.parametrize(("built", "limit"), [(0, 2), (1, 3), (2, 4), (3, 5)])
def test_storage_is_two_plus_the_rows_developments_and_the_rest_is_lost(built, limit):
    table = Table().give(built=[0, built, 0], stock=[2, limit - 1, 2])
    assert table.change(*SUPPLIES, "buy resources") == {"money": -1, "oxygen": 1}


@pytest.mark.rule("GC-11.4")
def test_spent_resources_do_not_reach_the_silo():
    table = Table().play(
        "place worker L1", "act build-development", "develop food T1", "pay 4 money 1 food"
    )
    assert silo(table) == [2, 2, 2]


@pytest.mark.rule("GC-11.5")
def test_each_purchase_is_made_at_most_once_per_action():
    table = Table().play(*SUPPLIES)
    assert table.change("buy ads") == {"money": -1, "ads": 2}
    table.refuses("buy ads", "GC-11.5", "once per action")
    assert table.change("buy resources", "gain 1 food 1 fuel") == {
        "money": -1,
        "food": 1,
        "fuel": 1,
    }
    assert table.prompt == "action"


@pytest.mark.rule("GC-6.5", "GC-X9")
@pytest.mark.parametrize(
    ("last", "change"), [("buy ads", {"money": -4, "ads": 4}), ("done", {"money": -2})]
)
def test_supplies_may_be_bought_with_both_actions(last, change):
    table = Table().give(money=4, stock=[0, 0, 0]).play(*SUPPLIES)
    assert (
        table.change(
            "buy resources",
            "gain 2 food",
            last,
            "act purchase-supplies",
            "buy resources",
            "gain 2 fuel",
            last,
        )
        == {"food": 2, "fuel": 2} | change
    )


@pytest.mark.rule("GC-12.1")
def test_up_to_three_resources_come_free_from_the_silo():
    table = (
        Table()
        .give(stock=[0, 0, 0])
        .play("place worker L4", "act gain-resources")
        .refuses("draw 2 food 2 fuel", "GC-12.3", "up to 3")
    )
    assert table.change("draw 2 food 1 fuel") == {"food": 2, "fuel": 1}
    assert (silo(table), table.prompt) == ([0, 2, 1], "action")


@pytest.mark.rule("GC-2.11", "GC-12.2", "GC-12.3")
def test_the_silo_gives_only_what_it_holds_and_what_fits_and_fewer_is_allowed():
    table = Table().give(stock=[0, 2, 0])
    table.state.silo[0] = 0
    assert table.play("place worker L4", "act gain-resources").offered("draw") == {
        "1 fuel",
        "2 fuel",
    }


@pytest.mark.rule("GC-2.11", "GC-13.1", "GC-13.2", "GC-13.3")
@pytest.mark.parametrize("level", [0, 2, 4])
def test_refilling_costs_a_card_and_pays_money_by_distance_and_one_reputation(level):
    table = Table().hand("marketing-blitz")
    table.state.silo[2] = level
    assert table.change("place worker L4", "act refill-silo", "restock fuel marketing-blitz") == {
        "money": 5 - level,
        "reputation": 1,
    }
    assert (silo(table), table.view(0)["hand"], table.view()["discards"]) == (
        [2, 2, 5],
        [],
        ["marketing-blitz"],
    )


@pytest.mark.rule("GC-13.1")
def test_refilling_needs_a_card():
    Table().play("place worker L4").refuses("act refill-silo", "GC-13.1", "no agenda card")


@pytest.mark.rule("GC-13.3", "GC-13.4")
@pytest.mark.parametrize("levels", [[5, 2, 2], [5, 5, 5]])
def test_a_full_tank_may_be_refilled_for_the_reputation_alone(levels):
    table = Table().hand("connections")
    table.state.silo = list(levels)
    assert table.begin("refill-silo").change("restock food connections") == {"reputation": 1}
    assert silo(table) == levels


def test_an_older_game_refuses_a_full_tank():
    table = Table(corrections=()).hand("connections")
    table.state.silo[0] = 5
    table.begin("refill-silo").refuses("restock food connections", "GC-13.4", "full")
