"""Developments, technologies and experts (GC-14, GC-15)."""

import pytest

from support.cruise.table import NEUTRAL, NPC, Table

DEVELOP = ("place worker L1", "act build-development")
HIRE = ("place worker L1", "act hire-expert")
GRAY = ("gray-ads", "gray-resources", "gray-development", "gray-money")


@pytest.mark.rule("GC-14.1", "GC-14.2", "GC-14.5")
@pytest.mark.parametrize(("built", "cost"), [(0, 5), (1, 6), (2, 7)])
def test_a_rows_leftmost_development_costs_five_six_or_seven(built, cost):
    table = Table().give(built=[0, 0, built], fuel=0).play(*DEVELOP, "develop fuel T4")
    assert (table.offered("pay"), table.developments()) == ({f"{cost} money"}, {})
    table.play(f"pay {cost} money")
    assert table.player()["storage"][2] == {
        "resource": "fuel",
        "amount": 0,
        "limit": 3 + built,
        "built": built + 1,
    }


@pytest.mark.rule("GC-2.18", "GC-14.1")
def test_a_row_has_three_developments():
    Table().give(built=[3, 0, 0]).play(*DEVELOP).refuses(
        "develop food E12", "GC-14.1", "no development left"
    )


@pytest.mark.rule("GC-14.3", "GC-X10")
def test_a_development_is_paid_in_money_and_its_rows_resource():
    table = Table().give(built=[1, 0, 0], food=2).play(*DEVELOP, "develop food E12")
    assert table.offered("pay") == {"6 money", "5 money 1 food", "4 money 2 food"}
    assert table.change("pay 4 money 2 food") == {"money": -4, "food": -2, "reputation": 1}


@pytest.mark.rule("GC-14.4")
def test_a_development_may_be_paid_without_money():
    table = (
        Table()
        .give(money=0, food=2)
        .hand("connections", "overtime", "helping-hand")
        .play(*DEVELOP, "develop food E12")
    )
    table.play("spend connections", "spend overtime", "spend helping-hand", "pay 5 food")
    assert table.developments() == {"E12": [0]}


@pytest.mark.rule("GC-14.6")
def test_a_development_goes_in_any_area_without_one_of_ones_own():
    table = (
        Table()
        .develop(0, "E12", "T1")
        .develop(1, "E34")
        .play(*DEVELOP)
        .refuses("develop food T1", "GC-14.6", "there already")
    )
    assert {move.split()[1] for move in table.offered("develop")} == {
        "E23",
        "E34",
        "E45",
        "E56",
        "E61",
        "T2",
        "T3",
        "T4",
    }


@pytest.mark.rule("GC-2.5", "GC-14.7")
@pytest.mark.parametrize("area", ["E34", "T3"])
def test_the_first_development_in_an_area_earns_a_reputation(area):
    assert Table().change(*DEVELOP, f"develop food {area}", "pay 5 money") == {
        "money": -5,
        "reputation": 1,
    }


@pytest.mark.rule("GC-2.5", "GC-2.6", "GC-14.7", "GC-14.13", "GC-29.16")
@pytest.mark.parametrize("owners", [[1], [NEUTRAL], [NPC], [NEUTRAL, 1, 2, 3]])
def test_a_later_development_earns_nothing_pays_no_fee_and_always_fits(owners):
    table = Table(4)
    for owner in owners:
        table.develop(owner, "E34")
    assert table.change(*DEVELOP, "develop food E34", "pay 5 money") == {"money": -5}
    assert table.developments() == {"E34": [*owners, 0]}


@pytest.mark.rule("GC-14.8")
def test_a_technology_that_nobody_has_invented_cannot_be_used():
    table = (
        Table()
        .give(reputation=15)
        .blueprints("spacewalk")
        .refuses("rent T2", "GC-14.8", "invented")
    )
    assert table.change("place worker L3", "act build-segments", "build spacewalk ship1") == {
        "money": -3
    }


@pytest.mark.rule("GC-14.9")
def test_a_technology_built_under_is_free_for_the_rest_of_the_game():
    table = (
        Table()
        .blueprints("spacewalk")
        .play(*DEVELOP, "develop food T2", "pay 5 money", "done", "end")
        .pass_turns(2)
    )
    assert table.change("place worker L3", "act build-segments", "build spacewalk ship1") == {
        "money": -2
    }


@pytest.mark.rule("GC-14.10", "GC-X11")
@pytest.mark.parametrize(
    ("reputation", "moves", "fee"), [(0, ["rent T1"], 2), (7, ["rent T1"], 1), (15, [], 0)]
)
def test_borrowing_the_space_elevator_pays_its_inventor(reputation, moves, fee):
    table = Table().ready_to_launch(tickets="R").give(reputation=reputation).develop(1, "T1")
    table.play(*moves, "launch ship1 worker", "board relaxing ticket", "pay 2 food 2 oxygen 1 fuel")
    assert [table.goods(seat)["money"] for seat in range(3)] == [10 - fee, 10 + fee, 10]


@pytest.mark.rule("GC-6.16", "GC-14.10", "GC-14.11")
def test_borrowing_pays_for_every_development_and_the_bank_for_a_neutral_one():
    table = Table().develop(NEUTRAL, "T1").develop(1, "T1").develop(2, "T1").play("rent T1")
    assert [table.goods(seat)["money"] for seat in range(3)] == [4, 12, 12]


@pytest.mark.rule("GC-14.12")
def test_a_borrowed_technology_lasts_for_that_turn():
    table = (
        Table()
        .give(money=20)
        .develop(1, "T2")
        .blueprints("spacewalk", "starry-spa", "opera-house")
        .play("rent T2")
    )
    table.play("place worker L3", "act build-segments")
    assert table.change(
        "build spacewalk ship1", "done", "act build-segments", "build starry-spa ship1"
    ) == {"money": -4}
    table.develop(0, "E23").play("done", "end").pass_turns(2)
    assert table.change("place worker L2", "act build-segments", "build opera-house ship1") == {
        "money": -3
    }


@pytest.mark.rule("GC-15.1")
@pytest.mark.parametrize("order", [("tower", "development"), ("development", "tower")])
def test_each_expert_is_hired_once_in_either_order(order):
    first, second = order
    table = Table().give(money=40).play(*HIRE, f"hire {first}", "fund vp", "act hire-expert")
    table.refuses(f"hire {first}", "GC-15.1", "already").play(f"hire {second}", "fund vp")
    assert (table.player()["idle_experts"], table.goods()["money"]) == (2, 16)


@pytest.mark.rule("GC-15.2", "GC-15.4", "GC-X12")
@pytest.mark.parametrize(
    ("built", "cost"), [([0, 0, 3], 12), ([0, 1, 0], 10), ([3, 1, 0], 4), ([3, 3, 0], 0)]
)
def test_the_right_hand_expert_costs_two_per_food_and_oxygen_development_left(built, cost):
    assert (
        Table().give(money=12, built=built).play(*HIRE, "hire development").goods()["money"]
        == 12 - cost
    )


@pytest.mark.rule("GC-15.3", "GC-15.4", "GC-X13")
@pytest.mark.parametrize(("gone", "cost"), [(0, 12), (2, 6), (4, 0)])
def test_the_tower_expert_costs_three_per_gray_token_even_a_flipped_one(gone, cost):
    table = (
        Table().give(money=12).schedule(token="gray-money").tokens_gone("brown-vp", *GRAY[:gone])
    )
    assert table.play(*HIRE, "hire tower").goods()["money"] == 12 - cost


@pytest.mark.rule("GC-7.2", "GC-15.5")
def test_a_hired_expert_enters_the_break_room_with_a_bonus():
    table = Table().give(money=12)
    assert table.change(*HIRE, "hire tower", "fund ads") == {"money": -12, "ads": 1}
    assert table.player()["idle_experts"] == 1


@pytest.mark.rule("GC-15.6")
def test_the_hiring_bonus_cannot_pay_for_the_hire():
    Table().give(money=11).play("place worker L1").refuses("act hire-expert", "GC-1.11", "12 money")


@pytest.mark.rule("GC-15.7")
def test_a_bumped_expert_goes_home_like_a_normal_worker():
    table = Table(turn=1).worker(0, "L2", expert=True)
    assert table.change("place worker L2", "fund vp") == {"vp": 1}
    assert (table.player()["idle_workers"], table.player()["idle_experts"], table.seat) == (2, 1, 1)


@pytest.mark.rule("GC-15.8", "GC-15.9")
@pytest.mark.parametrize(
    ("tile", "kind", "location", "pickers"),
    [
        (1, "expert", "L2", [1, 0]),
        (1, "worker", "L2", [1]),
        (1, "expert", "L3", []),
        (2, "expert", "L2", [1]),
    ],
)
def test_the_introductory_expert_earns_a_bonus_too_when_it_bumps(tile, kind, location, pickers):
    table = Table(expert_tile=tile).expert().worker(1, "L2").play(f"place {kind} {location}")
    for seat in pickers:
        assert table.change("fund vp", seat=seat) == {"vp": 1}
    assert table.prompt == "action"


@pytest.mark.rule("GC-15.10")
def test_an_expert_earns_one_bonus_for_an_npc_worker_that_bumps_on():
    table = (
        Table(2)
        .expert()
        .worker(NPC, "L2")
        .worker(1, "L3")
        .play("place expert L2", "fund vp", "fund vp")
    )
    assert (table.game.scores, table.prompt) == ((6, 6), "action")


@pytest.mark.rule("GC-15.10")
def test_an_expert_that_bumps_its_own_side_earns_both_bonuses():
    table = Table().upgrade("F3").expert().worker(0, "L2")
    assert table.change("place expert L2", "fund vp", "fund vp") == {"vp": 2}
    assert table.prompt == "action"
