"""The settlement (GT-21.9 to GT-21.11, GT-22, LM-15)."""

import pytest

from support.trucker.rules import add, dice_for, finish, result, row
from support.trucker.table import building, end_flight, fire, flying, play, set_contents


def settled(game, key):
    return [result(game, seat)[key] for seat in range(game.seats)]


def lose(game, seat, count):
    game.state.players[seat].lost = count


@pytest.mark.rule("GT-22.2", "GT-22.3", "GT-22.6", "LM-1.7", "LM-15.1")
@pytest.mark.parametrize(
    ("classes", "bonuses", "looks"),
    [
        ("I IC", [4, 3, 2, 1], 2),
        ("II IIC", [8, 6, 4, 2], 4),
        ("III IIIA IIIC IVC", [12, 9, 6, 3], 6),
    ],
)
def test_the_rules_card_pays_for_places_and_looks(classes, bonuses, looks):
    for ship_class in classes.split():
        game = flying(*[row("pilot", ship_class)] * 4, positions=[-3, -2, -1, 0])
        end_flight(game)
        assert list(game.scores) == [bonus + looks for bonus in reversed(bonuses)]


@pytest.mark.rule("GT-21.9", "GT-22.2", "GT-22.4", "GT-22.5")
def test_only_finishers_take_places_and_compete_for_the_best_looking_ship():
    game = flying(row("pilot"), row("pilot:1100"), row("pilot:3000"), row("pilot:0010"))
    play(game, 0, "give up")
    end_flight(game)
    assert settled(game, "bonus") == [0, 12, 9, 6]
    assert settled(game, "looks") == [0, 0, 6, 6]


@pytest.mark.rule("GT-22.7", "GT-21.10")
@pytest.mark.parametrize(
    ("goods", "full", "half"), [("r", 4, 2), ("y", 3, 2), ("g", 2, 1), ("b", 1, 1), ("yb", 4, 2)]
)
def test_goods_sell_at_their_price_or_for_half_the_total_rounded_up(goods, full, half):
    game = flying(row("pilot special2"))
    for seat in (0, 1):
        set_contents(game, seat, "4,7", goods=goods)
    play(game, 1, "give up")
    end_flight(game)
    assert game.scores == (12 + 6 + full, half)


@pytest.mark.rule("GT-22.8")
def test_a_component_costs_a_credit_however_it_was_lost():
    game = building()
    add(game, 0, "cabin", "2121", "7,6")
    add(game, 0, "cabin", "2121", "7,5")
    add(game, 0, "engine", "1000", "8,7", turn=3)
    play(game, 0, "draw", "aside")
    finish(game)
    play(game, 0, "remove 8,7")
    fire(game, "heavy-fire", "left", *dice_for(6))
    play(game, 0, "keep 7,7")
    end_flight(game)
    assert settled(game, "losses") == [4, 0]


@pytest.mark.rule("GT-21.11", "GT-22.9", "LM-3.9", "LM-8.13", "LM-15.2")
@pytest.mark.parametrize(
    ("ship_class", "options", "most"),
    [
        ("I", {}, 5),
        ("II", {}, 8),
        ("III", {}, 11),
        ("IIIA", {}, 17),
        ("IC", {}, 17),
        ("IIC", {}, 17),
        ("IIIC", {}, 15),
        ("IC", {"splice-losses": "limited"}, 5),
        ("IIC", {"splice-losses": "limited"}, 8),
    ],
)
def test_insurance_limits_what_losses_cost_also_after_giving_up(ship_class, options, most):
    game = flying(*[row("pilot + +", ship_class)] * 3, balance=20, **options)
    for seat, count in enumerate([17, 17, 4]):
        lose(game, seat, count)
    play(game, 1, "give up")
    play(game, 2, "give up")
    end_flight(game)
    assert settled(game, "losses")[0] == most
    assert game.scores[1:] == (20 - most, 16)


@pytest.mark.rule("GT-22.1", "GT-X18")
def test_a_whole_settlement():
    ship = row("pilot special2 hold2", "II")
    game = flying(ship, ship, balance=3, positions=[-3, 0])
    set_contents(game, 0, "5,8", goods="ry")
    set_contents(game, 0, "6,8", goods="yb")
    lose(game, 0, 10)
    end_flight(game)
    assert game.scores[0] == 16


@pytest.mark.rule("GT-22.10", "GT-X19")
def test_a_player_who_cannot_pay_stands_at_nothing_and_owes_nothing():
    game = flying(row("pilot special2", "I"), later="I")
    set_contents(game, 0, "6,7", goods="rb")
    lose(game, 0, 7)
    play(game, 0, "give up")
    end_flight(game)
    assert (result(game, 0)["sales"], result(game, 0)["losses"], game.scores[0]) == (3, 5, 0)
    play(game, 0, "ready")
    play(game, 1, "ready")
    finish(game)
    end_flight(game)
    assert game.scores[0] == 4 + 2
