"""Section 11."""

import pytest

from spaceport.games.cruise.components.basics import NONE, Goods
from spaceport.games.cruise.rules import events
from spaceport.games.cruise.rules.names import ACTION
from spaceport.games.cruise.rules.steps.gains import gain_at_any_time
from spaceport.games.cruise.rules.steps.granted_actions import ChooseGrantedAction
from support.cruise.expansions import (
    ADVANCED,
    CARDS,
    SPECIAL,
    flipping,
    flying,
    lines,
    roomy,
    s,
    visit,
)
from support.cruise.table import NEUTRAL, NPC, Table

BUILD = ("build spacewalk ship1", "done")
LINK = ("develop food E34", "pay 5 money")
ABOARD = "board adventurous ticket"


def holding(*cards, modules=(), **layout):
    return Table(modules=(*CARDS, *modules), **layout).hand(*cards)


def advancing(*cards, space=1):
    """Building will advance technology 2, under which there are two developments."""
    table = holding(*cards, modules=[ADVANCED]).develop(0, "T2").develop(NEUTRAL, "T2")
    return table.spaces(1, space).blueprints("spacewalk")


def with_cube(table):
    return table.play("play pal-9001", "launch ship1 cube")


@pytest.mark.rule("GA-11.1", "GA-11.2")
def test_shift_change_pays_for_bumping_a_rival_before_the_next_action():
    table = holding("shift-change").worker(1, "L2").play("place worker L2", "fund vp")
    assert table.change("play shift-change") == {"reputation": 3}

    table = holding("shift-change").worker(1, "L2").play("place worker L2", "fund vp")
    table.play("act acquire-blueprints", "take casino", "done")
    table.refuses("play shift-change", "GC-19.6")


@pytest.mark.rule("GA-11.1", "GA-11.2")
@pytest.mark.parametrize(
    ("owners", "playable"), [((0,), False), ((NPC,), False), ((NPC, 0), False), ((NPC, 1), True)]
)
def test_only_a_rivals_worker_that_goes_home_counts(owners, playable):
    table = holding("shift-change", seats=2).upgrade("F3")
    for location, owner in enumerate(owners, 1):
        table.worker(owner, f"L{location}")
    table.play("place worker L1", *["fund vp"] * (owners[-1] != NPC))

    assert ("play shift-change" in table.moves) == playable


@pytest.mark.rule("GA-11.2")
def test_a_move_that_bumps_counts_too():
    table = holding("shift-change", "pivot").worker(1, "L6").begin("acquire-blueprints")
    table.play("take casino", "done", "play pivot", "move L6", "fund vp")

    assert table.change("play shift-change") == {"reputation": 3}


@pytest.mark.rule("GA-X16", "GA-11.3", "GA-11.4")
def test_plans_within_plans_takes_four_cards_and_discards_for_free():
    table = holding("plans-within-plans").discard_pile("benefactor", "overtime", "connections")
    table.begin("draw-agendas").play("play plans-within-plans")
    picks = ("pick pivot", "pick connections", "pick windfall", "pick overtime")

    assert (table.change(*picks), table.prompt) == ({}, "action")
    assert table.state.discards == (12, 38)


@pytest.mark.rule("GA-2.5")
def test_it_cannot_be_played_on_a_segments_cards():
    table = flying(3, modules=CARDS).hand("plans-within-plans").play("advance ship1", visit(3))

    table.refuses("play plans-within-plans", "GC-19.6")


@pytest.mark.rule("GA-X15", "GA-11.5", "GA-11.6", "GA-11.7", "GA-11.8")
def test_both_cards_may_follow_one_advance():
    table = advancing("shoulders-of-giants", "open-source").tokens_gone("brown-money")
    table.schedule(token="brown-ads").begin("build-segments")
    table.refuses("play open-source", "GC-19.6").play(*BUILD)

    assert table.markers()[1] == 2
    assert table.change("play open-source", "play shoulders-of-giants", "gain 1 fuel") == {
        "reputation": 2,
        "money": 2,
        "vp": 1,
        "fuel": 1,
    }
    assert (table.markers(), table.prompt) == ([1, 5, 1, 1], "action")


@pytest.mark.rule("GA-4.20", "GA-11.8")
def test_the_advance_to_space_6_is_the_last_occasion():
    table = advancing("open-source", space=5).begin("build-segments").play(*BUILD)
    assert (table.change("play open-source"), table.markers()[1]) == ({"reputation": 2}, 6)

    table = advancing("open-source", space=6).begin("build-segments").play(*BUILD)
    table.refuses("play open-source", "GC-19.6")


@pytest.mark.rule("GA-11.5")
def test_an_advance_in_a_rivals_turn_is_no_occasion():
    table = holding("open-source", modules=[ADVANCED], technologies=(9, 1, 2, 3), turn=1)
    table.develop(0, "T1").worker(0, "L1").play("place worker L1", "fund vp", "gain 1 fuel")

    assert (table.markers()[0], table.seat) == (2, 1)


@pytest.mark.rule("GA-9.8")
def test_all_of_shoulders_of_giants_is_one_event_for_technology_9():
    table = holding("shoulders-of-giants", modules=[ADVANCED], technologies=(9, 2, 3, 4))
    table.develop(0, "T1", "T2").blueprints("spacewalk").give(reputation=4, stock=[2, 2, 2])
    table.begin("build-segments").play(*BUILD)

    assert table.change("play shoulders-of-giants", "icon ads") == {"money": 1, "ads": 2, "vp": 1}
    assert table.prompt == "action"


@pytest.mark.rule("GA-2.14")
@pytest.mark.parametrize(("secret", "prompt"), [(12, "card-moment"), (NONE, "action")])
def test_the_game_waits_for_any_secret_card_so_that_the_pause_tells_nothing(secret, prompt):
    table = holding("benefactor").give(secret_card=secret).begin("build-development")

    assert table.play(*LINK).prompt == prompt


@pytest.mark.rule("GA-11.9", "GA-11.10")
def test_installation_demo_grants_an_action_at_either_end_of_the_new_link():
    table = holding("installation-demo").begin("build-development")

    assert table.change(*LINK)["reputation"] == 1
    assert table.change("play installation-demo") == {"reputation": -1}
    assert table.offered("extra") == {"build-segments", "acquire-ship", "gain-resources"}
    assert table.play("extra gain-resources", "draw 1 fuel").prompt == "action"


@pytest.mark.rule("GA-11.9", "GA-11.10")
def test_it_follows_the_gray_tokens_link_but_no_technology():
    table = flipping(holding("installation-demo").develop(1, "E61"), "gray-development")
    table.play("develop food E61", "pay 1 money")
    assert table.change("play installation-demo") == {"vp": -1}
    assert {"build-development", "draw-agendas"} <= table.offered("extra")

    table = holding("installation-demo").begin("build-development")
    table.play("develop food T1", "pay 5 money").refuses("play installation-demo", "GC-19.6")


@pytest.mark.rule("GA-11.11", "GA-11.12", "GA-11.13")
def test_synergy_meeting_acts_beside_a_rival_and_rewards_each_who_has_built_there():
    table = holding("synergy-meeting", seats=4).develop(2, "E12", "E23").develop(1, "E23")
    table.develop(NEUTRAL, "E56").develop(0, "E56", "E12").develop(3, "T1")
    table.play("meeting").refuses("play synergy-meeting", "GC-19.6")
    table.play("done", "play synergy-meeting").refuses("done", "GA-11.13")

    assert table.offered("extra") == {
        *("build-development", "purchase-supplies", "acquire-blueprints"),
        *("build-segments", "acquire-ship"),
    }
    assert table.change("extra acquire-blueprints", "take casino", "done") == {}
    assert [table.goods(seat)["reputation"] for seat in range(4)] == [0, 1, 1, 0]
    assert [line["seat"] for line in lines(table, "Gained")] == [1, 2]


@pytest.mark.rule("GA-11.11")
def test_it_needs_a_players_development():
    table = holding("synergy-meeting", seats=2).develop(NPC, "E12").develop(NEUTRAL, "E34")

    table.play("meeting", "done").refuses("play synergy-meeting", "GA-2.3")


@pytest.mark.rule("GA-2.10", "GA-2.11", "GA-11.12")
def test_rivals_get_no_extra_point_but_choose_their_rewards_in_turn_order():
    table = Table(modules=CARDS, turn=1).hand("synergy-meeting", seat=1)
    for seat in (0, 2):
        table.develop(seat, "E12").upgrade("R2", "F1", seat=seat)
    table.play("meeting", "done", "play synergy-meeting", "extra acquire-blueprints")
    table.play("take casino", "done")

    assert (table.seat, table.play("gain 1 fuel").seat, table.play("gain 1 food").seat) == (2, 0, 1)
    assert (table.goods(0)["reputation"], table.goods(2)["reputation"]) == (1, 1)


@pytest.mark.rule("GA-X17", "GA-11.14", "GA-11.15")
@pytest.mark.parametrize(
    ("reputation", "side", "gain"),
    [
        (8, "above", {"money": 2, "ads": 1, "fuel": 1}),
        (8, "below", {"money": 1, "ads": 1, "fuel": 2}),
        (2, "below", {"money": 1, "fuel": 1}),
        (16, "above", {"ads": 1, "fuel": 1}),
    ],
)
def test_confidence_boost_gives_four_icons_and_leaves_the_marker(reputation, side, gain):
    table = roomy(holding("confidence-boost")).give(reputation=reputation)

    assert (
        table.change("play confidence-boost", f"icons {side}", f"gain {gain['fuel']} fuel") == gain
    )
    assert (bool(table.offered("cash-in")), table.prompt) == (True, "main")


@pytest.mark.rule("GA-11.15", "GA-11.27")
def test_its_resources_need_no_room_in_the_middle_of_a_payment():
    table = holding("confidence-boost").ready_to_launch(tickets="A").cruise(7)
    table.give(built=[0, 0, 0], stock=[2, 2, 2]).play("launch ship1 worker", ABOARD)

    assert table.play("play confidence-boost").offered("icons") == {"above"}
    table.play("icons above", "gain 2 fuel", "pay 2 food 2 oxygen 4 fuel")
    assert table.prompt == "end-turn"


@pytest.mark.rule("GA-X18", "GA-11.16", "GA-11.17", "GA-11.18", "GA-11.19")
def test_the_silo_and_a_cube_launch_a_ship_with_nobody_in_the_break_room():
    table = holding("storage-surplus", "pal-9001").worker(0, "L1").worker(0, "L2")
    with_cube(table.ready_to_launch(2, "AA").cruise(3)).play(ABOARD, ABOARD)
    table.play("play storage-surplus")

    assert table.change("draw 2 oxygen 2 fuel") == {}
    assert table.view()["silo"] == {"food": 2, "oxygen": 0, "fuel": 0}
    assert table.offered("pay") == {"2 food 1 oxygen 1 fuel"}
    assert table.play("pay 2 food 1 oxygen 1 fuel").cubes()[0].count(0) >= 1
    assert (table.network(), table.prompt) == ({"L1": 0, "L2": 0}, "end-turn")


@pytest.mark.rule("GA-X18", "GA-11.18")
def test_a_cube_earns_nothing_on_landing():
    table = holding(expert_tile=5).upgrade("R3").ship("distillery", "yoga-studio")
    table.in_space(9, "A", stop=1).state.players[0].ships[0].cube = True

    assert (table.change("advance ship1"), table.prompt) == ({}, "main")
    assert (table.player()["idle_workers"], table.cubes()) == (1, [[], [], []])


@pytest.mark.rule("GA-11.16")
def test_the_silo_pays_only_what_is_due_after_discounts_and_combines_with_card_5():
    table = holding("storage-surplus", "last-minute-purchase").ready_to_launch(tickets="A")
    table.develop(0, "T1").play("launch ship1 worker", ABOARD, "play storage-surplus")
    assert {"2 fuel", "2 food 2 oxygen 1 fuel"} & table.offered("draw") == set()

    assert "1 money" in table.play("draw 2 food 2 oxygen", "play last-minute-purchase").offered(
        "pay"
    )


@pytest.mark.rule("GA-11.16")
def test_the_silo_may_pay_for_everything_but_must_hold_something():
    table = holding("storage-surplus").ready_to_launch(tickets="A").develop(0, "T1", "T4")
    table.play("launch ship1 worker", ABOARD, "play storage-surplus", "draw 1 food 2 oxygen 1 fuel")
    [payment] = [move for move in table.game.legal_moves(0) if move.verb == "pay"]
    assert (payment.args, table.change(payment)) == ((0, 0, 0, 0), {"vp": 2})

    table = holding("storage-surplus").ready_to_launch(tickets="A")
    table.state.silo = [0, 0, 0]
    table.play("launch ship1 worker", ABOARD).refuses("play storage-surplus", "GA-11.16")


@pytest.mark.rule("GA-11.19")
def test_a_cube_launches_only_as_the_main_option_and_only_if_it_can():
    table = holding("pal-9001", expert_tile=6).ready_to_launch().expert()
    table.begin("acquire-blueprints", "expert").play("take casino", "done")
    table.refuses("play pal-9001", "GC-19.6")

    holding("pal-9001").refuses("play pal-9001", "GC-20.1")
    holding("pal-9001").ready_to_launch().give(oxygen=0).refuses("play pal-9001", "GC-20.5")


@pytest.mark.rule("GA-11.19", "GA-11.27")
def test_the_purchase_that_follows_the_card_may_pay_for_its_launch():
    table = holding("pal-9001", technologies=(5, 1, 2, 3)).develop(0, "T1").ready_to_launch()
    table.give(food=0).play("play pal-9001")

    assert ("pick windfall" in table.moves, "done" in table.moves) == (True, False)


@pytest.mark.rule("GA-11.20")
def test_a_cube_is_no_worker_for_tiles_upgrades_technology_8_or_promotion():
    table = holding("pal-9001", expert_tile=4).upgrade("R3").develop(1, "T1").ready_to_launch()
    assert with_cube(table).change("rent T1") == {"money": -2}

    table = flying(22, 7, aboard="A", technologies=(8, 1, 2, 3), expert_tile=10)
    table.gray("gray-promotion").develop(0, "T1").upgrade("R3").state.players[0].ships[
        0
    ].cube = True
    assert [move for move in table.play("advance ship1").moves if "visit" in move] == [visit(22)]
    flipping(table.play("done"), "gray-promotion")
    assert table.offered("promote") == {"L5 tower", "L5 development"}


@pytest.mark.rule("GA-11.21", "GA-11.22", "GA-11.23")
def test_retrofit_gives_a_launched_ship_a_cockpit_and_the_bonus_of_its_engine():
    table = holding("retrofit").display((14, 11)).ship("distillery", launches=1).ship(index=1)
    table.ship("yoga-studio", "dining-deck", index=2).in_space(5, "A", index=2).play(
        "play retrofit"
    )

    assert {move.split()[0] for move in table.offered("refit")} == {"ship1", "ship3"}
    assert table.change("refit ship1 bay1") == {"money": 3}
    ship, state = table.player()["ships"][0], table.state
    assert (ship["cockpit"], ship["engine"], ship["launches"]) == ("cockpit-14", "engine-0", 1)
    assert (state.engine_bays[0], state.cockpit_bays[0] in (NONE, 1, 14)) == (11, False)
    assert 1 not in state.cockpit_tray


@pytest.mark.rule("GA-11.23")
def test_with_no_cockpit_left_to_deal_the_engine_leaves_too():
    table = holding("retrofit", "rapid-assembly").display((14, 11)).ship(launches=1)
    table.state.cockpit_tray = ()
    table.state.cockpit_bays[1:] = table.state.engine_bays[1:] = [NONE] * 3
    table.play("play rapid-assembly", "play retrofit", "refit ship1 bay1")

    assert (table.state.engine_bays, table.prompt) == ([NONE] * 4, "main")


@pytest.mark.rule("GA-11.23")
def test_a_ship_on_the_pad_cannot_be_refitted():
    table = holding("retrofit").ready_to_launch()
    table.state.players[0].ships[0].launches = 1

    table.play("launch ship1 worker").refuses("play retrofit", "GA-11.21")


@pytest.mark.rule("GA-11.21", "GA-11.27")
def test_a_launch_may_count_on_one_engine_twice_since_a_refit_leaves_it_there():
    table = holding("retrofit", "rapid-assembly").ready_to_launch(tickets="A").give(fuel=0, food=0)
    table.display((2, 3), (3, 11), (4, 12), (5, 2)).ship(index=1, launches=1)
    table.play("launch ship1 worker", ABOARD, "play retrofit", "refit ship2 bay1", "gain 2 food")
    table.play("play rapid-assembly", "acquire bay1", "gain 2 fuel", "pay 2 food 2 oxygen 2 fuel")

    assert table.prompt == "end-turn"


@pytest.mark.rule("GA-11.24")
def test_ship_tours_triggers_a_segment_of_that_action_once_the_offer_is_refilled():
    table = holding("ship-tours", modules=[SPECIAL, ADVANCED]).ship(s(21)).blueprints(s(22))
    table.develop(0, "T2").begin("build-segments")
    table.play("play ship-tours", f"build {s(27)} ship1", f"build {s(22)} ship1")

    assert (table.offered("trigger"), NONE in table.state.offer) == ({s(27), s(22)}, False)
    assert table.markers()[1] == 1
    assert (table.change(f"trigger {s(22)}"), table.prompt) == ({"money": 2}, "action")


@pytest.mark.rule("GA-11.25", "GA-11.26")
@pytest.mark.parametrize("card_first", [True, False])
def test_expedited_schedule_and_technology_6_make_three_stops(card_first):
    table = holding("expedited-schedule", technologies=(6, 1, 2, 3)).develop(0, "T1").give(fuel=2)
    table.ship("spacewalk", "yoga-studio").in_space(5, "A")
    table.refuses("play expedited-schedule", "GA-11.26").play("advance ship1")
    card, boost = ["play expedited-schedule"], ["boost ship1", "pay 2 fuel"]

    assert table.change(*(card + boost if card_first else boost + card))["money"] == 1
    assert table.prompt == "excursions"


@pytest.mark.rule("GA-11.25", "GA-11.26")
def test_it_is_not_played_after_a_landing_or_in_a_final_jump():
    table = holding("expedited-schedule").ship("spacewalk", "yoga-studio").in_space(9, "A", stop=1)
    table.play("advance ship1", "fund vp").refuses("play expedited-schedule", "GA-11.26")

    table = holding("expedited-schedule").ship("spacewalk", "yoga-studio").in_space(5, "A")
    table.last_turn().pass_turns().play("jump ship1 stop1")
    table.refuses("play expedited-schedule", "GC-19.6")


@pytest.mark.rule("GA-2.14")
def test_without_such_cards_in_the_game_it_never_waits():
    table = Table(modules=["extra-engine"]).hand("benefactor").give(secret_card=12)

    assert table.begin("build-development").play(*LINK).prompt == "action"


@pytest.mark.rule("GA-11.16")
@pytest.mark.parametrize(
    ("draw", "rest"), [("2 food 2 oxygen", "2 fuel"), ("2 oxygen 2 fuel", "2 food")]
)
def test_the_player_pays_only_what_the_silo_has_not(draw, rest):
    table = holding("storage-surplus").ready_to_launch(tickets="A")
    table.play("launch ship1 worker", ABOARD, "play storage-surplus", f"draw {draw}")

    assert table.offered("pay") == {rest}


@pytest.mark.rule("GA-11.11")
def test_the_first_seat_is_a_rival_like_any_other():
    table = Table(modules=CARDS, turn=1).hand("synergy-meeting", seat=1).develop(0, "E34")

    assert "acquire-ship" in table.play("meeting", "done", "play synergy-meeting").offered("extra")


@pytest.mark.rule("GA-11.13")
def test_its_action_may_be_left_once_none_can_be_carried_out():
    table = holding().give(money=0)
    table.game.state.push(ChooseGrantedAction(0, (ACTION.numbers["build-segments"],), True))

    assert table.play("done").prompt == "main"


@pytest.mark.rule("GA-2.10")
def test_a_cards_reputation_within_an_action_has_that_actions_extra_point():
    table = holding("shift-change").upgrade("R2")
    table.game.state.turn.reputation_between_actions = True
    state = table.begin("acquire-blueprints").state

    for seat in (0, 0, 1):
        gain_at_any_time(state, seat, Goods(reputation=3), events.CARD)

    assert [table.goods(seat)["reputation"] for seat in (0, 1)] == [3 + 1 + 3, 3]


@pytest.mark.rule("GA-2.10")
def test_no_rise_leaves_the_extra_point_for_a_later_one():
    table = holding().upgrade("R2")

    for reputation in (0, 2, 2):
        gain_at_any_time(table.game.state, 0, Goods(reputation=reputation), events.CARD)

    assert table.goods()["reputation"] == 2 + 1 + 2


@pytest.mark.rule("GA-11.16")
def test_the_log_names_only_what_the_silo_gave():
    table = holding("storage-surplus").ready_to_launch(tickets="A")
    table.play("launch ship1 worker", ABOARD, "play storage-surplus", "draw 2 oxygen 1 fuel")

    assert [line["text"] for line in lines(table, "SiloPaid")] == [
        "{0} loaded 2 oxygen straight from the silo.",
        "{0} loaded 1 fuel straight from the silo.",
    ]


@pytest.mark.rule("GA-11.20")
@pytest.mark.parametrize("cube", [False, True])
def test_a_cube_is_no_guest_for_the_guest_bonuses_either(cube):
    table = holding(technologies=(8, 1, 2, 3)).develop(0, "T1").ship("spacewalk", "yoga-studio")
    table.in_space(5, "A").state.players[0].ships[0].cube = cube

    assert bool(table.play("advance ship1").offered("pilot")) != cube
