"""Reputation and cashing in (GC-25)."""

import pytest

from support.cruise.table import Table

ICONS = {
    "resources": (1, 3, 6, 8, 11, 13, 16, 18),
    "money": (2, 5, 10, 12, 15),
    "ads": (4, 7, 9, 14, 17),
}
RESET = ("reset", "scrap casino", "done")


@pytest.mark.rule("GC-25.1", "GC-25.2")
@pytest.mark.parametrize(
    ("before", "gain"), [(16, {"reputation": 2}), (17, {"reputation": 1, "vp": 1}), (18, {"vp": 2})]
)
def test_each_point_beyond_eighteen_is_a_vp(before, gain):
    table = (
        Table()
        .give(reputation=before)
        .hand("commissions-fees", "overtime")
        .play("place worker L4", "act refill-silo")
    )
    assert table.change("play commissions-fees", "restock food overtime") == {"money": 6} | gain


@pytest.mark.rule("GC-25.3")
def test_a_point_lost_at_zero_costs_a_vp():
    assert Table().change(*RESET) == {"vp": -1}


@pytest.mark.rule("GC-25.4")
def test_with_neither_reputation_nor_vp_nothing_that_loses_reputation_is_allowed():
    table = Table().give(vp=0).discard_pile("overtime")
    table.refuses("reset", "GC-25.5", "1 reputation").play(
        "place worker L6", "act draw-agendas"
    ).refuses("pick overtime", "GC-25.5")
    table = Table().give(vp=0).blueprints("wave-pool").play("place worker L3", "act build-segments")
    assert table.offered("build") == {"wave-pool ship1"}


@pytest.mark.rule("GC-2.16", "GC-25.6")
@pytest.mark.parametrize("step", range(1, 19))
def test_each_step_of_the_track_has_one_icon(step):
    (kind,) = (kind for kind, steps in ICONS.items() if step in steps)
    offered = Table().give(reputation=step).offered("cash-in")
    assert {move for move in offered if move.split()[0] == str(step - 1)} == {f"{step - 1} {kind}"}


@pytest.mark.rule("GC-25.6")
@pytest.mark.parametrize(
    ("moves", "gain"),
    [
        (["cash-in 3 money"], {"money": 4}),
        (["cash-in 3 ads"], {"ads": 5}),
        (
            ["cash-in 3 resources", "gain 2 food 2 oxygen 2 fuel"],
            {"food": 2, "oxygen": 2, "fuel": 2},
        ),
    ],
)
def test_cashing_in_pays_one_kind_for_each_of_its_icons_crossed(moves, gain):
    table = Table().give(reputation=18, built=[3, 3, 3])
    assert table.change(*moves) == {"reputation": -15} | gain


@pytest.mark.rule("GC-25.7")
def test_a_player_cashes_in_once_per_turn():
    table = (
        Table()
        .give(reputation=10)
        .play("cash-in 9 money", "place worker L1")
        .refuses("cash-in 8 ads", "GC-25.7", "once")
    )
    table.play("done", "end").pass_turns(2)
    assert table.change("cash-in 8 ads") == {"reputation": -1, "ads": 1}


@pytest.mark.rule("GC-25.7")
def test_a_cash_in_may_come_in_the_middle_of_a_payment():
    table = (
        Table()
        .give(money=10, reputation=5)
        .play("place worker L1", "act hire-expert", "hire tower")
    )
    assert table.moves == ["cash-in 1 money", "cash-in 0 money"]
    assert table.change("cash-in 1 money", "fund vp") == {"money": -10, "reputation": -4, "vp": 1}


@pytest.mark.rule("GC-25.6", "GC-25.8", "GC-X28")
def test_cashing_in_covers_a_launch_that_is_short_of_two_resources():
    table = (
        Table()
        .ready_to_launch(tickets="R")
        .give(stock=[1, 2, 1], reputation=8)
        .play("launch ship1 worker", "board relaxing ticket")
    )
    assert table.change("cash-in 5 resources", "gain 1 food 1 fuel") == {
        "reputation": -3,
        "food": 1,
        "fuel": 1,
    }
    assert table.play("pay 2 food 2 oxygen 2 fuel").prompt == "end-turn"


@pytest.mark.rule("GC-25.8")
def test_resources_need_room_unless_they_are_spent_at_once():
    table = Table().give(stock=[2, 2, 2], reputation=3)
    assert table.change("cash-in 0 resources") == {"reputation": -3}
    table = (
        Table()
        .give(stock=[2, 2, 2], reputation=3, money=1)
        .play("place worker L1", "act build-development", "develop fuel E12")
    )
    assert table.play("cash-in 0 resources", "pay 1 money 4 fuel").developments() == {"E12": [0]}


@pytest.mark.rule("GC-25.9")
def test_other_losses_pay_no_icon_and_leave_the_cash_in():
    table = Table().give(reputation=5)
    assert table.change(*RESET) == {"reputation": -1}
    assert table.change("cash-in 3 ads") == {"reputation": -1, "ads": 1}


@pytest.mark.rule("GC-25.10")
def test_a_cash_in_must_cross_an_icon_of_its_kind_and_cannot_use_vp():
    assert Table().give(vp=20).offered("cash-in") == set()
    table = Table().give(reputation=3).refuses("cash-in 0 ads", "GC-25.10", "at least one icon")
    assert table.offered("cash-in") == {
        "2 resources",
        "1 resources",
        "0 resources",
        "1 money",
        "0 money",
    }


@pytest.mark.rule("GC-30.16", "GC-30.30", "GC-X32")
def test_reputation_rewards_pay_again_after_a_cash_in_and_a_trade():
    table = (
        Table().upgrade("F1").give(reputation=5).queue(front="RR").hand("strategic-relationship")
    )
    assert table.change("cash-in 1 money") == {"reputation": -4, "money": 2}
    assert table.change("play strategic-relationship", "trade") == {"reputation": -1, "money": 3}
    sale, fares = "sell slot1 relaxing front", 2
    assert table.change("place worker L5", "act advertise", sale, "gain 1 food", sale) == {
        "ads": -2,
        "reputation": 2,
        "food": 1,
        "money": fares + 1,
    }
    table.refuses("cash-in 0 money", "GC-25.7")
