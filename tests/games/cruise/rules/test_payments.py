"""Payments and offers at this table (GC-31)."""

import pytest

from spaceport import IllegalMove
from support.cruise.table import Table

DEVELOP = ("place worker L1", "act build-development")
THRIFTY, LONG_REACH = 2, 3
RING = ("E12", "E23", "E34", "E45", "E56", "E61")


def test_in_an_older_game_only_moves_that_raise_goods_interrupt_a_payment():
    table = (
        Table(corrections=())
        .give(reputation=2)
        .develop(1, "T1")
        .hand("collaboration", "marketing-blitz", "strategic-relationship")
    )
    table.play(*DEVELOP, "develop fuel E12")
    for move in ("reset", "rent T1", "play collaboration"):
        table.refuses(move, "GC-31.2", "Finish the payment")
    table.play(
        "spend collaboration",
        "cash-in 1 money",
        "play marketing-blitz",
        "play strategic-relationship",
        "trade",
        "pay 3 money 2 fuel",
    )
    assert table.developments()["E12"] == [0]


@pytest.mark.rule("GC-31.2")
def test_paying_for_a_launch_allows_every_free_move():
    table = (
        Table()
        .ready_to_launch(tickets="R")
        .develop(1, "T1")
        .play("launch ship1 worker", "board relaxing ticket")
    )
    assert table.play("reset", "scrap casino", "done", "rent T1").offered("pay") == {
        "2 food 2 oxygen 1 fuel"
    }


@pytest.mark.rule("GC-1.11")
def test_a_payment_is_exact_and_cannot_be_made_impossible():
    table = Table().give(money=3, reputation=2).play(*DEVELOP, "develop fuel E12")
    table.refuses("pay 3 money 1 fuel", "GC-1.11", "exactly").refuses(
        "pay 4 money 1 fuel", "GC-1.11", "do not hold"
    )
    table.play("cash-in 0 resources").refuses(
        "gain 1 food", "GC-1.11", "could not complete the payment"
    )
    assert table.play("gain 1 fuel").offered("pay") == {"3 money 2 fuel"}


@pytest.mark.rule("GC-31.3")
def test_a_fee_of_nothing_stays_paid_when_reputation_falls():
    table = (
        Table()
        .give(reputation=15)
        .develop(1, "E23", "T2")
        .blueprints("spacewalk")
        .play("cash-in 0 ads")
    )
    assert table.change("place worker L2", "act build-segments", "build spacewalk ship1") == {
        "money": -2
    }


@pytest.mark.rule("GC-31.4")
def test_cashing_in_for_a_fee_pays_the_rate_after_the_cash_in():
    table = (
        Table()
        .give(money=0, reputation=7)
        .develop(1, "E12")
        .play("place worker L1", "act acquire-blueprints")
    )
    table.refuses("cash-in 4 money", "GC-1.11").play("cash-in 1 money")
    assert ([table.goods(seat)["money"] for seat in range(2)], table.prompt) == (
        [0, 12],
        "blueprints",
    )


@pytest.mark.rule("GC-31.5")
def test_a_chosen_action_must_be_carried_out():
    Table().play("place worker L2", "act acquire-blueprints").refuses(
        "done", "GC-6.20", "carry it out"
    )


@pytest.mark.rule("GC-31.5")
def test_an_action_made_impossible_ends_and_still_counts():
    table = (
        Table()
        .hand("overtime")
        .play("place worker L4", "act refill-silo", "spend overtime", "done")
    )
    assert (table.prompt, table.view()["turn"]["actions_left"]) == ("action", 1)


@pytest.mark.rule("GC-31.6")
def test_a_thrifty_expert_lowers_a_developments_mixed_cost():
    table = (
        Table(expert_tile=THRIFTY)
        .expert()
        .play("place expert L1", "act build-development", "develop food E12")
    )
    assert table.offered("pay") == {"4 money", "3 money 1 food"}


@pytest.mark.rule("GC-31.6")
def test_thrift_reaches_the_gray_tokens_development_and_a_new_ships_segments():
    table = (
        Table(expert_tile=THRIFTY)
        .expert()
        .play("place expert L5", "act schedule-cruise", "schedule slot1", "flip gray-development")
    )
    assert table.change("develop food E12") == {"reputation": 1}
    table = (
        Table(expert_tile=THRIFTY).expert().hand("immediate-installation").blueprints("spacewalk")
    )
    table.state.engine_bays[0] = 12
    table.play("place expert L3", "act acquire-ship", "play immediate-installation", "acquire bay1")
    assert table.change("build spacewalk ship2") == {"money": -2}


@pytest.mark.rule("GC-31.7")
@pytest.mark.parametrize(
    ("own", "before", "money"),
    [
        ((), (), [4, 16, 10]),
        (("E61",), (), [6, 10, 14]),
        ((), ("rent E61", "rent E56", "rent E45"), [4, 10, 16]),
    ],
)
def test_long_reach_goes_the_cheaper_way_or_clockwise_or_the_way_already_paid(own, before, money):
    table = (
        Table(expert_tile=LONG_REACH)
        .expert()
        .develop(1, *RING[:3])
        .develop(2, *RING[3:])
        .develop(0, *own)
    )
    table.play("place expert L1", *before, "act gain-resources")
    assert [table.goods(seat)["money"] for seat in range(3)] == money


@pytest.mark.rule("GC-31.8")
def test_a_lent_technology_serves_the_next_thing_that_it_would_change():
    table = (
        Table()
        .hand("collaboration")
        .play("play collaboration", "use T3", "place worker L5", "act advertise")
    )
    assert table.change("sell slot1 family middle") == {"ads": -1, "money": 1}
    assert table.change("sell slot1 family front") == {"ads": -1, "money": 1}


@pytest.mark.rule("GC-31.8")
def test_a_family_vacation_covers_the_next_three_excursions():
    table = (
        Table()
        .give(ads=9)
        .hand("family-vacation")
        .ship("sun-deck", "wave-pool")
        .in_space(2, "AAAAA")
        .play("advance ship1")
    )
    assert table.change("tour adventurous")["ads"] == -2
    assert table.change("play family-vacation", *["tour adventurous"] * 3) == {"vp": 9}
    assert table.change("tour adventurous")["ads"] == -2


@pytest.mark.rule("GC-31.9")
def test_a_gain_takes_as_many_resources_as_fit():
    table = (
        Table()
        .play("place worker L2", "act purchase-supplies", "buy resources")
        .refuses("gain 1 food", "GC-11.2", "as many")
    )
    assert table.offered("gain") == {"1 food 1 oxygen", "1 food 1 fuel", "1 oxygen 1 fuel"}


@pytest.mark.rule("GC-30.21", "GC-30.31", "GC-X33")
def test_a_bought_cards_slot_stays_empty():
    table = (
        Table(technologies=(5, 2, 3, 4))
        .develop(0, "T1")
        .upgrade("F2")
        .give(food=0)
        .hand("overtime")
    )
    assert table.change("spend overtime") == {"food": 2}
    table.play("pick pivot", "pay 2 food", "spend pivot")
    assert (table.view()["agendas"][0], table.offered("pick")) == (
        None,
        {"windfall", "angel-investor", "cargo-hold"},
    )


@pytest.mark.rule("GC-6.20", "GC-31.5")
@pytest.mark.parametrize(
    ("action", "money"),
    [
        *[("build-development", 4), ("hire-expert", 12), ("purchase-supplies", 1)],
        *[("acquire-blueprints", 0), ("build-segments", 1), ("acquire-ship", 0)],
        *[("gain-resources", 0), ("refill-silo", 0), ("schedule-cruise", 0), ("advertise", 0)],
        *[("draw-agendas", 0), ("refill-agendas", 0)],
    ],
)
def test_an_action_is_offered_and_binding_with_just_the_money_that_it_needs(action, money):
    def table(money):
        card = ["overtime"] * (action == "refill-silo")
        return Table().give(money=money, ads=1, vp=0).blueprints("wave-pool").hand(*card)

    table(money).begin(action).refuses("done", "GC-6.20")
    if money:
        with pytest.raises(IllegalMove):
            table(money - 1).begin(action)
