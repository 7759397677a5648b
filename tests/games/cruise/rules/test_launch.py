"""The countdown, the new cruise and the queue (GC-20, GC-21)."""

import pytest

from support.cruise.table import Table

LAUNCH = "launch ship1 worker"
ONE_GUEST = (LAUNCH, "board relaxing ticket", "pay 2 food 2 oxygen 2 fuel")


def ready(**how):
    return Table().ready_to_launch(**{"tickets": "R"} | how)


def flight(table):
    return table.player()["ships"][0]["flight"]


@pytest.mark.rule("GC-20.1")
def test_a_launch_needs_a_cruise_a_cabin_a_ship_on_earth_and_a_worker_at_home():
    Table().ship("distillery", "sun-deck").refuses(LAUNCH, "GC-20.1", "not scheduled")
    ready().ship("sun-deck").refuses(LAUNCH, "GC-20.1", "no cabin")
    ready().in_space(3, "F").play("advance ship1").refuses(LAUNCH, "GC-20.1", "in space")
    ready().worker(0, "L1").worker(0, "L2").refuses(LAUNCH, "GC-20.1", "break room")
    ready().refuses("launch ship1 expert", "GC-20.1", "No expert")


@pytest.mark.rule("GC-20.2", "GC-20.5")
@pytest.mark.parametrize("resource", ["food", "oxygen", "fuel"])
def test_a_launch_that_could_not_be_paid_for_does_not_start(resource):
    ready().give(**{resource: 1}).refuses(LAUNCH, "GC-20.5", f"1 {resource} short")


@pytest.mark.rule("GC-20.3", "GC-20.9")
@pytest.mark.parametrize(
    ("source", "ads"), [("front", 1), ("middle", 2), ("back", 3), ("supply", 4)]
)
def test_a_last_minute_guest_costs_ads_and_pays_nothing(source, ads):
    table = ready(tickets="").give(ads=4)
    if source == "supply":
        table.queue(front="A")
    assert table.change(LAUNCH, f"board relaxing {source}") == {"ads": -ads}
    assert flight(table)["guests"] == ["relaxing"]


@pytest.mark.rule("GC-16.22", "GC-20.9")
def test_the_supply_is_no_way_round_the_queue_at_a_launch_either():
    ready().give(ads=9).queue(back="F").play(LAUNCH).refuses("board family supply", "GC-16.15")


@pytest.mark.rule("GC-20.4")
def test_one_guest_must_board_and_further_cabins_may_stay_empty():
    table = (
        ready(cabins=2, tickets="").play(LAUNCH).refuses("done", "GC-20.4", "At least one guest")
    )
    table.play("board family front", "done", "pay 2 food 3 oxygen 2 fuel")
    assert flight(table)["guests"] == ["family"]


@pytest.mark.rule("GC-20.4", "GC-20.5")
def test_a_launch_needs_a_guest_that_can_be_paid_for():
    ready(tickets="").give(ads=0).refuses(LAUNCH, "GC-20.5", "ads")


@pytest.mark.rule("GC-15.7", "GC-20.6", "GC-20.21")
@pytest.mark.parametrize(("kind", "idle"), [("worker", (1, 1)), ("expert", (2, 0))])
def test_the_worker_becomes_the_pilot_and_the_first_stop_comes_next_turn(kind, idle):
    table = ready().expert().play(f"launch ship1 {kind}", *ONE_GUEST[1:])
    assert (table.player()["idle_workers"], table.player()["idle_experts"]) == idle
    assert (table.network(), table.prompt, flight(table)["expert"]) == (
        {},
        "end-turn",
        kind == "expert",
    )
    assert flight(table.play("end").pass_turns(2))["stop"] == -1
    assert flight(table.play("advance ship1"))["stop"] == 0


@pytest.mark.rule("GC-20.7")
def test_the_cruise_goes_to_the_chosen_ship_and_the_consultant_comes_back():
    table = ready().ship("sun-deck", "wave-pool", index=1).play("launch ship2 worker")
    assert [ship["flight"] and ship["flight"]["cruise"] for ship in table.player()["ships"]] == [
        None,
        "cruise-16",
    ]
    slot = table.view()["cruises"][0]
    assert (slot["cruise"], slot["consultant"]) == (None, None)


@pytest.mark.rule("GC-20.8")
def test_guests_with_tickets_board_for_free_one_to_a_cabin():
    table = ready(cabins=2, tickets="AF")
    assert table.change(LAUNCH, "board adventurous ticket", "board family ticket") == {}
    assert (table.prompt, table.view()["cruises"][0]["tickets"]) == ("fuel", [])
    ready(tickets="AF").play(LAUNCH, "board family ticket").refuses(
        "board adventurous ticket", "GC-20.8", "Every cabin"
    )


@pytest.mark.rule("GC-20.10", "GC-X20")
def test_pre_sold_and_last_minute_guests_mix():
    table = ready(cabins=2)
    assert table.change(LAUNCH, "board relaxing ticket", "board relaxing front") == {"ads": -1}
    assert flight(table)["guests"] == ["relaxing", "relaxing"]


@pytest.mark.rule("GC-20.11", "GC-X21")
def test_a_guest_without_a_cabin_costs_two_reputation_and_goes_to_the_back():
    table = ready(tickets="AF").give(reputation=5).queue()
    assert table.change(LAUNCH, "board family ticket", "done") == {"reputation": -2}
    assert table.queued() == ["", "", "A"]


@pytest.mark.rule("GC-20.10", "GC-20.11", "GC-20.12")
def test_both_tickets_may_be_passed_over_and_join_the_queue_after_the_sales():
    table = (
        ready(cabins=2, tickets="AF")
        .give(reputation=5, ads=9)
        .queue(front="R")
        .play(LAUNCH, "board relaxing front")
    )
    table.refusal("board family back")
    assert table.change("board family supply", "done") == {"ads": -4, "reputation": -4}
    assert table.queued() == ["", "", "AF"]


@pytest.mark.rule("GC-20.13")
def test_a_third_guest_is_a_last_minute_sale():
    table = (
        ready(cabins=2, tickets="AF")
        .upgrade("R1")
        .play(LAUNCH, "squeeze", "board adventurous ticket", "board family ticket")
    )
    assert not any("ticket" in move for move in table.offered("board"))
    assert table.change("board family front") == {"ads": -1}
    assert len(flight(table)["guests"]) == 3


@pytest.mark.rule("GC-20.6", "GC-20.14")
def test_the_cube_goes_on_the_track_after_boarding_and_before_the_payment():
    table = ready()
    assert table.play(LAUNCH).cubes() == [[], [], []]
    assert (table.play("board relaxing ticket").cubes(), table.prompt) == ([[0], [], []], "fuel")


@pytest.mark.rule("GC-1.5", "GC-20.15")
@pytest.mark.parametrize(
    ("cabins", "tickets", "slot", "food", "oxygen", "fuel"),
    [(1, "R", "slot1", 2, 2, 2), (2, "RR", "slot4", 3, 3, 4), (1, "R", "slot5", 2, 2, 5)],
)
def test_food_is_by_head_oxygen_by_segment_and_fuel_by_cruise(
    cabins, tickets, slot, food, oxygen, fuel
):
    table = (
        ready(cabins=cabins, tickets=tickets, slot=slot)
        .ship("sun-deck", index=1)
        .play(LAUNCH, *["board relaxing ticket"] * cabins)
    )
    (payment,) = table.offered("pay")
    assert table.change(f"pay {payment}") == {
        "food": -food,
        "oxygen": -oxygen,
        "fuel": -fuel,
        "vp": cabins + 2,
    }


@pytest.mark.rule("GC-20.16", "GC-25.8")
def test_the_payment_combines_storage_cards_and_a_cash_in_beyond_the_storage_limit():
    table = (
        ready(slot="slot4").give(built=[0, 0, 0], stock=[2, 2, 2], reputation=1).hand("benefactor")
    )
    table.play(
        LAUNCH,
        "board relaxing ticket",
        "spend benefactor",
        "cash-in 0 resources",
        "gain 1 fuel",
        "pay 2 food 2 oxygen 4 fuel",
    )
    assert (flight(table)["stop"], table.goods()["fuel"]) == (-1, 0)


@pytest.mark.rule("GC-20.17", "GC-20.18", "GC-20.19", "GC-X22")
@pytest.mark.parametrize(("others", "vp"), [((), 2), (("sun-deck", "wave-pool", "spacewalk"), 5)])
def test_the_starting_cockpit_scores_every_segment_of_the_fleet_and_no_penalty(others, vp):
    assert ready().ship(*others, index=1).change(*ONE_GUEST)["vp"] == vp


@pytest.mark.rule("GC-10.4", "GC-10.7", "GC-20.17")
@pytest.mark.parametrize(("launches", "before"), [(0, 3 - 5), (1, 3)])
def test_a_ships_own_cockpit_scores_at_every_launch_and_the_first_lifts_the_penalty(
    launches, before
):
    table = ready().ship("sun-deck", "wave-pool", cockpit=13, launches=launches)
    assert table.points("cockpits")[0] == before
    assert table.change(*ONE_GUEST)["vp"] == 3
    assert table.points("cockpits")[0] == 3


@pytest.mark.rule("GC-20.22")
@pytest.mark.parametrize(("cockpit", "vp"), [(3, 4), (7, 2)])
def test_a_cockpit_counts_this_launch_and_its_cube(cockpit, vp):
    assert ready().ship("sun-deck", "wave-pool", cockpit=cockpit).change(*ONE_GUEST)["vp"] == vp


@pytest.mark.rule("GC-20.20")
@pytest.mark.parametrize(
    ("token", "funding", "cost"),
    [("brown-money", {"money": 2}, 12), ("gray-money", {"money": 1}, 9)],
)
def test_the_flipped_token_moves_to_the_engine(token, funding, cost):
    table = ready(token=token).play(*ONE_GUEST)
    me = table.player()
    assert (flight(table)["token"], me["tower"][0]["funding"], me["experts"][0]["cost"]) == (
        token,
        funding,
        cost,
    )


@pytest.mark.rule("GC-21.1")
def test_a_new_cruise_takes_the_emptied_slot():
    table = ready(slot="slot2")
    table.state.cruise_tray = (4,)
    assert [slot["cruise"] for slot in table.play(*ONE_GUEST).view()["cruises"]] == [
        f"cruise-{n}" for n in (16, 4, 13, 7, 11)
    ]


@pytest.mark.rule("GC-2.14", "GC-21.2", "GC-21.3")
def test_guests_whom_the_new_cruise_suits_move_up_one_section():
    table = ready().queue("AF", "ARFF", "AAARF")
    table.state.cruise_tray = (4,)  # Family, then adventurous.
    assert table.play(*ONE_GUEST).queued() == ["AAFFF", "AAARF", "RF"]


@pytest.mark.rule("GC-21.4", "GC-21.5", "GC-X23")
@pytest.mark.parametrize(
    ("sales", "added"),
    [
        (["done"], "F"),
        (["board relaxing front", "done"], "AF"),
        (["board relaxing front"] * 2, "AFF"),
    ],
)
def test_as_many_guests_join_as_boarded_in_the_order_of_the_new_destinations(sales, added):
    table = ready(cabins=2).upgrade("R1").queue(front="RR")
    table.state.cruise_tray = (4,)
    table.play(
        LAUNCH,
        "squeeze",
        "board relaxing ticket",
        *sales,
        f"pay {len(added) + 1} food 3 oxygen 2 fuel",
    )
    assert table.queued()[1:] == ["", added]


@pytest.mark.rule("GC-21.6")
def test_the_player_picks_another_type_if_the_one_due_has_run_out():
    table = ready().queue(front="F" * 12)
    table.state.cruise_tray = (14,)
    assert table.play(*ONE_GUEST).offered("add") == {"adventurous", "relaxing"}
    assert table.play("add relaxing").queued()[2] == "R"


@pytest.mark.rule("GC-21.6")
def test_an_empty_supply_adds_nobody():
    table = ready().queue(front="A" * 12 + "R" * 11 + "F" * 12).play(*ONE_GUEST)
    assert (table.queued()[1:], table.prompt) == (["", ""], "end-turn")


@pytest.mark.rule("GC-21.7")
def test_finished_cruises_refill_an_empty_tray():
    table = ready()
    table.state.cruise_tray, table.state.finished_cruises = (), (4,)
    assert table.play(*ONE_GUEST).view()["cruises"][0]["cruise"] == "cruise-4"


@pytest.mark.rule("GC-21.7", "GC-22.15")
def test_with_no_cruise_left_the_next_to_finish_fills_the_slot():
    table = ready().ship("sun-deck", "wave-pool", seat=1).in_space(2, "A", stop=1, seat=1)
    table.state.cruise_tray = ()
    table.play(*ONE_GUEST)
    assert (table.view()["cruises"][0]["cruise"], table.queued()) == (None, ["ARF"] * 3)
    assert table.play("end", "advance ship1").view()["cruises"][0]["cruise"] == "cruise-2"
