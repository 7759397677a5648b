"""The abilities of the cards that name an action."""

from inspect import getmembers

import pytest

from spaceport.games.cruise.components.basics import Moment, Perk
from support.cruise.table import NEUTRAL, NPC, Table

ROOMY = {"built": [3, 3, 3]}


def playing(card, action, table=None):
    return (table or Table()).hand(card).begin(action).play(f"play {card}")


@pytest.mark.parametrize(
    ("move", "change"),
    [("fill fuel", {"fuel": 4}), ("fill food oxygen", {"money": -1, "food": 4, "oxygen": 4})],
)
def test_bulk_transaction_fills_one_storage_for_free_or_two_for_1_money(move, change):
    table = playing("bulk-transaction", "purchase-supplies", Table().give(**ROOMY))
    assert not table.offered("buy")
    table.refusal("fill food oxygen fuel")
    assert table.change(move) == change
    assert table.prompt == "action"


def test_social_media_adverts_gives_2_ads_and_sells_two_tickets_for_different_cruises():
    table = playing("social-media-adverts", "advertise")
    assert table.goods()["ads"] == 4
    sales = "sell slot1 family front", "sell slot2 relaxing middle"
    assert table.change(*sales) == {"ads": -3, "money": 2}
    assert table.prompt == "action"


def test_cargo_hold_fills_a_tank_without_reward_and_takes_up_to_7():
    table = playing("cargo-hold", "gain-resources", Table().give(**ROOMY))
    assert table.change("raise fuel") == {}
    assert table.view()["silo"] == {"food": 2, "oxygen": 2, "fuel": 5}
    table.refusal("draw 2 food 2 oxygen 4 fuel")
    assert table.change("draw 2 food 1 oxygen 4 fuel") == {"food": 2, "oxygen": 1, "fuel": 4}


def test_immaculate_schematics_makes_one_segment_with_a_new_icon_free():
    table = Table().ship("distillery").blueprints("starry-spa", "beanbag-lounge", "spacewalk")
    playing("immaculate-schematics", "build-segments", table)
    table.refusal("build-free starry-spa ship1")
    assert table.change("build-free beanbag-lounge ship1") == {}
    table.refusal("build-free spacewalk ship1")
    assert table.change("build spacewalk ship1") == {"money": -3}


@pytest.mark.rule("GC-30.7")
def test_a_free_segment_still_pays_the_surcharge_whatever_the_discounts():
    table = Table().give(reputation=3).hand("financial-loophole").develop(0, "T2")
    playing("immaculate-schematics", "build-segments", table).play("play financial-loophole")
    assert table.change("build-free casino ship1") == {"money": -3, "reputation": -1}


def test_fresh_ideas_takes_a_card_and_then_all_four_bonuses():
    table = playing("fresh-ideas", "refill-agendas").play("pick pivot")
    change = table.change("refill", "gain 1 food", "done")
    assert change == {"food": 1, "money": 1, "ads": 1, "reputation": 1}
    assert table.view(0)["hand"] == ["pivot"]
    assert None not in table.view()["agendas"]


def test_commissions_and_fees_doubles_the_silos_reward_and_needs_another_card():
    table = playing("commissions-fees", "refill-silo", Table().hand("overtime"))
    table.refusal("restock food commissions-fees")
    assert table.change("restock food overtime") == {"money": 6, "reputation": 2}


def test_loyalty_program_sells_3_resources_and_3_ads_for_1_money_instead():
    table = playing("loyalty-program", "purchase-supplies", Table().give(**ROOMY))
    assert table.offered("buy") == {"bundle"}
    assert table.change("buy bundle", "gain 3 fuel") == {"money": -1, "ads": 3, "fuel": 3}
    assert table.prompt == "action"


@pytest.mark.parametrize(("area", "reputation"), [("E12", 3), ("E23", 1)])
def test_benefactor_saves_2_and_pays_reputation_for_every_neighbour(area, reputation):
    table = Table(2).develop(1, "E12").develop(NEUTRAL, "E12").develop(NPC, "E12")
    playing("benefactor", "build-development", table)
    change = table.change(f"develop food {area}", "pay 3 money")
    assert change == {"money": -3, "reputation": reputation}


def test_double_duty_builds_4_segments_from_the_offer_without_losing_reputation():
    table = playing("double-duty", "build-segments", Table().give(money=20).ship(index=1))
    three = (f"build {name} ship1" for name in ("tea-room", "laser-tag", "fun-fair"))
    assert table.change(*three) == {"money": -(2 + 1) - (1 + 1) - (1 + 2)}
    table.refuses("build arcade ship1", "GC-9.4")
    assert table.change("build arcade ship2") == {"money": -(4 + 2)}
    assert table.prompt == "action"


def test_financial_loophole_takes_2_off_each_printed_cost():
    table = playing("financial-loophole", "build-segments", Table().blueprints("wine-tasting"))
    assert table.change("build wine-tasting ship1") == {"money": -3}
    assert table.change("build fun-fair ship1") == {"money": -2, "vp": -1}


@pytest.mark.rule("GC-30.6", "GC-30.14")
def test_immediate_installation_mixes_two_pairs_and_builds_into_the_new_ship():
    table = Table().display((2, 12), (3, 11)).blueprints("wine-tasting").develop(0, "T2")
    playing("immediate-installation", "acquire-ship", table.hand("financial-loophole"))
    assert table.change("mix bay1 bay2") == {"money": 3}
    ship, bays = table.player()["ships"][1], table.view()["ship_display"]
    assert (ship["cockpit"], ship["engine"]) == ("cockpit-2", "engine-11")
    assert bays[1] == {"id": "bay2", "cockpit": "cockpit-3", "engine": "engine-12"}
    assert bays[0]["cockpit"] not in {None, "cockpit-2", "cockpit-3"}
    table.refuses("play financial-loophole", "GC-19.6").refusal("build wine-tasting ship1")
    assert table.change("build wine-tasting ship2") == {"money": -4}
    assert table.change("build tea-room ship2") == {"money": -2, "vp": -1}
    assert (table.prompt, table.view()["turn"]["actions_left"]) == ("action", 1)


@pytest.mark.rule("GC-30.17")
@pytest.mark.parametrize(("upgrades", "limit"), [((), 4), (("A3",), 5)])
def test_titanium_framing_lets_one_ship_hold_one_more_segment(upgrades, limit):
    segments = ("distillery", "yoga-studio", "dining-deck", "wave-pool")[: limit - 1]
    table = Table().upgrade(*upgrades).ship(*segments).ship(index=1)
    table.ship("karaoke", "game-show", index=2).in_space(3, "A", index=2).hand("titanium-framing")
    table.play("advance ship3").begin("build-segments").play("play titanium-framing")
    assert table.offered("frame") == {"ship1", "ship2"}
    table.play("frame ship1", "build tea-room ship1").refuses("build fun-fair ship1", "GC-9.4")
    assert [ship["limit"] for ship in table.player()["ships"]] == [limit, limit - 1, limit - 1]


@pytest.mark.rule("GC-30.17")
def test_a_framed_ship_stays_so_after_a_cruise_and_bars_a_second():
    table = playing("titanium-framing", "build-segments", Table().ready_to_launch(tickets="A"))
    table.play("frame ship1", "build tea-room ship1", "done", "done").pass_turns(3)
    table.play("launch ship1 worker", "board adventurous ticket", "done")
    table.play("pay 2 food 3 oxygen 2 fuel").pass_turns(6).play("advance ship1", "upgrade R1")
    table.pass_turns(3).play("advance ship1", "fund money")
    assert table.player()["ships"][0]["limit"] == 4
    table.give(hand=table.state.discards, reputation=1).state.discards = ()
    table.begin("build-segments").refuses("play titanium-framing", "GC-30.17")
    assert table.change("spend titanium-framing") == {"food": 1}


def test_connections_sets_any_developments_cost_to_2():
    table = playing("connections", "build-development", Table().give(built=[0, 0, 2], fuel=3))
    assert table.play("develop fuel T1").offered("pay") == {"2 fuel", "1 money 1 fuel", "2 money"}


@pytest.mark.rule("GC-30.7")
def test_a_set_cost_comes_before_a_discount():
    table = Table().hand("benefactor", "connections").begin("build-development")
    change = table.change("play benefactor", "play connections", "develop food T1")
    assert change == {"reputation": 1}
    assert table.developments() == {"T1": [0]}


@pytest.mark.rule("GC-30.6")
@pytest.mark.parametrize(("card", "cost"), [("benefactor", 1), ("connections", 0)])
def test_development_cards_lower_the_gray_tokens_development(card, cost):
    table = Table().give(built=[2, 0, 0], food=0).hand(card).begin("schedule-cruise")
    table.play("schedule slot1", "flip gray-development", f"play {card}", "develop food T1")
    table.play(*["pay 1 money"] * cost)
    assert (table.goods()["money"], table.developments()) == (10 - cost, {"T1": [0]})


@pytest.mark.rule("GC-30.5")
def test_hiring_bonus_saves_4_and_makes_the_action_possible():
    Table().play("place worker L1").refusal("act hire-expert")
    table = playing("hiring-bonus", "hire-expert")
    assert table.change("hire tower") == {"money": -8}


@pytest.mark.rule("GC-30.5")
def test_a_card_changes_one_action_only():
    table = playing("hiring-bonus", "hire-expert", Table().give(money=20))
    table.play("hire tower", "fund vp", "act hire-expert")
    assert table.change("hire development") == {"money": -12}


def test_extra_blueprints_takes_5_with_one_refill_after_the_second():
    table = playing("extra-blueprints", "acquire-blueprints").play("take tea-room")
    table.refusal("refill")
    table.play("take laser-tag", "refill").refusal("refill")
    assert table.view()["offer"][:3] == ["fun-fair", "arcade", "casino"]
    table.play(*(f"take {name}" for name in table.view()["offer"][2:]))
    assert (len(table.player()["blueprints"]), table.prompt) == (5, "action")


def test_windfall_doubles_the_bonuses_of_the_empty_slots():
    table = Table().hand("windfall").begin("draw-agendas")
    table.play("pick angel-investor", "pick cargo-hold", "act refill-agendas", "play windfall")
    assert table.change("refill") == {"ads": 2, "reputation": 2}


@pytest.mark.rule("GC-30.8")
def test_fresh_ideas_with_windfall_pays_all_four_bonuses_twice():
    table = playing("windfall", "refill-agendas", Table().hand("fresh-ideas").give(**ROOMY))
    change = table.change("play fresh-ideas", "pick pivot", "refill", "gain 2 food")
    assert change == {"food": 2, "money": 2, "ads": 2, "reputation": 2}


@pytest.mark.rule("GC-30.8")
@pytest.mark.parametrize(
    ("first", "purchase", "second"),
    [
        ("bulk-transaction", "fill food", "loyalty-program"),
        ("loyalty-program", "buy bundle", "bulk-transaction"),
    ],
)
def test_the_two_supply_cards_need_an_action_each(first, purchase, second):
    table = playing(first, "purchase-supplies", Table().hand(second))
    table.refuses(f"play {second}", "GC-30.8").play(purchase, "act purchase-supplies")
    assert second in table.offered("play")


def test_instant_gratification_frees_the_funding_space_now_and_the_token_still_flies():
    table = Table().ship("distillery", "yoga-studio").give(stock=[2, 2, 2]).worker(0, "L1")
    playing("instant-gratification", "schedule-cruise", table)
    assert table.change("schedule slot1", "flip brown-vp") == {"vp": 1}
    table.play("done").pass_turns(3).play("meeting")
    assert table.change("fund vp", "fund vp") == {"vp": 4}
    table.pass_turns(3).play("launch ship1 worker", "board family front")
    table.play("pay 2 food 2 oxygen 2 fuel")
    assert table.player()["ships"][0]["flight"]["token"] == "brown-vp"


def test_instant_gratification_with_a_gray_token_lowers_the_tower_experts_cost():
    table = playing("instant-gratification", "schedule-cruise", Table().develop(0, "E56"))
    table.play("schedule slot1", "flip gray-ads")
    assert table.player()["experts"][0] == {"id": "tower", "hired": False, "cost": 9}


def test_every_ability_and_every_moment_has_a_bit_of_its_own():
    starts_of_actions = [1 << action for action in range(12)]
    for flags, others in ((Perk, []), (Moment, starts_of_actions)):
        bits = [value for name, value in getmembers(flags) if name.isupper()] + others
        assert sorted(bits) == [1 << place for place in range(len(bits))]
