"""Cards, resets and the cash-in in the middle of something else (GC-5.7, GC-31.2)."""

import pytest

from support.cruise.table import Table

RESET = ("reset", "scrap casino", "done")


def choosing_resources(table):
    return table.begin("purchase-supplies").play("buy resources")


def paying(table):
    return table.begin("build-development").play("develop fuel E12")


def ordering_discards(table):
    return table.begin("refill-agendas").play("refill")


def lending(table):
    return table.hand("collaboration").play("play collaboration")


def short_for_a_segment(*cards):
    """The Tea Room in the offer is chosen, and its money is still to be cashed in."""
    table = Table().give(money=0, reputation=18).hand(*cards)
    table.ship("distillery", "yoga-studio").ship("wave-pool", index=1, launches=1)
    return table.begin("build-segments").play("build tea-room ship1")


@pytest.mark.rule("GC-5.6", "GC-5.7", "GC-25.7", "GC-31.2")
@pytest.mark.parametrize("begin", [choosing_resources, paying, ordering_discards, lending])
def test_free_moves_fit_into_an_effect_or_a_payment(begin):
    table = Table().give(reputation=5, built=[0, 1, 0]).hand("marketing-blitz", "hiring-bonus")
    prompt = begin(table).prompt
    moves = ("cash-in 1 money", "play marketing-blitz", "spend hiring-bonus", *RESET)
    assert table.change(*moves) == {"reputation": -5, "money": 2, "ads": 3, "oxygen": 1}
    assert table.prompt == prompt


@pytest.mark.rule("GC-5.7")
def test_all_but_another_reset_fit_into_a_reset():
    table = Table().give(reputation=3).hand("marketing-blitz").play("reset", "scrap casino")
    table.refuses("reset", "GC-5.7", "already")
    assert table.change("play marketing-blitz", "cash-in 1 money", "done") == {
        "ads": 3,
        "money": 1,
        "reputation": -1,
    }
    assert None not in table.view()["offer"]


@pytest.mark.rule("GC-5.7", "GC-5.9")
def test_no_free_move_follows_the_hand_limits():
    six = ("distillery", "yoga-studio", "wave-pool", "karaoke", "dining-deck", "sun-deck")
    table = Table().blueprints(*six).hand("marketing-blitz").play("place worker L1", "done", "end")
    table.refuses("play marketing-blitz", "GC-5.9", "hand limits")


@pytest.mark.rule("GC-5.7", "GC-30.15")
def test_cards_turned_up_during_a_refill_lose_none_of_the_old_display():
    table = Table().hand("critical-thinker")
    old = table.view()["agendas"]
    ordering_discards(table).play("play critical-thinker")
    assert (table.view()["discards"], len(table.view()["aside"])) == (old, 4)


@pytest.mark.rule("GC-31.2")
def test_a_fee_waits_for_the_payment():
    paying(Table().develop(1, "T1")).refuses("rent T1", "GC-31.2", "Finish the payment")


@pytest.mark.rule("GC-31.2")
def test_a_reset_keeps_the_blueprint_that_is_being_paid_for():
    table = short_for_a_segment().play("reset").refuses("scrap tea-room", "GC-31.2")
    table.play("scrap casino", "done", "cash-in 1 money")
    assert table.segments()[0] == ["distillery", "yoga-studio", "tea-room"]


@pytest.mark.rule("GC-8.9", "GC-31.2")
def test_no_reset_begins_when_that_blueprint_is_the_only_one():
    table = short_for_a_segment()
    table.state.offer[1:] = [-1] * 4
    table.refuses("reset", "GC-31.2")


@pytest.mark.rule("GC-30.6", "GC-31.2")
def test_a_moved_segment_cannot_take_the_room_of_one_that_is_being_paid_for():
    short_for_a_segment("recycled-segment").refuses("play recycled-segment", "GC-30.6")


@pytest.mark.rule("GC-31.2")
def test_a_card_that_is_being_paid_for_cannot_be_spent():
    table = Table().ready_to_launch(tickets="R").give(money=2, reputation=2)
    table.hand("board-game-cruise").play("launch ship1 worker", "play board-game-cruise")
    table.refuses("spend board-game-cruise", "GC-31.2")


@pytest.mark.rule("GC-30.21", "GC-31.2")
def test_a_card_that_is_being_bought_cannot_be_taken_meanwhile():
    table = Table(technologies=(5, 2, 3, 4)).develop(0, "T1").hand("benefactor", "rapid-assembly")
    table.state.engine_bays[0] = 7  # An ad and a card.
    table.play("spend benefactor", "pick pivot", "play rapid-assembly", "acquire bay1")
    table.refuses("pick pivot", "GC-31.2").play("pick windfall", "pay 2 fuel")
    assert set(table.view(0)["hand"]) == {"pivot", "windfall"}


@pytest.mark.rule("GC-30.9", "GC-31.2")
def test_a_technology_lent_during_a_payment_lowers_it():
    table = Table().give(ads=0, reputation=4).hand("collaboration").begin("advertise")
    table.play("sell slot1 family front", "play collaboration", "use T3")
    assert table.view()["cruises"][0]["tickets"] == ["family"]
    assert (table.goods()["ads"], table.goods()["reputation"]) == (0, 4)
