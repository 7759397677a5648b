import pytest

from support.trucker.rules import (
    carried,
    decision_kind,
    declare,
    dice_for,
    events,
    of_each_player,
    result,
    row,
    ship_figure,
    sketch,
    strengths,
    strikes,
)
from support.trucker.table import (
    built,
    end_flight,
    fire,
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
    suggestion,
)

TRADES = ["diplomat", "techie", "manager", "merchant", "lawyer"]


def with_a(trade, cells="", **settings):
    """Seat 0 has the alien, at 4,7. The other tiles begin at 6,7."""
    game = flying(row(f"cyan-support cabin pilot {cells}"), **settings)
    set_contents(game, 0, "4,7", trade=trade)
    return game


@pytest.mark.rule("GX-8.1", "GX-8.2", "GX-8.3")
def test_a_ship_takes_one_cyan_alien_with_a_trade_that_nobody_else_has():
    game = built(row("pilot cyan-support cabin cyan-support cabin"))
    assert (game.to_move, move_texts(game, 0)) == ((0,), ["cyan 5,7", "cyan 7,7", "done"])

    play(game, 0, "cyan 5,7")
    assert move_texts(game, 0) == [f"trade {name}" for name in TRADES]
    play(game, 0, "trade techie")
    play(game, 1, "cyan 7,7")

    assert move_texts(game, 1) == [f"trade {name}" for name in TRADES if name != "techie"]
    assert (carried(game, 0, "alien"), ship_figure(game, 0, "crew")) == ({"5,7": "cyan"}, 5)
    assert player_view(game, 0)["trade"] == "techie"


@pytest.mark.rule("GX-8.2", "GX-8.4", "GX-8.10")
def test_the_lawyer_pays_for_losses_only_while_aboard():
    kept, lost = with_a("lawyer", "+"), with_a("lawyer", "+")

    fire(kept, "heavy-fire", "right", *dice_for(7))
    fire(lost, "heavy-fire", "left", *dice_for(7))
    assert (carried(lost, 0, "alien"), "trade" in player_view(lost, 0)) == ({}, False)
    for game in (kept, lost):
        end_flight(game)

    assert [(result(x, 0)["lost"], result(x, 0)["losses"]) for x in (kept, lost)] == [
        (1, 0),
        (1, 1),
    ]


@pytest.mark.rule("GX-8.2")
def test_a_cyan_alien_cannot_fly_the_ship():
    game = with_a("lawyer")

    fire(game, "heavy-fire", "right", *dice_for(7))

    assert player_view(game, 0)["out"] == "no-humans"


@pytest.mark.rule("LM-16.10")
def test_the_lawyer_does_not_waive_a_premium():
    game = built(row("cyan-support cabin pilot", "IIIC"), balance=20)

    play(game, 0, "cyan 2,1", "trade lawyer")

    assert player_view(game, 0)["credits"] == 5


@pytest.mark.rule("GX-8.10", "LM-12.1")
def test_whoever_has_the_lawyer_is_told_so_before_buying_a_policy():
    game = built(sketch("IVC", "6 7 8\n9 cyan-support cabin pilot"), sketch("IVC", "7\n9 pilot"))

    play(game, 0, "cyan 7,9", "trade lawyer")

    assert "While your lawyer is aboard, losses cost nothing." in game.offers(0)[1]["detail"]


@pytest.mark.rule("GX-8.5", "GX-8.6", "GX-8.13")
@pytest.mark.parametrize("enemy", ["slavers", "pirates", "commandos"])
def test_the_diplomat_escapes_one_enemy_who_moves_on(enemy):
    game = with_a("diplomat")
    reveal(game, enemy, 1)
    assert (player_view(game, 0)["declared"], move_texts(game, 0)) == (0, ["negotiate", "submit"])

    play(game, 0, "negotiate")

    assert (carried(game, 0, "alien"), carried(game, 0, "humans")) == ({}, {"5,7": 2})
    assert [event.seat for event in events(game, "Fought")] == [0, 1]
    assert 0 not in [event.seat for event in events(game, "Struck") + events(game, "CrewLost")]


@pytest.mark.rule("GX-8.5", "GX-8.6")
def test_the_diplomat_escapes_one_line_of_a_combat_zone_and_nobody_suffers_it():
    spared, kept = with_a("diplomat"), with_a("diplomat")
    for game, move in ((spared, "negotiate"), (kept, "submit")):
        reveal(game, "combat-zone", 1)  # The smallest crew loses 3 days.
        game.play(0, move)

    assert (positions(spared), positions(kept)) == ([0, -4], [-3, -4])
    assert ("trade" in player_view(spared, 0), "trade" in player_view(kept, 0)) == (False, True)


@pytest.mark.rule("GX-8.7")
def test_the_techies_first_use_on_each_card_is_free():
    game = with_a("techie", "battery2 double-engine double-engine")
    set_contents(game, 0, "6,7", cells=1)

    reveal(game, "open-space")
    assert strengths(game, 0) == {0: 0, 2: 0, 4: 1}
    declare(game, 0, 2)
    assert ship_figure(game, 0, "cells") == 1
    reveal(game, "open-space")
    declare(game, 0, 4)
    assert ship_figure(game, 0, "cells") == 0
    reveal(game, "open-space")

    assert player_view(game, 0)["declared"] == 0


@pytest.mark.rule("GX-8.7")
def test_the_second_use_on_a_card_costs_a_cell():
    game = with_a("techie", "battery2 shield")
    set_contents(game, 1, "6,7", cells=0)
    reveal(game, "pirates", 1, dice=dice_for(7, 12, 7))  # Light, heavy and light fire.

    play(game, 0, "shield")
    assert ship_figure(game, 0, "cells") == 2
    play(game, 0, "shield")

    assert (strikes(game), ship_figure(game, 0, "cells")) == ([("7,7", "shielded")], 1)


@pytest.mark.rule("GX-8.13")
def test_the_techie_saves_no_cell_from_smugglers():
    game = with_a("techie", "battery3")

    reveal(game, "smugglers", 1)

    assert ship_figure(game, 0, "cells") == 1


@pytest.mark.rule("LM-16.9")
@pytest.mark.parametrize(
    ("cells", "offered"), [(1, {0: 0, 2: 0, 4: 1, 6: 2}), (0, {0: 0, 2: 0, 4: 1})]
)
def test_a_fleet_has_one_free_use_on_any_ship_with_a_cell(cells, offered):
    picture = """
        5             6              7         8              9
    4   cyan-support  cabin          battery2  double-cannon  double-cannon
    5   .             pilot          .         .              .
    9   .             double-cannon  battery2  double-cannon  .
    10  .             .              cabin     .              .
    """
    game = flying(sketch("IVC", picture))
    set_contents(game, 0, "6,4", trade="techie")
    set_contents(game, 0, "7,4", cells=cells)
    set_contents(game, 0, "7,9", cells=1)

    reveal(game, "smugglers", 2)

    assert strengths(game, 0) == offered


@pytest.mark.rule("GX-8.8", "GX-8.13")
@pytest.mark.parametrize(("others", "fee"), [(0, 1), (1, 3), (2, 6)])
def test_the_manager_improves_the_other_aliens_and_earns_for_finishing(others, fee):
    games = [
        with_a("manager", "cannon-engine cabin purple-support cabin brown-support") for _ in "ab"
    ]
    for game in games:
        for square, colour in [("7,7", "purple"), ("9,7", "brown")][:others]:
            set_contents(game, 0, square, alien=colour)
    assert ship_figure(games[0], 0, "cannons")[0] == (4 if others else 1)
    assert ship_figure(games[0], 0, "engines")[0] == (4 if others == 2 else 1)

    play(games[1], 0, "give up")
    for game in games:
        end_flight(game)

    assert (result(games[0], 0)["fees"], "fees" in result(games[1], 0)) == (fee, False)


@pytest.mark.rule("GX-8.9")
@pytest.mark.parametrize(("move", "sales"), [("fly on", 4 + 3 + 2 + 2), ("give up", 5 + 2)])
def test_the_merchant_adds_one_for_red_and_yellow_which_is_never_halved(move, sales):
    game = with_a("merchant", "mixed-hold")
    set_contents(game, 0, "6,7", goods="ryg")
    play(game, 0, move)

    end_flight(game)

    assert result(game, 0)["sales"] == sales


def test_the_autopilot_takes_the_cyan_alien_when_it_can_spare_a_cabin():
    game = built(row("pilot cabin cyan-support cabin"))

    for seat in (0, 0, 1, 1):
        play(game, seat, suggestion(game, seat))

    assert len(set(of_each_player(game, "trade"))) == 2
    assert decision_kind(game, 0) == "pause"


@pytest.mark.rule("GX-7.12", "GX-8.7")
@pytest.mark.parametrize(
    ("trade", "cells", "most"),
    [
        ("lawyer", "double-cannon double-cannon double-cannon", 4),
        ("techie", "double-cannon double-cannon double-cannon", 6),
        ("lawyer", "cannon cannon-booster", 4),
    ],
)
def test_the_greatest_strength_shown_counts_the_free_use_and_boosters(trade, cells, most):
    assert ship_figure(with_a(trade, f"battery2 {cells}"), 0, "cannons")[1] == most
