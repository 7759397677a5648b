"""Enemies and the Combat Zone (GT-16, GT-18)."""

import pytest

from support.trucker.rules import (
    cargo,
    decision_kind,
    declare,
    dice_for,
    events,
    of_each_player,
    row,
    ship_figure,
)
from support.trucker.table import flying, play, positions, reveal, set_contents, tiles


def armed(cannons, more=""):
    """Its cannons begin at 4,7."""
    return row(f"pilot{' cannon' * cannons} {more}")


@pytest.mark.rule("GT-16.1", "GT-16.3", "GT-16.4", "GT-16.6", "GT-16.7", "GT-X9")
def test_a_tie_sends_the_enemy_on_and_a_win_spares_those_behind():
    ships = armed(4, "hold3"), armed(4, "hold3 cannon:right"), armed(3, "hold3")
    game = flying(*ships, positions=[0, -2, -4])
    set_contents(game, 0, "8,7", goods="b")
    set_contents(game, 2, "7,7", goods="b")
    reveal(game, "smugglers")
    play(game, 1, "accept", "load best")
    assert [cargo(game, seat) for seat in range(3)] == ["b", "ygb", "b"]
    assert positions(game) == [0, -3, -4]


@pytest.mark.rule("GT-16.2", "GT-16.5")
def test_the_enemy_beats_one_player_after_another_in_flight_order():
    game = flying(armed(0, "double-cannon battery3"), positions=[-4, 0])
    reveal(game, "smugglers")
    assert game.to_move == (1,)
    declare(game, 1, 0)
    assert (game.to_move, ship_figure(game, 1, "cells"), ship_figure(game, 0, "cells")) == (
        (0,),
        1,
        3,
    )
    declare(game, 0, 2)
    assert ship_figure(game, 0, "cells") == 0


@pytest.mark.rule("GT-16.6", "GT-16.8", "GT-16.9")
@pytest.mark.parametrize(("enemy", "pay"), [("slavers", 5), ("pirates", 4)])
def test_the_winner_takes_the_reward_for_days_or_leaves_it_to_nobody(enemy, pay):
    game = flying(armed(7))
    reveal(game, enemy)
    declined = game.copy()
    play(game, 0, "accept")
    assert (of_each_player(game, "credits"), positions(game)) == ([pay, 0], [-1, -4])
    play(declined, 0, "pass")
    assert (of_each_player(declined, "credits"), positions(declined)) == ([0, 0], [0, -4])
    assert of_each_player(declined, "deciding") == ["pause", "pause"]


@pytest.mark.rule("GT-16.9", "GT-16.10", "GT-16.11", "GT-16.12", "GT-X11")
def test_the_pirates_fire_after_all_fights_with_one_roll_for_everyone_they_beat():
    game = flying(armed(2, "+ +"), armed(3, "+"), armed(6))
    reveal(game, "pirates", dice=dice_for(7, 12, 12))
    assert (decision_kind(game, 2), events(game, "Rolled")) == ("reward", [])
    play(game, 2, "accept")
    assert [(event.seat, event.threat) for event in events(game, "Rolled")] == [
        (0, "light-fire"),
        (0, "heavy-fire"),
        (0, "light-fire"),
    ]
    assert ["7,7" in tiles(game, seat) for seat in range(3)] == [False, False, True]


@pytest.mark.rule("GT-16.10", "GT-16.12")
def test_the_first_beaten_player_rolls_for_the_shots_as_printed():
    game = flying(armed(6), armed(0), armed(0))
    reveal(game, "pirates", 2, dice=dice_for(12, 12, 12))
    assert [(event.seat, event.threat) for event in events(game, "Rolled")] == [
        (1, "heavy-fire"),
        (1, "light-fire"),
        (1, "heavy-fire"),
    ]


@pytest.mark.rule("GT-18.2", "GT-18.4", "GT-X12")
def test_a_tie_goes_against_whoever_leads_when_the_line_begins():
    game = flying(row("pilot cabin engine engine engine"), positions=[0, -2])
    reveal(game, "combat-zone", dice=dice_for(12, 12))
    assert positions(game) == [-4, -2]
    play(game, 1, "dismiss 3,7", "dismiss 3,7")
    assert [ship_figure(game, seat, "crew") for seat in (0, 1)] == [4, 2]


@pytest.mark.rule("GT-18.1", "GT-18.4", "GT-18.5", "GT-18.6")
def test_each_line_punishes_its_own_weakest():
    few_cannons = row("pilot cabin cabin engine +")
    few_engines = row("pilot cabin cabin cannon")
    few_crew = row("pilot engine cannon")
    game = flying(few_cannons, few_engines, few_crew)
    reveal(game, "combat-zone", dice=dice_for(12, 7))
    assert positions(game) == [0, -4, -11]
    play(game, 1, "dismiss 3,7", "dismiss 4,7")
    assert [ship_figure(game, seat, "crew") for seat in range(3)] == [6, 4, 2]
    assert [event.seat for event in events(game, "Rolled")] == [0, 0]
    assert (of_each_player(game, "lost"), of_each_player(game, "out")) == ([1, 0, 0], [None] * 3)


@pytest.mark.rule("GT-18.5")
def test_a_combat_zone_may_cost_goods():
    game = flying(row("pilot cannon hold3 hold3"), row("pilot engine"))
    set_contents(game, 0, "5,7", goods="yyg")
    set_contents(game, 0, "6,7", goods="b")
    reveal(game, "combat-zone", 2, dice=dice_for(12, 12, 12, 12))
    assert (cargo(game, 0), positions(game)) == ("b", [0, -8])


@pytest.mark.rule("GT-18.3")
def test_strengths_are_declared_and_paid_in_flight_order_for_all_to_see():
    game = flying(row("pilot double-cannon battery2"), positions=[-4, 0])
    reveal(game, "combat-zone", 2)
    assert game.to_move == (1,)
    declare(game, 1, 2)
    leader = game.view(0)["players"][1]
    assert (game.to_move, leader["declared"], leader["figures"]["cells"]) == ((0,), 2, 1)


@pytest.mark.rule("GT-18.7", "GT-21.5")
def test_a_ship_that_has_lost_its_last_human_still_comes_under_fire():
    game = flying(row("pilot +"), row("pilot cabin engine cannon"))
    reveal(game, "combat-zone", dice=dice_for(4, 12))
    assert (of_each_player(game, "lost"), of_each_player(game, "out")) == (
        [1, 0],
        ["no-humans", None],
    )


@pytest.mark.rule("GT-18.8")
def test_a_lone_ship_ignores_a_combat_zone():
    game = flying(row("pilot"))
    play(game, 1, "give up")
    reveal(game, "combat-zone")
    assert (positions(game), ship_figure(game, 0, "crew"), decision_kind(game, 0)) == (
        [0, None],
        2,
        "pause",
    )
