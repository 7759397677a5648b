"""Section 7, with the auction and what stays secret."""

import json

import pytest

import spaceport
from spaceport.games.cruise.rules import loop
from spaceport.games.cruise.rules.moves import BID
from spaceport.games.cruise.rules.steps.free_moves import timing_refusal
from spaceport.games.cruise.rules.tallies import tally
from support.cruise.table import Table


def holding(*cards):
    return Table(modules=["starting-upgrades"]).give(upgrade_cards=cards)


def after_the_picks(*variants, seats=3):
    options = {"modules": ["starting-upgrades"], "variants": list(variants), "first": 0}
    game = spaceport.new_game("cruise", seats, 1, options)
    while (move := game.legal_moves(game.to_move[0])[0]).verb in ("develop", "take"):
        game.play(game.to_move[0], move)
    return game


def bidding(*bids):
    game = after_the_picks("auction")
    for seat, bid in enumerate(bids):
        game.play(seat, f"bid {bid}")
    return game


def sight(game, seat):
    own = [] if seat is None else [game.offers(seat), game.imagine(seat, 1).snapshot()]
    return game.view(seat), game.log(), own


@pytest.mark.rule("GA-X11", "GA-7.4", "GA-7.6", "GA-7.8", "GA-7.9")
def test_the_chosen_card_gives_its_tokens_bonus_and_its_upgrade():
    table = holding(7, 9).ship(cockpit=5)

    assert table.change("start start-7") == {"money": 4}
    me = table.player()
    assert (me["upgrades"], me["ship_limit"], me["experts"][0]["cost"]) == (["A3"], 4, 9)
    assert me["destination_vp"] == {"adventurous": 4, "relaxing": 3, "family": 3}
    assert [tally(table.state, 0, each) for each in ("gray-tokens-used", "cubes")] == [1, 0]
    assert (table.prompt, "upgrade_cards" in table.view(0)) == ("main", False)


@pytest.mark.rule("GA-7.5")
def test_nothing_comes_before_the_choice_and_free_moves_follow_at_once():
    table = holding(5, 9).hand("marketing-blitz").give(stock=[0, 0, 0])

    assert table.moves == ["start start-5", "start start-9"]
    table.refuses("play marketing-blitz", "GA-7.5")
    assert table.play("start start-5").prompt == "resources"
    assert "play marketing-blitz" in table.moves


@pytest.mark.rule("GA-7.6")
def test_the_upgrade_does_not_apply_to_the_tokens_own_bonus():
    table = holding(9, 29).gray("gray-action").develop(0, "E12").play("start start-29")
    assert table.change("extra build-development", "develop food E34", "pay 5 money") == {
        "money": -5,
        "reputation": 1,
    }


@pytest.mark.rule("GA-7.7", "GA-7.8", "GA-7.10")
def test_a_brown_token_pays_1_and_its_funding_option_then_2():
    table = holding(1, 9).worker(0, "L1")

    assert (table.change("start start-1"), table.prompt) == ({"money": 1}, "main")
    assert table.change("meeting", "fund money") == {"money": 2}


@pytest.mark.rule("GA-7.7")
def test_the_discounted_development_may_be_declined():
    table = holding(6, 9).play("start start-6")
    assert table.play("develop food E12").offered("pay") == {"1 money", "1 food"}

    assert holding(6, 9).play("start start-6", "done").player()["upgrades"] == ["A3"]


@pytest.mark.rule("GA-7.10")
def test_extra_token_takes_a_second_token_at_once():
    table = holding(4, 9).play("start start-4")

    assert "brown-money" not in table.offered("flip")
    assert table.change("flip gray-ads") == {"ads": 4}
    assert table.game.state.players[0].tower == (1, 2, 3, 4, 6, 7)


@pytest.mark.rule("GA-7.3")
def test_the_cards_are_dealt_before_the_picks_and_only_their_holder_sees_them():
    game = spaceport.new_game("cruise", 3, 1, {"modules": ["starting-upgrades"]})
    other = game.copy()
    [first, second] = other.state.players[1:]
    first.upgrade_cards, second.upgrade_cards = second.upgrade_cards, first.upgrade_cards

    assert len(game.view(0)["upgrade_cards"]) == 2
    assert "start-" not in json.dumps([game.view(None), game.log()])
    assert sight(game, 0) == sight(other, 0)
    assert game.imagine(0, 1).view(0) == game.view(0)


@pytest.mark.rule("GA-7.4")
def test_the_card_that_is_turned_down_is_never_shown():
    game = after_the_picks()
    chosen, left = game.view(0)["upgrade_cards"]
    game.play(0, f"start {chosen}")

    assert f'"{left}"' not in json.dumps([game.view(1), game.log()])
    assert f'"{chosen}"' in json.dumps(game.log())


@pytest.mark.rule("GA-7.11", "GA-7.13")
def test_the_auction_follows_the_picks_with_3_more_money_and_a_card_for_each_player():
    game = after_the_picks("auction")
    view = game.view(0)

    assert [me["money"] for me in view["players"]] == [13] * 3
    assert (len(view["auction"]), "upgrade_cards" in view, None in view["offer"]) == (
        3,
        False,
        False,
    )
    assert list(map(str, game.legal_moves(0))) == [f"bid {money}" for money in range(14)]


@pytest.mark.rule("GA-7.12", "GA-7.13")
@pytest.mark.parametrize(("bids", "order"), [((5, 0, 2), [0, 2, 1]), ((2, 2, 1), [1, 0, 2])])
def test_all_pay_and_take_a_card_by_their_bids_the_later_player_first_on_a_tie(bids, order):
    game = bidding(*bids)
    cards = game.view(0)["auction"]
    assert [me["money"] for me in game.view(0)["players"]] == [13 - bid for bid in bids]

    for seat, card in zip(order[:2], cards, strict=False):
        game.play(seat, f"win {card}")
    for seat in (1, 2):
        assert game.view(None)["players"][seat]["starting_upgrade"] == cards[order.index(seat)]
    chosen = [line for line in game.log() if line["type"] == "StartingUpgradeChosen"]
    assert [line["data"]["starting_upgrade"] for line in chosen] == [cards[order.index(0)]]


@pytest.mark.rule("GA-7.12")
def test_a_bid_is_secret_until_all_are_made():
    low, high = bidding(0, 4), bidding(13, 4)

    for seat in (None, 1, 2):
        assert sight(low, seat) == sight(high, seat)
    assert (high.view(0)["bid"], high.imagine(0, 1).view(0)["bid"]) == (13, 13)


@pytest.mark.rule("GA-7.12")
def test_the_last_bid_is_a_reveal_which_no_undo_passes():
    assert bidding(1).state.chance.count == bidding(1, 2).state.chance.count
    assert bidding(1, 2).state.chance.count < bidding(1, 2, 3).state.chance.count


@pytest.mark.rule("GA-7.5")
def test_only_the_player_who_is_choosing_is_told_to_choose_first():
    state = holding(5, 9).give(1, upgrade_cards=(1, 2)).game.state
    state.turn.free_moves = False
    rules = [timing_refusal(state, seat).rule for seat in (0, 1)]
    state.players[0].upgrade_cards = ()

    assert [*rules, timing_refusal(state, 0).rule] == ["GA-7.5", "GC-5.8", "GC-5.8"]


@pytest.mark.rule("GA-7.12")
def test_a_trial_of_the_last_bid_goes_on_in_turn_order_and_tells_no_bid():
    trial = bidding(1, 9).state.without_draws()

    loop.play(trial, BID.of[5])

    assert (type(trial.steps[-1]).__name__, trial.steps[-1].seat) == ("WinUpgrade", 0)
    assert len({me.money for me in trial.players}) == 1
