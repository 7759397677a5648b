"""Sections 2 and 8: granted actions, and the four new gray tokens."""

import pytest

from spaceport.games.cruise.rules.tallies import tally
from support.cruise.expansions import ADVANCED, BONUSES, flipping, flying, s, visit
from support.cruise.table import Table

DEVELOP = ("develop food E34", "pay 5 money")


def towers(token, *modules, **layout):
    return Table(modules=("advancements-tokens", *modules), **layout).gray(token)


def acting(*links, modules=(), **layout):
    return towers("gray-action", *modules, **layout).develop(0, *links)


@pytest.mark.rule("GA-2.1", "GA-8.3", "GA-8.5")
def test_the_action_token_grants_an_action_beside_an_own_link_at_its_usual_price():
    table = acting("E12", "T1", modules=[BONUSES]).worker(1, "L2").give(money=12)
    table.develop(1, "E12", "E34").develop(2, "E12")

    assert flipping(table, "gray-action").offered("extra") == {
        *("build-development", "hire-expert", "purchase-supplies", "acquire-blueprints")
    }
    assert table.change("extra purchase-supplies", "buy ads", "done") == {"money": -1, "ads": 2}
    assert table.network() == {"L2": 1, "L5": 0}


@pytest.mark.rule("GA-2.2", "GA-2.12")
def test_a_granted_action_is_not_one_of_the_workers_two():
    table = flipping(acting("E12").hand("pivot"), "gray-action")
    table.play("extra acquire-blueprints", "take casino", "done")

    assert table.offered("play") == {"pivot"}
    assert table.play("act advertise", "sell slot1 family front", "done").prompt == "end-turn"


@pytest.mark.rule("GA-2.2", "GA-2.4")
def test_one_in_step_1_is_finished_before_the_day_goes_on_and_is_no_first_action():
    table = flying(26, 22, aboard="AA").hand("pivot").play("advance ship1", visit(26))

    assert table.offered("visit") == set()
    assert table.play(*DEVELOP).offered("visit") == {f"{s(22)} adventurous"}
    table.play("done", "place worker L1").refuses("play pivot", "GC-19.6")


@pytest.mark.rule("GA-2.3")
def test_it_may_be_declined_and_must_change_something():
    table = flipping(acting("E34"), "gray-action")

    table.refuses("extra refill-silo", "GC-13.1")
    assert table.play("done").offered("extra") == set()


@pytest.mark.rule("GA-2.5", "GA-2.6", "GA-4.11")
def test_cards_and_technologies_apply_to_it_and_its_markers_advance_when_it_ends():
    table = acting("E23", "T2", modules=[ADVANCED]).hand("financial-loophole")
    flipping(table.blueprints("wine-tasting"), "gray-action").play("extra build-segments")

    assert table.change("play financial-loophole", "build wine-tasting ship1") == {"money": -2}
    assert table.play("done").markers() == [1, 2, 1, 1]


@pytest.mark.parametrize(
    ("number", "moves", "change"),
    [
        (16, ["sell slot1 family front", "sell slot1 adventurous front"], {"ads": -2, "money": 2}),
        (
            31,
            ["play fresh-ideas", "pick pivot", "refill", "gain 1 fuel"],
            {"money": 1, "ads": 1, "reputation": 1, "fuel": 1},
        ),
    ],
)
def test_a_segment_grants_its_whole_action(number, moves, change):
    table = flying(number).hand("fresh-ideas").play("advance ship1", visit(number))

    assert table.change(*moves) == change
    assert table.network() == {}


@pytest.mark.rule("GA-2.7")
@pytest.mark.parametrize(("kind", "price"), [("expert", -2), ("worker", -3)])
def test_expert_tile_2_applies_to_a_granted_action_of_the_experts_turn(kind, price):
    table = acting("E23", expert_tile=2).expert().blueprints("spacewalk", "starry-spa")
    table.begin("schedule-cruise", kind).play("schedule slot1", "flip gray-action")

    assert table.change("extra build-segments", "build spacewalk ship1") == {"money": price}
    assert table.change("build starry-spa ship1") == {"money": -3}


@pytest.mark.rule("GA-2.7")
def test_but_never_in_step_1():
    table = flying(26, expert_tile=2).upgrade("R3").play("advance ship1", visit(26), DEVELOP[0])

    assert table.offered("pay") == {"5 money", "4 money 1 food"}


@pytest.mark.rule("GA-2.8")
def test_neither_expert_tile_3_nor_a_fee_widens_the_choice():
    table = acting("E12", expert_tile=3).develop(1, "E23").expert().play("rent E23")
    table.begin("schedule-cruise", "expert").play("schedule slot1", "flip gray-action")

    assert "acquire-ship" not in table.offered("extra")


@pytest.mark.rule("GA-2.9")
@pytest.mark.parametrize("effect_first", [True, False])
def test_a_granted_action_has_its_own_point_of_extra_reputation(effect_first):
    table = flying(26, 24, 7, aboard="AAF").upgrade("R2").play("advance ship1")
    gains = [([visit(26), *DEVELOP], 2), ([visit(24)], 3)]

    for moves, reputation in reversed(gains) if effect_first else gains:
        assert table.change(*moves)["reputation"] == reputation
    assert table.change(visit(7)) == {"reputation": 1}


@pytest.mark.rule("GA-8.6")
def test_flipped_by_scheduling_it_may_advertise_for_that_cruise_but_not_schedule():
    table = flipping(acting("E45"), "gray-action").refuses("extra schedule-cruise", "GC-16.4")

    assert "sell slot1 family front" in table.play("extra advertise").moves


@pytest.mark.rule("GA-8.3", "GA-8.4")
def test_a_token_that_leaves_stays_in_the_tower_until_its_bonus_is_finished():
    table = acting("E12").give(money=30).hand("instant-gratification").begin("schedule-cruise")
    table.play("play instant-gratification", "schedule slot1", "flip gray-action")

    assert table.change("extra hire-expert", "hire tower", "fund vp")["money"] == -12
    assert table.player()["experts"][0]["cost"] == 9


@pytest.mark.rule("GA-8.3", "GA-8.4")
def test_the_extra_token_cannot_be_flipped_again_by_its_own_action():
    table = acting("E45").ship("distillery", "yoga-studio").in_space(10, "A", token="brown-vp")
    table.play("advance ship1", "upgrade A2", "flip gray-action", "extra schedule-cruise")

    assert "gray-action" not in table.play("schedule slot1").offered("flip")


@pytest.mark.rule("GA-X12", "GA-8.7", "GA-8.8", "GA-8.10", "GA-8.11")
def test_a_promoted_worker_waits_on_the_experts_space_and_can_be_hired_back():
    table = towers("gray-promotion").develop(0, "E56", "E61", row="food")
    table.give(built=[1, 0, 1]).ship(cockpit=14)
    flipping(table, "gray-promotion")

    assert table.offered("promote") == {
        f"{post} {expert}" for post in ("L5", "home") for expert in ("tower", "development")
    }
    assert table.change("promote home development", "fund vp") == {"vp": 1}
    me = table.player()
    assert (me["idle_workers"], me["idle_experts"], me["ships"][0]["cockpit_vp"]) == (0, 1, 5)
    assert tally(table.state, 0, "workers") == 2

    table.play("done", "end").pass_turns(2).begin("hire-expert", "expert")
    assert table.change("rehire development", "fund vp") == {"money": -10, "vp": 1}
    assert (table.player()["idle_workers"], tally(table.state, 0, "workers")) == (1, 3)


@pytest.mark.rule("GA-8.7")
def test_with_both_experts_hired_the_promotion_is_lost():
    assert flipping(towers("gray-promotion").expert().expert(), "gray-promotion").prompt == "action"


@pytest.mark.rule("GA-8.7")
def test_the_last_expert_and_the_last_normal_worker_can_still_change_places():
    table = towers("gray-promotion").expert().worker(0, "L1").give(idle=[0, 1])
    table.begin("schedule-cruise", "expert").play("schedule slot1", "flip gray-promotion")

    assert table.offered("promote") == {"L1 development"}


@pytest.mark.rule("GA-8.7", "GA-8.8")
def test_a_promoted_pilot_earns_nothing_and_lands_as_an_expert():
    table = towers("gray-promotion").ship("distillery", "yoga-studio").ship(index=1)
    table.in_space(2, "F", stop=0)
    flipping(table.play("advance ship1"), "gray-promotion")

    assert (table.change("promote ship1 tower"), table.prompt) == ({}, "action")
    table.play("done", "end").pass_turns(2).play("advance ship1", "fund vp")
    assert (table.player()["idle_workers"], table.player()["idle_experts"]) == (0, 1)


@pytest.mark.rule("GA-8.8", "GA-8.9")
@pytest.mark.parametrize(
    ("post", "gain", "fee"), [("L5", {"vp": 1}, {}), ("L1", {}, {"money": -2})]
)
def test_in_the_network_it_earns_the_location_bonus_and_serves_the_acting_worker(post, gain, fee):
    table = towers("gray-promotion", BONUSES, expert_tile=4).worker(0, "L1").hand("early-bird")
    table.develop(0, "E45").develop(1, "E56").develop(2, "E45")

    assert flipping(table, "gray-promotion").change(f"promote {post} tower") == gain
    assert table.offered("play") == set()
    assert table.change("act draw-agendas") == fee


@pytest.mark.rule("GA-8.12")
def test_the_reputation_token_gives_3():
    table = towers("gray-reputation").begin("schedule-cruise").play("schedule slot1")

    assert table.change("flip gray-reputation") == {"reputation": 3}


@pytest.mark.rule("GA-6.10", "GA-8.13")
def test_the_segment_token_triggers_any_own_segment_with_no_guest():
    table = flying(23, aboard="A").gray("gray-segment").ship(s(17), index=1).ship(s(21), seat=1)
    flipping(table.play("advance ship1", visit(23)), "gray-segment")

    assert table.offered("trigger") == {s(23), s(17)}
    assert (table.change(f"trigger {s(23)}"), table.prompt) == ({"money": 3}, "action")


@pytest.mark.rule("GA-2.7")
def test_a_granted_action_leaves_the_discount_of_the_action_around_it():
    table = acting("E23", expert_tile=2).expert().blueprints("spacewalk")
    table.begin("schedule-cruise", "expert").play("schedule slot1", "flip gray-action")
    table.play("extra build-segments", "build spacewalk ship1")
    assert not table.state.turn.action_discount

    assert table.play("done").state.turn.action_discount


@pytest.mark.rule("GA-8.13")
def test_the_segment_tokens_trigger_may_be_declined():
    table = flipping(
        flying(23, aboard="A").gray("gray-segment").play("advance ship1", "done"), "gray-segment"
    )

    assert (table.change("done"), table.prompt) == ({}, "action")


@pytest.mark.rule("GA-8.2")
def test_each_gray_token_counts_for_the_cockpit_only_once_it_is_used():
    table = towers("gray-action")
    assert tally(table.state, 0, "gray-tokens-used") == 0

    assert tally(table.tokens_gone("gray-action").state, 0, "gray-tokens-used") == 1
