"""Placing a worker, links and fees (GC-6)."""

import pytest

import spaceport
from support.cruise.table import NEUTRAL, Table

BUY_ADS = ("act purchase-supplies", "buy ads", "done")
RING = ["E12", "E23", "E34", "E45", "E56", "E61"]


@pytest.mark.rule("GC-6.1", "GC-15.7")
@pytest.mark.parametrize(("kind", "left"), [("worker", (1, 1)), ("expert", (2, 0))])
def test_either_kind_of_worker_goes_from_the_break_room_to_a_location(kind, left):
    table = Table().expert().play(f"place {kind} L4")
    assert table.view()["locations"][3]["worker"] == {"owner": 0, "expert": kind == "expert"}
    assert (table.player()["idle_workers"], table.player()["idle_experts"]) == left


@pytest.mark.rule("GC-6.3")
def test_ones_own_worker_blocks_a_location():
    table = (
        Table()
        .worker(0, "L3")
        .worker(1, "L4")
        .refuses("place worker L3", "GC-6.3", "your own workers")
    )
    assert table.offered("place") == {f"worker L{n}" for n in (1, 2, 4, 5, 6)}


@pytest.mark.rule("GC-6.3", "GC-23.4")
def test_the_self_bump_upgrade_bumps_ones_own_worker_for_a_bonus():
    table = Table().upgrade("F3").worker(0, "L3")
    assert table.change("place worker L3", "fund ads") == {"ads": 1}
    assert (table.player()["idle_workers"], table.prompt) == (1, "action")


@pytest.mark.rule("GC-6.4", "GC-6.5")
@pytest.mark.parametrize(("actions", "last"), [(0, ["done"]), (1, ["done"]), (2, [])])
def test_a_worker_takes_up_to_two_actions_which_may_be_the_same(actions, last):
    table = Table().play("place worker L2", *BUY_ADS * actions, *last)
    assert (table.prompt, table.goods()["ads"]) == ("end-turn", 2 + 2 * actions)
    table.refuses("act purchase-supplies", "GC-6.4")


@pytest.mark.rule("GC-6.6")
def test_the_first_action_is_finished_before_the_second():
    table = Table().play("place worker L2", "act acquire-blueprints", "take casino")
    table.refuses("act purchase-supplies", "GC-6.4", "while you are taking blueprints")
    assert table.play("done", "act purchase-supplies").offered("take") == set()


@pytest.mark.rule("GC-6.7", "GC-6.14")
def test_without_a_development_only_the_locations_own_actions_are_open():
    table = Table().give(reputation=15).play("place worker L2")
    assert table.offered("act") == {"purchase-supplies", "acquire-blueprints"}
    table.refuses("act acquire-ship", "GC-6.14", "no development").refuses("rent E23", "GC-6.14")


@pytest.mark.rule("GC-2.2", "GC-2.3", "GC-6.8")
@pytest.mark.parametrize("link", RING)
def test_a_link_joins_two_neighbours_of_the_ring_both_ways(link):
    view = Table().develop(0, link).view(0)
    actions = {at["id"]: set(at["actions"]) for at in view["locations"]}
    ends = {f"L{link[1]}", f"L{link[2]}"}
    for location, reach in view["placements"].items():
        reached = ends if location in ends else {location}
        assert set(reach) == set.union(*(actions[each] for each in reached))


@pytest.mark.rule("GC-2.2")
def test_the_middle_locations_are_not_adjacent():
    table = Table().develop(0, *RING).play("place worker L2")
    table.refuses("act schedule-cruise", "GC-6.9", "out of your worker's reach")


@pytest.mark.rule("GC-6.9", "GC-X4")
def test_links_do_not_chain():
    table = Table().develop(0, "E12", "E23").give(money=12).play("place worker L1")
    assert table.offered("act") == {
        "build-development",
        "hire-expert",
        "purchase-supplies",
        "acquire-blueprints",
    }
    table.refuses("act acquire-ship", "GC-6.9")


@pytest.mark.rule("GC-6.10", "GC-6.11")
def test_both_actions_may_come_from_occupied_neighbours():
    table = Table().develop(0, "E23", "E34").worker(0, "L2").worker(1, "L4")
    assert table.change("place worker L3", *BUY_ADS, "act gain-resources", "draw 1 food") == {
        "money": -1,
        "ads": 2,
        "food": 1,
    }
    assert table.network() == {"L2": 0, "L3": 0, "L4": 1}


@pytest.mark.rule("GC-6.12")
def test_a_development_just_built_links_the_second_action():
    table = Table().play("place worker L1").refuses("act purchase-supplies", "GC-6.14")
    table.play("act build-development", "develop food E12", "pay 5 money")
    assert table.change(*BUY_ADS) == {"money": -1, "ads": 2}


@pytest.mark.rule("GC-6.15", "GC-6.16", "GC-X5")
@pytest.mark.parametrize(("reputation", "fee"), [(0, 2), (6, 2), (7, 1), (14, 1), (15, 0), (18, 0)])
def test_the_fee_falls_with_the_payers_reputation_and_goes_to_the_owner(reputation, fee):
    table = (
        Table()
        .give(reputation=reputation)
        .develop(1, "E12")
        .play("place worker L1", "act acquire-blueprints")
    )
    assert [table.goods(seat)["money"] for seat in range(3)] == [10 - fee, 10 + fee, 10]


@pytest.mark.rule("GC-6.8", "GC-6.13", "GC-6.16", "GC-X6")
def test_ones_own_link_is_free_and_any_other_costs_a_fee_per_development():
    table = (
        Table()
        .give(reputation=1)
        .develop(0, "E12")
        .develop(2, "E12")
        .develop(1, "E61")
        .develop(NEUTRAL, "E61")
    )
    assert table.change("place worker L1", "act acquire-blueprints", "take casino", "done") == {}
    table.play("act draw-agendas")
    assert [table.goods(seat)["money"] for seat in range(3)] == [6, 12, 10]


@pytest.mark.rule("GC-1.11", "GC-6.13")
def test_a_fee_is_paid_in_full_or_not_at_all():
    table = Table().give(money=3).develop(1, "E12").develop(2, "E12").play("place worker L1")
    table.refuses("act acquire-blueprints", "GC-1.11", "4 money")


@pytest.mark.rule("GC-6.17", "GC-6.19")
def test_a_fee_paid_early_keeps_its_rate_when_reputation_falls():
    table = Table().give(reputation=7).develop(1, "E12", "E61")
    assert table.change("rent E12") == {"money": -1}
    table.play("cash-in 6 ads", "place worker L1")
    assert table.change("act acquire-blueprints", "take casino", "done") == {}
    assert table.change("act draw-agendas") == {"money": -2}


@pytest.mark.rule("GC-6.18")
def test_one_fee_opens_a_link_for_that_turn_only():
    table = Table().give(money=20).develop(1, "E12")
    assert table.change("place worker L1", *BUY_ADS, *BUY_ADS) == {"money": -2 - 2, "ads": 4}
    table.play("end").pass_turns(2)
    assert table.change("place worker L2", "act build-development") == {"money": -2}


@pytest.mark.rule("GC-6.20")
def test_an_action_that_would_change_nothing_is_refused():
    Table().give(money=0).play("place worker L2").refuses(
        "act purchase-supplies", "GC-1.11", "1 money"
    )
    table = Table().give(food=2, oxygen=2, fuel=2).play("place worker L4")
    assert table.offered("act") == set()


@pytest.mark.rule("GC-6.20")
def test_a_link_is_refused_if_its_fee_leaves_too_little_for_the_action():
    table = Table().give(money=2).develop(1, "E12").play("place worker L1")
    table.refuses("act purchase-supplies", "GC-1.11", "After the fee of 2 money")
    assert "acquire-blueprints" in table.offered("act")


def deferring_table():
    table = Table().worker(1, "L1")
    table.state.layout.defers_bumps = True
    return table


@pytest.mark.rule("GC-31.10")
def test_a_deferred_bump_holds_nobody_up_and_pays_at_the_owners_turn():
    table = deferring_table().hand("helping-hand", seat=1).play("place worker L1")

    assert (table.seat, table.prompt) == (0, "action")
    assert table.player(1)["idle_workers"] == 2

    table.play("done", "end")

    assert (table.seat, table.prompt) == (1, "funding")
    assert table.change("play helping-hand", *["fund money"] * 4, seat=1) == {"money": 4}
    assert table.prompt == "main"


@pytest.mark.rule("GC-31.10")
def test_a_bump_deferred_past_the_last_turn_is_still_paid():
    table = deferring_table().last_turn()
    table.state.steps[0].seat = 2

    table.play("place worker L1", "done", "end")

    assert table.change("fund vp", seat=1)["vp"] >= 1
    assert table.game.over


@pytest.mark.rule("GC-31.10")
@pytest.mark.parametrize(("bumps", "deferred"), [("at-once", False), ("deferred", True)])
def test_the_option_decides_whether_a_rival_is_ever_asked_in_my_turn(bumps, deferred):
    game = spaceport.new_game("cruise", 4, seed=2, options={"bumps": bumps})
    bot, interrupted = spaceport.bot("cruise", "random", seed=2), False
    while game.state.round < 6:
        seat = game.to_move[0]
        interrupted |= game.state.round > 0 and seat != game.state.turn.seat
        game.play(seat, bot.choose(game, seat))

    assert interrupted != deferred
