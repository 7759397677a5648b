"""The track, Open Space, Stardust and giving up (GT-9, GT-14, GT-19.1, GT-21)."""

import pytest

from support.trucker.rules import (
    autopilot,
    declare,
    dice_for,
    events,
    of_each_player,
    refused,
    result,
    row,
    ship_figure,
)
from support.trucker.table import (
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
)

PLAIN = row("pilot engine")
TEMPTED = row("pilot engine double-engine battery2")


def engines(count):
    return row("pilot" + " engine" * count)


def exposed(count):
    return row(["pilot", "pilot:1000", "pilot:1200", "pilot:1230"][count])


@pytest.mark.rule("GT-1.10", "GT-9.1")
def test_whoever_leads_turns_the_next_card_and_the_last_card_ends_the_flight():
    game = flying(engines(1), engines(4), positions=[0, -2])
    assert of_each_player(game, "place") == [1, 2]
    game.advance(game.deadline)
    assert of_each_player(game, "place") == [2, 1]
    game.advance(game.deadline)
    autopilot(game)
    assert [event.seat for event in events(game, "CardTurned")] == [0, 1]
    assert game.over


@pytest.mark.rule("GT-9.3", "GT-9.5", "GT-X2")
def test_losing_days_counts_only_empty_spaces():
    game = flying(exposed(3), exposed(0), exposed(0), positions=[0, -2, -4])
    reveal(game, "stardust")
    assert (positions(game), of_each_player(game, "place")) == ([-5, -2, -4], [3, 1, 2])


@pytest.mark.rule("GT-9.4", "GT-14.1", "GT-X3")
def test_in_open_space_each_gains_their_engine_strength_in_flight_order():
    game = flying(engines(1), engines(4), engines(3), positions=[0, -2, -4])
    reveal(game, "open-space")
    assert positions(game) == [1, 3, -1]


@pytest.mark.rule("GT-9.7", "GT-14.1")
def test_a_card_keeps_the_order_in_which_it_found_the_players():
    game = flying(TEMPTED, TEMPTED, TEMPTED, positions=[-2, 0, -1])
    reveal(game, "open-space")
    for seat, strength, position in [(1, 1, 1), (2, 3, 3), (0, 3, 2)]:
        assert game.to_move == (seat,)
        declare(game, seat, strength)
        assert positions(game)[seat] == position
    assert of_each_player(game, "deciding") == ["pause"] * 3


@pytest.mark.rule("GT-9.2", "GT-9.6", "GT-21.4", "GT-X6")
def test_a_leader_who_jumps_the_last_marker_has_lapped_it():
    game = flying(engines(2), row("pilot engine double-engine battery2"), positions=[38, -1])
    reveal(game, "open-space")
    assert positions(game) == [41, -1]
    escape = game.copy()
    declare(game, 1, 1)
    assert of_each_player(game, "out") == [None, "lapped"]
    declare(escape, 1, 3)
    assert (positions(escape), of_each_player(escape, "out")) == ([41, 3], [None, None])


@pytest.mark.rule("GT-21.4")
def test_one_space_short_of_a_lap_is_safe():
    game = flying(exposed(0), exposed(1), positions=[38, 0])
    reveal(game, "stardust")
    assert (positions(game), of_each_player(game, "out")) == ([38, -1], [None, None])


@pytest.mark.rule("GT-9.8")
def test_the_cards_left_are_skipped_when_nobody_flies():
    game = flying(row("pilot"))
    reveal(game, "open-space")
    assert (game.over, len(events(game, "CardTurned"))) == (True, 1)


@pytest.mark.rule("GT-14.2", "GT-21.3")
def test_a_ship_needs_engines_in_open_space_and_nowhere_else():
    game = flying(row("pilot"), PLAIN)
    reveal(game, "stardust")
    assert of_each_player(game, "out") == [None, None]
    reveal(game, "open-space")
    assert of_each_player(game, "out") == ["no-engines", None]


@pytest.mark.rule("GT-14.3")
def test_a_player_may_leave_their_only_double_engine_unpowered():
    game = flying(row("pilot double-engine battery2"), PLAIN)
    reveal(game, "open-space")
    play(game, 0, "power none")
    assert (player_view(game, 0)["out"], ship_figure(game, 0, "cells")) == ("no-engines", 2)


@pytest.mark.rule("GT-19.1", "GT-X5")
def test_stardust_costs_a_day_for_each_exposed_connector():
    game = flying(exposed(2), exposed(0), exposed(3), positions=[0, -2, -4])
    reveal(game, "stardust")
    assert positions(game) == [-3, -2, -7]


@pytest.mark.rule("GT-19.1")
def test_stardust_moves_the_rearmost_first():
    game = flying(exposed(1), exposed(1), positions=[0, -1])
    reveal(game, "stardust")
    assert positions(game) == [-1, -2]


@pytest.mark.rule("GT-21.1")
def test_a_player_gives_up_before_a_card_and_not_during_it():
    game = flying(TEMPTED, PLAIN)
    reveal(game, "open-space")
    assert refused(game, 0, "give up") == "GT-21.1"
    declare(game, 0, 1)
    play(game, 0, "give up")
    assert of_each_player(game, "out") == ["gave-up", None]


@pytest.mark.rule("GT-21.2")
def test_an_alien_cannot_fly_a_ship():
    game = flying(row("pilot cabin brown-support"), PLAIN)
    set_contents(game, 0, "4,7", alien="brown")
    reveal(game, "abandoned-ship")
    play(game, 0, "accept", "dismiss 3,7", "dismiss 3,7")
    assert (ship_figure(game, 0, "crew"), player_view(game, 0)["out"]) == (1, "no-humans")


@pytest.mark.rule("GT-21.5")
def test_a_doomed_marker_stays_on_the_track_until_the_card_is_over():
    game = flying(row("pilot"), engines(2), positions=[0, -2])
    reveal(game, "open-space")
    assert positions(game) == [None, 1]


@pytest.mark.rule("GT-21.6")
def test_a_leader_who_is_forced_out_laps_nobody():
    ships = row("pilot:1000"), exposed(3), exposed(0)
    game = flying(*ships, positions=[39, 0, 20])
    set_contents(game, 0, "3,7", humans=0)
    reveal(game, "stardust")
    assert (positions(game), of_each_player(game, "out")) == (
        [None, -4, 20],
        ["no-humans", None, None],
    )


@pytest.mark.rule("GT-21.7")
def test_a_player_forced_out_by_the_last_card_has_not_finished():
    game = flying(row("pilot"), PLAIN)
    reveal(game, "open-space", last=True)
    assert [(result(game, x)["place"], result(game, x)["bonus"]) for x in (0, 1)] == [
        (None, 0),
        (1, 12),
    ]


@pytest.mark.rule("GT-21.8", "GT-21.13")
def test_a_player_who_gave_up_is_off_the_track_and_the_last_one_flies_on_alone():
    game = flying(row("pilot:3333"), engines(2), positions=[0, -2])
    play(game, 0, "give up")
    reveal(game, "open-space")
    assert positions(game) == [None, 0]
    reveal(game, "meteoric-swarm", which=2, dice=dice_for(3, 12, 12))
    assert of_each_player(game, "lost") == [0, 1]


@pytest.mark.rule("GT-21.14", "GT-21.15")
def test_all_may_give_up_in_one_pause_and_silence_flies_on():
    game = flying(PLAIN, PLAIN, PLAIN)
    assert [move_texts(game, seat) for seat in range(3)] == [["fly on", "give up"]] * 3
    game.play(2, "give up")
    assert (of_each_player(game, "out"), game.view(2)["results"]) == ([None, None, "gave-up"], [])
    game.advance(game.deadline)
    assert positions(game) == [1, -3, None]


@pytest.mark.rule("GT-21.15")
def test_there_is_no_pause_after_the_last_card():
    game = flying(PLAIN)
    reveal(game, "stardust", last=True)
    assert game.over


@pytest.mark.rule("GT-9.1")
@pytest.mark.parametrize(
    ("kind", "moves"),
    [("combat-zone", []), ("planets", ["land 1"]), ("open-space", []), ("meteoric-swarm", [])],
)
def test_a_new_card_leaves_no_trace_of_the_one_before(kind, moves):
    ship = row("pilot cabin cabin engine cannon")
    game, fresh = flying(ship), flying(ship)
    reveal(game, kind, dice=(1, 1) * 3)
    play(game, 0, *moves)
    autopilot(game)

    for each in (game, fresh):
        reveal(each, "stardust")

    for key in ("declared", "planet", "strikes", "outcomes"):
        assert of_each_player(game, key) == of_each_player(fresh, key)
    flight = game.view(None)["flight"]
    assert (flight["attack"], flight["line"]) == (None, None)
