"""What counts toward a launch, the checklist, and no dead ends (GC-20.5, GC-31.1)."""

import pytest

from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.rules.piles import draw_blueprint, draw_card, draw_cruise
from support.cruise.table import Table

LAUNCH = "launch ship1 worker"
BOARD = "board relaxing ticket"
PAY = "pay 2 food 2 oxygen 2 fuel"


def short_of(tickets="R", cabins=1, **goods):
    """Has just what one guest needs, but for `goods`."""
    return Table().ready_to_launch(cabins, tickets).give(stock=[2, cabins + 1, 2]).give(**goods)


def lifted_off(table):
    return table.prompt == "end-turn" and table.player()["ships"][0]["launches"] == 1


def checklist(table):
    (found,) = table.view(0)["checklists"]
    return (
        found["ready"],
        found["summary"],
        {item["id"]: item["state"] for item in found["items"] if item["state"] != "ok"},
    )


@pytest.mark.rule("GC-20.5", "GC-31.1")
@pytest.mark.parametrize(
    ("goods", "cards", "moves"),
    [
        ({"fuel": 1}, ["benefactor"], [BOARD, "spend benefactor", PAY]),
        ({"fuel": 1, "reputation": 1}, [], [BOARD, "cash-in 0 resources", "gain 1 fuel", PAY]),
        (
            {"tickets": "", "ads": 0, "reputation": 4},
            [],
            ["board family front", "cash-in 3 ads", PAY],
        ),
        (
            {"tickets": "", "ads": 0},
            ["marketing-blitz"],
            ["play marketing-blitz", "board family front", PAY],
        ),
        (
            {"fuel": 0},
            ["last-minute-purchase"],
            [BOARD, "play last-minute-purchase", "pay 2 money 2 food 2 oxygen"],
        ),
        (
            {"food": 1},
            ["collaboration"],
            [BOARD, "play collaboration", "use T4", "pay 1 food 2 oxygen 2 fuel"],
        ),
    ],
)
def test_a_launch_may_rest_on_a_card_or_the_cash_in(goods, cards, moves):
    assert lifted_off(short_of(**goods).hand(*cards).play(LAUNCH, *moves))
    short_of(**goods | {"reputation": 0}).refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-31.1")
@pytest.mark.parametrize("card", ["generous-gratuities", "performance-bonus"])
def test_money_from_a_card_may_pay_for_the_technology_that_a_launch_needs(card):
    table = short_of(fuel=1, money=0).develop(1, "T1").hand(card)
    assert lifted_off(
        table.play(LAUNCH, BOARD, f"play {card}", "rent T1", "pay 2 food 2 oxygen 1 fuel")
    )


@pytest.mark.rule("GC-31.1")
def test_so_may_money_from_trading_reputation():
    table = short_of(food=1, money=0).develop(1, "T4").hand("strategic-relationship")
    table.play(LAUNCH, BOARD, "play strategic-relationship", "trade", "rent T4")
    assert lifted_off(table.play("pay 1 food 2 oxygen 2 fuel"))


@pytest.mark.rule("GC-20.5", "GC-31.1", "GC-31.2")
def test_a_launch_may_rest_on_a_technology_borrowed_as_late_as_the_payment():
    table = short_of(fuel=1, money=2).develop(1, "T1").develop(2, "T2").play(LAUNCH, BOARD)
    table.refuses("rent T2", "GC-20.5", "could not complete")
    assert lifted_off(table.play("rent T1", "pay 2 food 2 oxygen 1 fuel"))
    short_of(fuel=1, money=1).develop(1, "T1").refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-20.5", "GC-31.1")
def test_a_cash_in_before_leaving_a_guest_behind_counts_since_vp_then_pay_for_the_guest():
    table = (
        short_of(tickets="RR", food=1, reputation=1).play(LAUNCH, BOARD).refuses("done", "GC-20.5")
    )
    assert lifted_off(table.play("cash-in 0 resources", "gain 1 food", "done", PAY))


@pytest.mark.rule("GC-20.5", "GC-25.8")
def test_such_an_early_cash_in_needs_storage_room():
    table = (
        Table()
        .ready_to_launch(tickets="RR", slot="slot4")
        .give(built=[0, 0, 1], stock=[2, 2, 3], reputation=1)
    )
    table.refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-20.5", "GC-31.1")
def test_cards_not_yet_seen_do_not_count():
    short_of(fuel=1).hand("critical-thinker").refuses(LAUNCH, "GC-20.5", "1 fuel short")


@pytest.mark.rule("GC-31.1")
def test_a_new_ships_bonus_counts():
    def table(engine):
        found = short_of(fuel=1).hand("rapid-assembly")
        found.state.engine_bays[:] = [engine] * len(found.state.engine_bays)
        return found

    moves = (LAUNCH, BOARD, "play rapid-assembly", "acquire bay1", "gain 1 fuel", PAY)
    assert lifted_off(table(9).play(*moves))  # A resource and 2 money.
    table(11).refuses(LAUNCH, "GC-20.5")  # 3 money.


@pytest.mark.rule("GC-31.1")
def test_the_money_for_a_moved_segment_counts():
    table = short_of(fuel=1, money=0).develop(1, "T1").hand("recycled-segment")
    table.ship("wave-pool", index=1, launches=1).ship(index=2)
    table.play(LAUNCH, BOARD, "play recycled-segment", "recycle wave-pool ship3", "rent T1")
    assert lifted_off(table.play("pay 2 food 2 oxygen 1 fuel"))


@pytest.mark.rule("GC-30.21", "GC-31.1")
def test_a_card_that_can_be_bought_from_the_display_counts():
    table = Table(technologies=(5, 2, 3, 4)).ready_to_launch(tickets="R").develop(0, "T1")
    table.give(stock=[1, 2, 2]).hand("benefactor")
    assert lifted_off(
        table.play(
            LAUNCH, "spend benefactor", "pick windfall", BOARD, "spend windfall", PAY, "done"
        )
    )


@pytest.mark.rule("GC-20.5", "GC-31.1")
def test_a_guest_may_board_on_ads_from_a_card_when_the_cash_in_is_needed_for_a_resource():
    table = short_of(tickets="", ads=0, food=1, reputation=4).hand("marketing-blitz")
    table.play(LAUNCH, "board family front").refuses("cash-in 3 ads", "GC-20.5")
    table.play("play marketing-blitz", "cash-in 2 resources", "gain 1 food")
    assert lifted_off(table.play(PAY))


@pytest.mark.rule("GC-20.5", "GC-31.1")
def test_a_fee_may_rest_on_a_trade_when_the_cash_in_is_needed_for_a_resource():
    table = short_of(food=1, oxygen=1, money=0, reputation=5).develop(1, "T4")
    table.hand("strategic-relationship").play(LAUNCH, BOARD, "rent T4")
    table.play("play strategic-relationship", "trade", "cash-in 2 resources", "gain 1 oxygen")
    assert lifted_off(table.play("pay 1 food 2 oxygen 2 fuel"))


def test_an_older_game_counts_neither_a_new_ship_nor_an_ability_within_a_payment():
    table = Table(corrections=()).ready_to_launch().give(ads=0, food=1, reputation=4)
    table.hand("marketing-blitz").play(LAUNCH).refuses("board family front", "GC-20.5")
    table = Table(corrections=()).ready_to_launch(tickets="R").give(fuel=1).hand("rapid-assembly")
    table.state.engine_bays[0] = 9
    table.refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-20.5")
def test_the_one_cash_in_cannot_raise_both_ads_and_resources():
    short_of(tickets="", ads=0, fuel=1, reputation=9).refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-20.5")
def test_no_choice_may_make_a_launch_impossible_to_finish():
    table = short_of(cabins=2, fuel=1, reputation=2).play(LAUNCH, BOARD)
    table.refuses("board family front", "GC-20.5").refuses("cash-in 0 money", "GC-20.5").play(
        "done"
    )
    table.refuses("end", "GC-5.9").play("cash-in 0 resources").refuses("gain 1 food", "GC-20.5")
    assert lifted_off(table.play("gain 1 fuel", "pay 2 food 3 oxygen 2 fuel"))


@pytest.mark.rule("GC-20.5")
def test_a_card_that_the_launch_needs_cannot_be_wasted():
    table = (
        short_of(fuel=1)
        .hand("marketing-blitz")
        .play(LAUNCH)
        .refuses("play marketing-blitz", "GC-20.5")
    )
    assert lifted_off(table.play(BOARD, "spend marketing-blitz", PAY))


@pytest.mark.rule("GC-25.5")
def test_leaving_a_guest_behind_needs_two_of_reputation_and_vp_together():
    short_of(tickets="RR", reputation=1, vp=0).refuses(LAUNCH, "GC-20.5", "2 reputation")
    table = short_of(tickets="RR", reputation=1, vp=1)
    assert table.change(LAUNCH, BOARD, "done") == {"reputation": -1, "vp": -1}


def test_the_checklist_names_what_a_launch_still_lacks():
    assert checklist(Table()) == (
        False,
        "Build 2 segments for a cabin",
        dict.fromkeys(("cruise", "cabins", "food", "oxygen", "fuel"), "missing"),
    )
    assert checklist(short_of(scheduled=-1)) == (
        False,
        "Schedule a cruise to launch",
        {"cruise": "missing"},
    )
    assert checklist(short_of(idle=[0, 0])) == (
        False,
        "Needs a worker at home",
        {"pilot": "missing"},
    )
    assert checklist(short_of(tickets="", ads=0)) == (
        False,
        "Not enough ads for a guest",
        {"guests": "missing"},
    )
    assert checklist(short_of(fuel=0)) == (False, "2 fuel short", {"fuel": "missing"})


def test_the_checklist_is_ready_when_the_launch_is_offered_and_warns_of_its_price():
    assert checklist(short_of()) == (True, "Ready to launch", {})
    assert checklist(short_of(fuel=1).hand("benefactor")) == (True, "Ready to launch", {})
    assert checklist(short_of(fuel=1, reputation=1)) == (
        True,
        "Ready, if you raise 1 fuel",
        {"fuel": "warn"},
    )
    assert checklist(short_of(tickets="RR")) == (True, "Ready to launch", {"cabins": "warn"})


@pytest.mark.rule("GC-31.1")
def test_money_may_be_cashed_in_before_a_guest_is_left_behind():
    table = short_of(tickets="RR", fuel=0, money=1, reputation=2, vp=1)
    table.hand("last-minute-purchase").play(LAUNCH, BOARD, "cash-in 1 money", "done")
    assert lifted_off(table.play("play last-minute-purchase", "pay 2 money 2 food 2 oxygen"))


@pytest.mark.rule("GC-31.1")
def test_resources_may_be_cashed_in_before_the_trade_that_pays_for_a_guest():
    table = short_of(tickets="", food=1, money=0, ads=0, reputation=1).develop(1, "T3")
    table.hand("strategic-relationship").play(LAUNCH, "play strategic-relationship")
    table.play("cash-in 0 resources", "gain 1 food", "trade", "rent T3", "board family front")
    assert lifted_off(table.play(PAY))


@pytest.mark.rule("GC-31.1")
def test_one_more_guest_may_tip_more_than_their_food_costs():
    table = short_of(cabins=2, oxygen=1, fuel=1, money=0)
    table.hand("generous-gratuities", "last-minute-purchase").play(LAUNCH, BOARD)
    table.play("board family front", "play generous-gratuities", "play last-minute-purchase")
    assert lifted_off(table.play("pay 4 money 2 food 1 oxygen 1 fuel"))


@pytest.mark.rule("GC-20.5")
def test_a_look_ahead_draws_nothing():
    trial = Table().game.state.without_draws()
    assert (draw_card(trial), draw_blueprint(trial), draw_cruise(trial)) == (NONE,) * 3


@pytest.mark.rule("GC-1.13", "GC-20.5")
def test_a_rival_who_is_launching_is_imagined_with_a_hidden_card_that_lets_them_finish():
    table = short_of(fuel=1).hand("benefactor")
    table.give(secret_card=table.state.players[0].hand[0]).play(LAUNCH, BOARD)
    hands = set()
    for seed in range(12):
        imagined = table.game.imagine(1, seed)
        assert imagined.legal_moves(0)
        hands.add(imagined.state.players[0].hand)
    assert len(hands) > 3


@pytest.mark.rule("GC-16.21", "GC-20.4")
def test_nobody_launches_when_no_guest_is_left_anywhere():
    table = short_of(tickets="", ads=9).hand("overtime")
    table.state.guests = [()] * 4
    assert LAUNCH not in table.moves
    assert "play overtime" not in table.begin("purchase-supplies").play("buy ads").moves


@pytest.mark.rule("GC-20.5", "GC-31.1", "GC-31.4")
def test_the_cash_in_may_raise_the_fee_for_the_technology_that_makes_a_guest_free():
    def table(reputation):
        return short_of(tickets="", money=1, ads=0, reputation=reputation).develop(1, "T3")

    moves = (LAUNCH, "cash-in 1 money", "rent T3", "board family front", PAY)
    assert lifted_off(table(2).play(*moves))
    table(1).refuses(LAUNCH, "GC-20.5")


@pytest.mark.rule("GC-11.2", "GC-20.5", "GC-31.1")
@pytest.mark.parametrize(("fuel_row", "offered"), [(0, False), (1, True)])
def test_the_funding_bonus_for_the_cube_counts_only_as_far_as_it_fits(fuel_row, offered):
    table = short_of(food=1, built=[3, 3, fuel_row]).cruise(1)  # It takes 3 fuel.
    table.upgrade("A1").tokens_gone("brown-resources")
    assert (LAUNCH in table.moves) == offered


@pytest.mark.rule("GC-20.5", "GC-31.1")
def test_a_card_may_bring_the_ads_where_no_technology_makes_guests_cheaper():
    table = Table(technologies=(1, 2, 4, 7)).ready_to_launch().give(ads=0).hand("marketing-blitz")
    assert lifted_off(table.play(LAUNCH, "play marketing-blitz", "board family front", PAY))
