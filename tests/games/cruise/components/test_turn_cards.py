"""The abilities of the cards that name no action."""

import pytest

from support.cruise.table import NEUTRAL, NPC, Table

LAUNCH = ("launch ship1 worker", "board adventurous ticket")
PAY = "pay 2 food 2 oxygen 2 fuel"
BUY_ADS = ("act purchase-supplies", "buy ads", "done")
FIRST_ACTION = ("place worker L2", *BUY_ADS)


def ready(*cards, **options):
    return Table(**options).ready_to_launch(tickets="A").give(fuel=4).hand(*cards)


@pytest.mark.rule("GC-30.18")
def test_last_minute_purchase_swaps_up_to_5_resources_after_the_discounts():
    table = ready("last-minute-purchase").give(stock=[0, 0, 0]).develop(0, "T1")
    table.play(*LAUNCH, "play last-minute-purchase")
    assert table.offered("pay") == {"5 money"}
    table = ready("last-minute-purchase").play(*LAUNCH, "play last-minute-purchase")
    table.refusal("pay 6 money")
    assert table.change("pay 5 money 1 fuel") == {"money": -5, "fuel": -1, "vp": 2}


@pytest.mark.rule("GC-30.9")
def test_collaboration_pays_for_every_development_under_the_technology_and_no_fee():
    table = Table(2).hand("collaboration")
    for owner in (0, 1, NEUTRAL, NPC):
        table.develop(owner, "T3")
    assert table.play("play collaboration").offered("use") == {"T1", "T2", "T3", "T4"}
    assert table.change("use T3") == {"money": 4}
    assert table.goods(1)["money"] == 10


@pytest.mark.rule("GC-30.10")
@pytest.mark.parametrize(("seats", "place"), [(3, "L2"), (2, "L1")], ids=["rival", "npc"])
def test_helping_hand_adds_3_funding_bonuses_to_a_bump(seats, place):
    table = Table(seats, turn=1).hand("helping-hand").worker(0, "L2")
    if seats == 2:
        table.worker(NPC, "L1")
    table.play(f"place worker {place}", "play helping-hand")
    assert table.change(*["fund vp"] * 4) == {"vp": 4}
    assert (table.seat, table.view()["discards"]) == (1, ["helping-hand"])


@pytest.mark.rule("GC-30.10")
def test_helping_hand_does_not_answer_a_bump_in_ones_own_turn():
    table = Table().hand("helping-hand").upgrade("F3").worker(0, "L2").play("place worker L2")
    assert table.prompt == "funding"
    table.refuses("play helping-hand", "GC-19.6")


def test_early_bird_pays_4_for_a_lone_worker_in_the_network():
    table = Table().hand("early-bird").worker(1, "L3").play("place worker L1")
    assert table.change("play early-bird") == {"money": 4}
    Table().hand("early-bird").worker(0, "L3").play("place worker L1").refusal("play early-bird")


@pytest.mark.rule("GC-30.11")
def test_early_bird_comes_after_the_placements_bumps():
    table = Table().hand("early-bird").upgrade("F3").worker(0, "L1").play("place worker L1")
    table.refuses("play early-bird", "GC-19.6")
    assert table.change("fund vp", "play early-bird") == {"vp": 1, "money": 4}


@pytest.mark.rule("GC-30.3", "GC-30.12")
def test_overtime_launches_with_the_placed_worker_and_ends_the_actions():
    table = ready("overtime").worker(0, "L4").play(*FIRST_ACTION, "play overtime")
    assert table.change(*LAUNCH, PAY) == {"food": -2, "oxygen": -2, "fuel": -2, "vp": 2}
    assert (table.prompt, table.network()) == ("end-turn", {"L4": 0})
    assert table.player()["idle_workers"] == 0


@pytest.mark.rule("GC-30.12")
def test_overtime_may_follow_the_scheduling_of_its_cruise():
    table = Table().ship("distillery", "yoga-studio").hand("overtime").begin("schedule-cruise")
    table.play("schedule slot1", "flip gray-resources", "play overtime", LAUNCH[0])
    assert table.play("board family front", PAY).cubes()[0] == [0]


@pytest.mark.rule("GC-30.12")
def test_overtime_needs_a_launch_that_can_be_completed():
    ready("overtime").give(fuel=1).play(*FIRST_ACTION).refuses("play overtime", "GC-30.12")


@pytest.mark.rule("GC-30.12")
@pytest.mark.parametrize("extra", [(), ("extra acquire-ship", "acquire bay1")])
def test_overtime_needs_a_first_action_that_was_really_performed(extra):
    table = ready("overtime", "trade-union", "commissions-fees").develop(1, "E34").develop(2, "E34")
    table.display((2, 11)).give(stock=[4, 5, 5])
    table.play("place worker L4", "play trade-union", "act gain-resources")
    table.play("spend commissions-fees", "done", *extra).refuses("play overtime", "GC-19.6")
    assert table.prompt == "action"


@pytest.mark.rule("GC-30.18")
def test_generous_gratuities_pays_2_for_each_guest_aboard_this_ship():
    table = Table().ready_to_launch(cabins=2, tickets="A").hand("generous-gratuities")
    table.ship("karaoke", "game-show", index=1).in_space(3, "F", index=1)
    table.play("advance ship2", *LAUNCH, "board family front")
    assert table.change("play generous-gratuities") == {"money": 4}


def with_trade_union(*cards):
    table = Table().hand("trade-union", *cards).develop(1, "E12", "E23").develop(NEUTRAL, "E23")
    return table.play("place worker L2", "play trade-union")


@pytest.mark.rule("GC-30.3", "GC-30.11")
@pytest.mark.parametrize("position", range(3))
def test_trade_union_gives_a_third_action_at_any_point_without_a_fee(position):
    actions = [BUY_ADS, BUY_ADS]
    actions.insert(position, ("extra build-segments", "build tea-room ship1", "done"))
    table = with_trade_union()
    assert table.offered("extra") == {"build-segments", "acquire-ship"}
    moves = (move for action in actions for move in action)
    assert table.change(*moves) == {"money": -2 - 3, "ads": 4, "vp": -1}
    assert (table.prompt, table.goods(1)["money"]) == ("end-turn", 10)


@pytest.mark.rule("GC-30.11")
def test_trade_union_opens_its_link_for_one_action_only():
    table = with_trade_union().play("extra build-segments", "build tea-room ship1", "done")
    assert not table.offered("extra")
    assert table.change("act acquire-ship") == {"money": -4}


def test_critical_thinker_keeps_one_of_4_with_its_resource_and_orders_the_rest():
    cards = ("benefactor", "overtime", "early-bird", "connections")
    table = Table().hand("critical-thinker").deck(*cards).play("play critical-thinker")
    assert table.offered("pick") == set(cards)
    assert table.change("pick benefactor") == {"fuel": 1}
    table.play("discard overtime", "discard connections")
    assert table.view()["discards"] == ["overtime", "connections", "early-bird", "critical-thinker"]
    assert table.view(0)["hand"] == ["benefactor"]


@pytest.mark.rule("GC-30.2", "GC-30.15")
def test_critical_thinker_turns_up_what_there_is_and_its_card_is_still_to_play():
    table = Table().hand("critical-thinker").discard_pile("marketing-blitz").deck("overtime")
    assert table.play("play critical-thinker").offered("pick") == {"marketing-blitz", "overtime"}
    assert table.change("pick marketing-blitz", "play marketing-blitz") == {"fuel": 1, "ads": 3}


@pytest.mark.rule("GC-30.1")
@pytest.mark.parametrize("verb", ["play", "spend"])
def test_a_card_that_comes_back_cannot_be_played_again_until_the_next_turn(verb):
    table = Table(2).hand("critical-thinker", "marketing-blitz").deck()
    table.give(1, hand=()).play(f"{verb} marketing-blitz", "play critical-thinker")
    table.play("pick marketing-blitz").refuses("play marketing-blitz", "GC-30.1")
    table.refuses("spend marketing-blitz", "GC-30.1").pass_turns(2)
    assert table.change("play marketing-blitz") == {"ads": 3}


@pytest.mark.rule("GC-30.2")
def test_a_card_played_in_this_turn_closes_the_discard_pile():
    table = Table().hand("marketing-blitz").discard_pile("overtime").begin("draw-agendas")
    assert "overtime" in table.offered("pick")
    table.play("play marketing-blitz").refuses("pick marketing-blitz", "GC-17.3")
    table.refusal("pick overtime")


def test_angel_investor_pays_4_at_a_meeting():
    assert Table().hand("angel-investor").change("meeting", "play angel-investor") == {"money": 4}


@pytest.mark.rule("GC-30.16")
def test_strategic_relationship_trades_3_times_at_any_point_of_this_turn():
    table = Table().give(reputation=2).hand("strategic-relationship")
    assert table.change("play strategic-relationship", "trade") == {"reputation": -1, "money": 3}
    assert "0 resources" in table.play("meeting").offered("cash-in")
    assert table.change("trade", "done", "trade") == {"reputation": -1, "vp": -1, "money": 6}
    table.refusal("trade")


@pytest.mark.rule("GC-30.16")
def test_a_trade_needs_reputation_or_vp_and_does_not_outlast_the_turn():
    table = Table().give(vp=1).hand("strategic-relationship").play("play strategic-relationship")
    table.play("trade").refuses("trade", "GC-25.5")
    table.pass_turns(3).give(vp=5).refusal("trade")


@pytest.mark.rule("GC-25.5", "GC-30.16")
def test_raising_money_for_a_payment_cannot_use_up_the_reputation_that_it_costs():
    table = Table().give(money=1, vp=0, reputation=2).begin("build-segments")
    table.play("build laser-tag ship1").refusal("cash-in 0 money")
    assert table.change("cash-in 1 money") == {"money": -1, "reputation": -2}


@pytest.mark.rule("GC-30.4")
def test_resets_run_out_with_reputation_and_vp():
    table = Table().give(reputation=1, vp=2)
    for _ in range(3):
        table.play("reset", f"scrap {table.view()['offer'][0]}", "done")
    table.refuses("reset", "GC-25.5")


@pytest.mark.rule("GC-30.14")
@pytest.mark.parametrize(
    ("move", "change"), [("acquire bay1", {"ads": 3}), ("assemble bay1 bay2", {"money": 3})]
)
def test_rapid_assembly_takes_a_pair_with_any_displayed_engines_bonus(move, change):
    table = Table().display((2, 12), (3, 11)).hand("rapid-assembly").play("play rapid-assembly")
    table.refusal("assemble bay1 bay1")
    assert table.change(move) == change
    assert (table.prompt, table.player()["ships"][1]["engine"]) == ("main", "engine-12")
    assert table.view()["ship_display"][1]["engine"] == "engine-11"


@pytest.mark.rule("GC-30.6")
def test_rapid_assembly_respects_the_ship_limit_and_takes_no_actions_card():
    Table().ship(index=2).hand("rapid-assembly").refuses("play rapid-assembly", "GC-10.2")
    table = Table().hand("rapid-assembly", "immediate-installation").play("play rapid-assembly")
    table.refuses("play immediate-installation", "GC-19.6")


@pytest.mark.rule("GC-30.13")
def test_pivot_moves_the_worker_bumps_as_usual_and_acts_from_there():
    table = Table().hand("pivot").expert().worker(0, "L1").worker(1, "L4")
    table.play("place expert L2", *BUY_ADS, "play pivot")
    assert table.offered("move") == {"L3", "L4", "L5", "L6"}
    assert table.play("move L4").change("fund vp", seat=1) == {"vp": 1}
    assert table.change("fund vp") == {"vp": 1}
    assert (table.network(), table.offered("act")) == ({"L1": 0, "L4": 0}, {"gain-resources"})
    assert table.play("act gain-resources", "draw 1 food").prompt == "end-turn"


@pytest.mark.rule("GC-30.13")
def test_a_pivot_is_no_placement_and_rules_out_a_launch():
    table = ready("pivot", "early-bird", "trade-union", "overtime", expert_tile=6).expert()
    assert table.play("place expert L2", *BUY_ADS).offered("launch")
    table.play("play pivot", "move L4").refuses("play overtime", "GC-30.13")
    assert not table.offered("play") | table.offered("launch")


@pytest.mark.rule("GC-30.3", "GC-30.13")
def test_a_fee_paid_before_a_pivot_is_not_paid_again():
    table = Table().hand("pivot").develop(1, "E12")
    assert table.change("place worker L1", *BUY_ADS) == {"money": -3, "ads": 2}
    assert table.change("play pivot", "move L2", "act build-development") == {}
    table.refuses("rent E12", "GC-6.18")


def test_recycled_segment_moves_a_segment_of_a_flown_ship_for_its_vp_plus_2():
    table = Table().upgrade("A3").hand("recycled-segment").ship("arcade", launches=1)
    table.ship("wave-pool", index=1).ship("karaoke", "game-show", index=2)
    table.ship("distillery", "yoga-studio", "dining-deck", "sun-deck", index=3)
    table.in_space(3, "F", index=2).play("play recycled-segment")
    assert table.offered("recycle") == {"arcade ship2"}
    assert table.change("recycle arcade ship2") == {"money": 4}
    assert [set(each) for each in table.segments()[:2]] == [set(), {"wave-pool", "arcade"}]


def test_board_game_cruise_costs_3_and_boards_two_more_guests_who_eat():
    table = ready("board-game-cruise").play(LAUNCH[0])
    assert table.change("play board-game-cruise") == {"money": -3}
    assert table.change(LAUNCH[1], "board family front", "board relaxing front") == {"ads": -2}
    assert table.offered("pay") == {"4 food 2 oxygen 2 fuel"}


def test_marketing_blitz_gives_3_ads():
    assert Table().hand("marketing-blitz").change("play marketing-blitz") == {"ads": 3}


def test_productive_meeting_adds_3_funding_bonuses_to_a_meeting():
    table = Table().hand("productive-meeting").worker(0, "L1").play("meeting")
    assert table.change("play productive-meeting", *["fund ads"] * 4) == {"ads": 4}
    assert table.prompt == "action"


@pytest.mark.parametrize("placed", [0, 1])
def test_productive_meeting_adds_3_funding_bonuses_to_the_final_recall(placed):
    table = Table(turn=2).hand("productive-meeting").track([1] * 4, [1] * 6, [1] * 5, meetings=2)
    if placed:
        table.worker(0, "L1")
    table.pass_turns().play("play productive-meeting")
    assert table.change(*["fund ads"] * (3 + placed)) == {"ads": 3 + placed}
    assert not table.offered("fund")


@pytest.mark.rule("GC-30.19")
@pytest.mark.parametrize("placed", [(), ("L1", "L2")])
def test_earnings_boost_pays_6_in_place_of_all_the_meetings_bonuses(placed):
    table = Table(expert_tile=5).hand("earnings-boost")
    for location in placed:
        table.worker(0, location, expert=True)
    assert table.change("meeting", "play earnings-boost") == {"money": 6}
    assert (table.prompt, table.network()) == ("action", {})


@pytest.mark.rule("GC-30.19")
@pytest.mark.parametrize("placed", [("L1",), ("L1", "L2")])
def test_earnings_boost_is_too_late_after_a_bonus(placed):
    table = Table().hand("earnings-boost")
    for location in placed:
        table.worker(0, location)
    table.play("meeting", "fund vp").refuses("play earnings-boost", "GC-19.6")


@pytest.mark.rule("GC-30.8")
def test_earnings_boost_and_productive_meeting_do_not_combine():
    def meeting():
        return Table().hand("earnings-boost", "productive-meeting").play("meeting")

    meeting().play("play earnings-boost").refuses("play productive-meeting", "GC-30.8")
    table = meeting().play("play productive-meeting", *["fund vp"] * 3)
    table.refuses("play earnings-boost", "GC-30.8")


def test_performance_bonus_pays_5_for_a_launchs_cube_or_a_goals():
    assert ready("performance-bonus").change(*LAUNCH, "play performance-bonus") == {"money": 5}
    table = Table().hand("performance-bonus").develop(0, "E12", "E23", "E34", "E45", "E56")
    assert table.change("meeting", "done", "play performance-bonus") == {"money": 5}


def test_family_vacation_makes_3_excursions_free_for_guests_of_any_type():
    table = Table().hand("family-vacation").ship("karaoke", "game-show").in_space(2, "AAFF")
    table.play("advance ship1", "play family-vacation")
    assert table.change("tour adventurous", "tour family", "tour family") == {"vp": 9}
    assert table.change("tour adventurous") == {"vp": 3, "ads": -2}
