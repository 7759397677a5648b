"""Section 6: a day in space with specialised blueprints, and each segment's effect."""

import re

import pytest

from spaceport.games.cruise.components.basics import NONE
from support.cruise.component_list import EXPANSIONS, goods, rows
from support.cruise.expansions import ADVANCED, SPECIAL, flying, roomy, s, visit
from support.cruise.table import Table

PLAIN = re.compile(r"\d (money|ads?|reputation|food|oxygen|fuel)( and 1 ad)?")
GAINS = {
    int(row["No."]): goods(row["Effect"])
    for row in rows("14.3", 48, text=EXPANSIONS)
    if PLAIN.fullmatch(row["Effect"])
}
PILOT = {"technologies": (8, 1, 2, 3)}


def advanced(table):
    return table.play("advance ship1")


def triggered(table, number):
    return table.play("advance ship1", visit(number))


def test_a_segment_that_only_names_goods_gives_them():
    assert len(GAINS) == 17
    for number, gain in GAINS.items():
        assert advanced(roomy(flying(number))).change(visit(number)) == gain, number


@pytest.mark.rule("GA-X9", "GA-6.3", "GA-6.5")
def test_each_guest_triggers_one_segment_of_its_type_and_earns_no_guest_bonus():
    table = roomy(flying(22, 23, 38, aboard="AF"))

    assert table.change("advance ship1") == {}
    assert table.offered("visit") == {
        *(f"{s(number)} adventurous" for number in (22, 23, 38)),
        f"{s(38)} family",
    }
    assert table.change(visit(23), f"visit {s(38)} family") == {"money": 3, "food": 2}
    assert table.prompt == "main"


@pytest.mark.rule("GA-X9", "GA-6.4", "GA-6.6")
def test_a_segment_works_once_a_day_and_again_on_the_next():
    table = roomy(flying(22, 23, 38, aboard="AF", technologies=(6, 1, 2, 3))).develop(0, "T1")
    table.give(fuel=2).play("advance ship1", f"visit {s(38)} adventurous")

    assert table.prompt == "main"
    assert table.change("boost ship1", "pay 2 fuel", f"visit {s(38)} family")["food"] == 2


@pytest.mark.rule("GA-6.5")
def test_any_guest_may_do_nothing():
    table = advanced(flying(23))

    assert (table.change("done"), table.prompt) == ({}, "main")


@pytest.mark.rule("GA-6.7")
def test_building_a_segment_does_not_trigger_it():
    table = Table(modules=[SPECIAL]).blueprints(s(21)).begin("build-segments")

    assert table.change(f"build {s(21)} ship1") == {"money": -7}


@pytest.mark.rule("GA-6.8")
def test_the_pilot_is_one_more_guest():
    table = advanced(flying(22, 7, 14, aboard="A", **PILOT).develop(0, "T1").give(money=0))

    assert table.change(visit(22), f"pilot-visit {s(7)} family") == {"money": 2, "reputation": 1}
    assert table.prompt == "main"


@pytest.mark.rule("GA-6.8")
def test_the_improved_pilot_is_two_guests_of_different_types():
    table = flying(22, 23, 14, aboard="F", modules=[ADVANCED], **PILOT).develop(0, "T1").spaces(6)
    table.play("advance ship1", f"pilot-visit {s(22)} adventurous")

    assert table.offered("pilot-visit") == {f"{s(14)} relaxing"}


@pytest.mark.rule("GA-6.8", "GA-4.11")
def test_the_technology_may_be_borrowed_with_what_the_last_guest_has_earned():
    table = flying(22, 7, aboard="A", modules=[ADVANCED], **PILOT).develop(1, "T1").give(money=0)
    triggered(table, 22).play("rent T1")

    assert table.change(f"pilot-visit {s(7)} family") == {"reputation": 1}
    assert (table.prompt, table.markers()[0]) == ("main", 2)


@pytest.mark.rule("GA-6.8")
def test_the_day_does_not_wait_for_a_technology_that_cannot_serve():
    assert triggered(flying(22, 7, aboard="A", **PILOT), 22).prompt == "main"
    assert triggered(flying(22, aboard="A", **PILOT).develop(1, "T1"), 22).prompt == "main"


@pytest.mark.rule("GA-2.4", "GA-6.9")
def test_a_final_jump_triggers_segments_and_what_they_build_stays():
    table = flying(26).last_turn().pass_turns().play("jump ship1 stop2", visit(26))

    assert table.play("develop food E12", "pay 5 money").developments() == {"E12": [0]}


@pytest.mark.rule("GA-6.11")
@pytest.mark.parametrize("number", [1, 4, 8, 10, 12, 32, 34, 39, 46])
def test_a_segment_that_would_change_nothing_is_refused(number):
    table = flying(number, 21).give(stock=[2, 2, 2])

    advanced(table).refuses(visit(number), "GA-6.11")


@pytest.mark.rule("GA-6.11")
def test_gains_are_taken_as_far_as_they_fit_and_not_from_the_silo():
    table = advanced(flying(33, 34, aboard="RR").give(stock=[2, 1, 1]))

    assert table.change(visit(33), visit(34)) == {"fuel": 1, "oxygen": 1}
    assert table.view()["silo"] == {"food": 2, "oxygen": 2, "fuel": 2}


@pytest.mark.parametrize(
    ("number", "moves", "gain"),
    [
        (6, ["fund ads", "fund vp"], {"ads": 1, "vp": 1}),
        (9, ["fund vp"], {"vp": 1}),
        (34, ["gain 1 food 2 fuel"], {"food": 1, "fuel": 2}),
        (43, ["gain 1 oxygen"], {"reputation": 1, "oxygen": 1}),
    ],
)
def test_the_player_chooses_funding_bonuses_and_resources(number, moves, gain):
    table = advanced(roomy(flying(number)))

    assert (table.change(visit(number), *moves), table.prompt) == (gain, "main")


@pytest.mark.rule("GA-X10", "GA-2.5", "GA-2.6", "GA-6.12", "GA-6.13")
def test_burger_bar_builds_one_segment_on_earth_for_2_less():
    table = flying(9, 1, aboard="F").develop(0, "T2").ship(index=1).blueprints(s(23), s(22))
    triggered(table.hand("financial-loophole"), 1)

    table.refuses(f"build {s(23)} ship1", "GC-9.3").refuses("play financial-loophole", "GC-19.6")
    assert table.change(f"build {s(23)} ship2") == {"money": -3}
    assert table.prompt == "main"


@pytest.mark.rule("GA-6.12", "GA-6.13")
@pytest.mark.parametrize(("number", "money"), [(1, -1), (46, -2)])
def test_a_ship_that_has_just_landed_takes_a_blueprint_from_the_offer(number, money):
    table = flying(number).ship(s(13), index=1).in_space(9, "A", stop=1, index=1)
    table.play("advance ship2", "fund vp")

    assert triggered(table, number).change(f"build {s(27)} ship2") == {"money": money, "vp": -1}
    assert table.view()["offer"][1] == s(2)
    assert NONE not in table.state.offer


@pytest.mark.rule("GA-6.14")
@pytest.mark.parametrize(
    ("number", "guest"), [(2, "family"), (20, "relaxing"), (28, "adventurous")]
)
def test_a_segment_advertises_to_one_guest_of_its_type(number, guest):
    table = triggered(flying(number).give(ads=9), number)

    assert {sale.split()[1] for sale in table.offered("sell")} == {guest}
    assert table.change(f"sell slot5 {guest} middle") == {"ads": -2, "money": 3, "reputation": 1}
    assert table.prompt == "main"


@pytest.mark.rule("GA-6.14", "GA-6.15")
def test_yoga_studio_advertises_to_two_different_guests_for_one_cruise():
    table = triggered(flying(19).tickets("slot2", "F").hand("social-media-adverts"), 19)
    assert "sell slot2 family front" in table.moves
    table.refuses("play social-media-adverts", "GC-19.6").play("sell slot1 family front")

    assert table.offered("sell") == {"slot1 adventurous front", "slot1 relaxing front"}
    table.refuses("sell slot1 family middle", "GA-6.14")


@pytest.mark.rule("GA-6.16")
@pytest.mark.parametrize(("number", "cards"), [(35, ["pivot"]), (3, ["pivot", "windfall"])])
def test_cards_come_from_the_display_which_is_not_refilled(number, cards):
    table = triggered(flying(number), number).play(*(f"pick {card}" for card in cards))

    assert (table.view(0)["hand"], table.prompt) == (cards, "main")
    assert table.view()["agendas"].count(None) == len(cards)


@pytest.mark.rule("GA-6.17")
def test_pizza_world_brings_the_workers_home_without_a_meeting():
    table = flying(4).worker(0, "L1").worker(0, "L2", expert=True).worker(1, "L3")
    triggered(table.hand("productive-meeting", "earnings-boost"), 4)

    assert table.offered("play") == set()
    assert table.change("fund vp", "fund vp") == {"vp": 2}
    assert (table.network(), table.prompt, table.player()["idle_workers"]) == ({"L3": 1}, "main", 1)


@pytest.mark.rule("GA-6.18")
def test_a_worker_brought_home_in_its_turn_keeps_its_action_but_cannot_move_or_launch():
    table = Table(modules=[SPECIAL]).gray("gray-segment").ship(s(4), s(9)).hand("pivot", "overtime")
    table.give(stock=[2, 2, 2]).begin("schedule-cruise")
    table.play("schedule slot1", "flip gray-segment", f"trigger {s(4)}", "fund vp")

    assert (table.network(), table.offered("act")) == ({}, {"advertise"})
    assert table.offered("play") == set()


@pytest.mark.rule("GA-6.19")
@pytest.mark.parametrize(("number", "money"), [(5, 3), (11, 2), (29, 2)])
def test_money_per_icon_counts_that_ship_only(number, money):
    table = advanced(flying(number, 31, 38).ship(s(1), s(13), s(21), index=1))

    assert table.change(visit(number)) == {"money": money}


@pytest.mark.rule("GA-6.20")
def test_ice_cream_shop_trades_a_blueprint_for_3_money():
    table = triggered(flying(8).blueprints(s(21), s(22)), 8)

    assert table.change(f"scrap {s(21)}") == {"money": 3}
    assert (table.player()["blueprints"], table.state.scrapped) == ([s(22)], (221,))


@pytest.mark.rule("GA-6.21")
def test_wave_pool_rounds_down():
    table = advanced(flying(10).track((0, 0, 1, 0), (0, 0), meetings=1))

    assert table.change(visit(10)) == {"reputation": 2}


@pytest.mark.rule("GA-6.22")
def test_tea_room_takes_one_resource_that_the_silo_holds():
    table = flying(12)
    table.state.silo = [0, 3, 1]

    assert triggered(table, 12).offered("gain") == {"1 oxygen", "1 fuel"}
    assert table.play("gain 1 fuel").state.silo == [0, 3, 0]


@pytest.mark.rule("GA-6.23")
@pytest.mark.parametrize(
    ("number", "before", "choice", "after"),
    [
        (18, [1, 3, 5], [], [5, 3, 5]),
        (42, [1, 3, 5], [], [1, 5, 5]),
        (18, [2, 4, 2], ["raise fuel"], [2, 4, 5]),
        (42, [4, 4, 0], ["raise food"], [5, 4, 0]),
        (18, [5, 5, 5], ["raise food"], [5, 5, 5]),
    ],
)
def test_a_tank_is_refilled_with_the_usual_reward(number, before, choice, after):
    table = flying(number)
    table.state.silo = list(before)
    change = advanced(table).change(visit(number), *choice)

    assert table.state.silo == after
    assert (change.get("money", 0), change["reputation"]) == (sum(after) - sum(before), 1)


@pytest.mark.rule("GA-6.23")
def test_space_karts_needs_a_tank_below_5():
    table = flying(42)
    table.state.silo = [5, 5, 5]

    advanced(table).refuses(visit(42), "GA-6.11")


@pytest.mark.rule("GA-6.24")
def test_climbing_zone_leaves_the_engine_on_display_whatever_the_fleet():
    table = triggered(flying(25).ship(index=2).display((2, 11), (3, 12)), 25)

    assert table.change("bonus bay2") == {"ads": 3}
    assert (table.state.engine_bays[:2], len(table.segments())) == ([11, 12], 3)


@pytest.mark.rule("GA-6.25")
@pytest.mark.parametrize(
    ("number", "suited"), [(36, (12, 2, 32)), (37, (27, 2, 32, 23)), (44, (12, 27, 32, 23))]
)
def test_a_blueprint_with_either_icon_is_taken_and_the_offer_refills(number, suited):
    table = triggered(flying(number), number)

    assert table.offered("take") == set(map(s, suited))
    assert table.play(f"take {s(32)}").player()["blueprints"] == [s(32)]
    assert (table.view()["offer"][3], NONE in table.state.offer) == (s(23), False)


@pytest.mark.rule("GA-6.26")
def test_robot_arena_gives_the_resource_of_each_card_on_display():
    table = advanced(roomy(flying(39)))
    assert table.change(visit(39)) == {"food": 1, "oxygen": 2, "fuel": 1}
    assert None not in table.view()["agendas"]

    table = roomy(flying(39))
    table.state.agendas[:2] = NONE, NONE
    assert advanced(table).change(visit(39)) == {"oxygen": 2}


@pytest.mark.rule("GA-6.27")
def test_the_petting_zoo_turns_a_card_over_without_playing_it():
    table = roomy(flying(40, technologies=(5, 1, 2, 3))).develop(0, "T1").deck("benefactor")

    assert (advanced(table).change(visit(40)), table.prompt) == ({"fuel": 5}, "main")
    assert "pick benefactor" in table.begin("draw-agendas").moves


@pytest.mark.rule("GA-6.28")
def test_karaoke_gives_one_of_each_resource_at_most():
    table = triggered(roomy(flying(45)), 45)
    assert table.offered("gain") == {"1 food 1 oxygen", "1 food 1 fuel", "1 oxygen 1 fuel"}

    assert advanced(flying(45).give(stock=[2, 2, 0])).change(visit(45)) == {"money": 1, "fuel": 1}


@pytest.mark.rule("GA-6.14")
def test_a_segments_two_guests_go_to_one_cruise():
    table = triggered(flying(19).give(ads=9), 19).play("sell slot2 relaxing front")

    assert {move.split()[0] for move in table.offered("sell")} == {"slot2"}


@pytest.mark.rule("GA-6.11")
def test_a_segments_cards_count_as_a_change():
    assert visit(3) in advanced(flying(3).give(reputation=0, vp=0)).moves


@pytest.mark.rule("GA-6.11", "GA-6.14")
def test_a_segment_does_not_advertise_without_the_ads():
    advanced(flying(19, 21).give(ads=0)).refuses(visit(19), "GA-6.11")
