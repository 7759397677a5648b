"""Scheduling and advertising (GC-16)."""

import pytest

from spaceport.games.cruise.components.basics import NONE
from support.cruise.table import Table

SCHEDULE = ("place worker L5", "act schedule-cruise")
ADVERTISE = ("place worker L5", "act advertise")


@pytest.mark.rule("GC-16.1", "GC-16.11")
def test_any_cruise_without_a_consultant_may_be_scheduled_with_nothing_in_hand():
    table = (
        Table()
        .give(money=0, ads=0, stock=[0, 0, 0])
        .schedule("slot2", seat=1)
        .tickets("slot3", "AA")
        .play(*SCHEDULE)
    )
    table.refuses("schedule slot2", "GC-16.1", "Somebody else")
    assert table.offered("schedule") == {"slot1", "slot3", "slot4", "slot5"}
    assert [slot["consultant"] for slot in table.play("schedule slot3").view()["cruises"]] == [
        None,
        1,
        0,
        None,
        None,
    ]


@pytest.mark.rule("GC-16.2", "GC-16.6", "GC-16.7")
@pytest.mark.parametrize(
    ("token", "more", "gain"),
    [
        ("brown-money", [], {"money": 1}),
        ("brown-ads", [], {"ads": 1}),
        ("brown-vp", [], {"vp": 1}),
        ("brown-resources", ["gain 1 oxygen"], {"oxygen": 1}),
        ("gray-money", [], {"money": 4}),
        ("gray-ads", [], {"ads": 4}),
        ("gray-resources", ["gain 1 food 1 oxygen 2 fuel"], {"food": 1, "oxygen": 1, "fuel": 2}),
    ],
)
def test_scheduling_flips_one_token_for_its_bonus(token, more, gain):
    table = Table().give(stock=[0, 0, 0])
    assert table.change(*SCHEDULE, "schedule slot1", f"flip {token}", *more) == gain
    assert {
        each["id"]: each["state"] for each in table.player()["tower"] if each["state"] != "ready"
    } == {token: "flipped"}
    assert table.prompt == "action"


@pytest.mark.rule("GC-16.2")
def test_a_token_that_has_left_cannot_be_flipped():
    Table().tokens_gone("gray-ads").play(*SCHEDULE, "schedule slot1").refuses(
        "flip gray-ads", "GC-16.2", "not ready"
    )


@pytest.mark.rule("GC-16.3", "GC-16.4")
def test_a_schedule_stands_in_this_turn_and_later_ones():
    table = Table().develop(0, "E45").play(*SCHEDULE, "schedule slot1", "flip brown-vp")
    table.refuses("act schedule-cruise", "GC-16.4", "until you launch").play(
        "done", "end"
    ).pass_turns(2)
    table.play("meeting", "fund money").refuses("act schedule-cruise", "GC-16.4")
    assert table.view()["cruises"][0]["consultant"] == 0


@pytest.mark.rule("GC-16.5")
def test_a_player_may_schedule_again_while_the_ship_is_in_space():
    table = (
        Table()
        .ready_to_launch(tickets="F")
        .play("launch ship1 worker", "board family ticket", "pay 2 food 2 oxygen 2 fuel", "end")
    )
    table.pass_turns(2).play("advance ship1", *SCHEDULE, "schedule slot2")
    assert table.view()["cruises"][1]["consultant"] == 0


@pytest.mark.rule("GC-16.7", "GC-16.8")
@pytest.mark.parametrize(("built", "cost"), [(0, 1), (1, 2), (2, 3)])
def test_the_gray_development_costs_four_less_and_no_action(built, cost):
    table = (
        Table().give(built=[built, 0, 0]).play(*SCHEDULE, "schedule slot1", "flip gray-development")
    )
    assert table.change("develop food T1", f"pay {cost} money") == {"money": -cost, "reputation": 1}
    assert (table.developments(), table.view()["turn"]["actions_left"]) == ({"T1": [0]}, 1)


@pytest.mark.rule("GC-16.9")
@pytest.mark.parametrize(
    ("goods", "moves"),
    [
        ({}, ["flip gray-development", "done"]),
        ({"built": [3, 3, 3]}, ["flip gray-development"]),
        ({"stock": [2, 2, 2]}, ["flip gray-resources"]),
    ],
)
def test_a_token_may_be_flipped_for_a_bonus_that_is_lost(goods, moves):
    table = Table().give(**goods)
    assert table.change(*SCHEDULE, "schedule slot1", *moves) == {}
    assert table.prompt == "action"


@pytest.mark.rule("GC-16.10")
def test_an_empty_tower_stops_neither_scheduling_nor_launching():
    table = (
        Table()
        .give(tower=(), stock=[2, 2, 2])
        .ship("distillery", "sun-deck")
        .play(*SCHEDULE, "schedule slot1", "done", "end")
        .pass_turns(2)
    )
    table.play("launch ship1 worker", "board family front", "pay 2 food 2 oxygen 2 fuel")
    assert table.player()["ships"][0]["flight"]["token"] is None


@pytest.mark.rule("GC-2.12", "GC-16.12")
def test_tickets_are_sold_for_one_cruise_that_has_room_and_is_no_rivals():
    table = (
        Table()
        .give(ads=9)
        .schedule("slot1")
        .schedule("slot2", seat=1)
        .tickets("slot3", "AA")
        .play(*ADVERTISE)
    )
    table.refuses("sell slot2 family front", "GC-16.12", "rival").refuses(
        "sell slot3 family front", "GC-16.12", "no empty ticket space"
    )
    assert {move.split()[0] for move in table.offered("sell")} == {"slot1", "slot4", "slot5"}
    table.play("sell slot1 family front").refuses(
        "sell slot4 relaxing front", "GC-16.12", "one cruise"
    )


@pytest.mark.rule("GC-16.13")
@pytest.mark.parametrize(("sold", "sales"), [("", ["family", "relaxing"]), ("A", ["family"])])
def test_one_guest_may_be_sold_to_for_each_empty_ticket_space(sold, sales):
    table = (
        Table()
        .give(ads=9)
        .tickets("slot1", sold)
        .play(*ADVERTISE, *(f"sell slot1 {guest} front" for guest in sales))
    )
    assert (table.prompt, len(table.view()["cruises"][0]["tickets"])) == ("action", 2)


@pytest.mark.rule("GC-2.13", "GC-16.14", "GC-16.20")
@pytest.mark.parametrize(
    ("section", "ads", "queue"),
    [
        ("front", 1, ["RF", "ARF", "ARF"]),
        ("middle", 2, ["ARF", "RF", "ARF"]),
        ("back", 3, ["ARF", "ARF", "RF"]),
    ],
)
def test_a_guest_costs_ads_by_its_section_and_the_queue_stays_put(section, ads, queue):
    table = Table().give(ads=9)
    assert table.change(*ADVERTISE, f"sell slot1 adventurous {section}", "done") == {
        "ads": -ads,
        "money": 1,
    }
    assert table.queued() == queue


@pytest.mark.rule("GC-16.15", "GC-16.22")
def test_the_supply_sells_for_four_ads_only_a_type_that_is_not_queued():
    table = (
        Table()
        .give(ads=9)
        .queue(back="F")
        .play(*ADVERTISE)
        .refuses("sell slot1 family supply", "GC-16.15", "waiting in the queue")
    )
    assert table.change("sell slot1 adventurous supply") == {"ads": -4, "money": 1}


@pytest.mark.rule("GC-16.16", "GC-16.17", "GC-X17")
def test_a_ticket_pays_per_destination_and_a_reputation_for_a_match():
    assert Table().schedule().change(*ADVERTISE, "sell slot1 relaxing front") == {
        "ads": -1,
        "money": 1,
        "reputation": 1,
    }


@pytest.mark.rule("GC-16.16", "GC-16.17", "GC-X18")
def test_two_tickets_with_one_match():
    table = Table().schedule()
    table.state.cruises[0] = 17
    assert table.change(*ADVERTISE, "sell slot1 family front", "sell slot1 adventurous front") == {
        "ads": -2,
        "money": 4,
        "reputation": 1,
    }


@pytest.mark.rule("GC-16.18")
def test_the_first_guests_reputation_can_pay_for_the_second():
    table = (
        Table()
        .give(ads=1, reputation=3)
        .play(*ADVERTISE, "sell slot1 relaxing front", "sell slot1 family front", "cash-in 3 ads")
    )
    assert table.view()["cruises"][0]["tickets"] == ["relaxing", "family"]


@pytest.mark.rule("GC-16.19", "GC-X19")
def test_tickets_for_an_unscheduled_cruise_pay_and_bind_nobody():
    table = Table()
    assert table.change(*ADVERTISE, "sell slot5 family front", "sell slot5 relaxing front") == {
        "ads": -2,
        "money": 6,
        "reputation": 2,
    }
    table.play("done", "end", "place worker L5", "fund vp", "act schedule-cruise", "schedule slot5")
    slot = table.view()["cruises"][4]
    assert (slot["consultant"], slot["tickets"]) == (1, ["family", "relaxing"])


@pytest.mark.rule("GC-16.21")
def test_a_type_that_has_run_out_cannot_be_bought():
    table = Table().give(ads=9).queue(front="R")
    table.state.guests[3] = (0, 0)
    assert {move for move in table.play(*ADVERTISE).offered("sell") if "slot1" in move} == {
        "slot1 relaxing front",
        "slot1 adventurous supply",
    }


@pytest.mark.rule("GC-6.20", "GC-16.1")
def test_scheduling_is_not_offered_when_every_cruise_left_has_a_consultant():
    table = Table().schedule("slot1", seat=1)
    table.state.cruises[1:] = [NONE] * 4
    assert "act schedule-cruise" not in table.play("place worker L5").moves
