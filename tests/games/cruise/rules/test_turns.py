"""Turns, free moves, bumping, funding and meetings (GC-5, GC-7, GC-18)."""

import pytest

import spaceport
from support.cruise.table import Table


def bumped():
    """Seat 1 is about to bump seat 0."""
    return Table(turn=1).worker(0, "L2")


@pytest.mark.rule("GC-5.1", "GC-5.11")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_turns_go_clockwise_for_as_many_rounds_as_it_takes(seats):
    table = Table(seats)
    assert [table.pass_turns().seat for _ in range(40 * seats)] == [*range(1, seats), 0] * 40
    assert (table.view()["round"], table.view()["phase"], table.view()["first"]) == (
        41,
        "playing",
        0,
    )


@pytest.mark.rule("GC-5.2", "GC-24.8")
def test_ships_advance_then_comes_the_main_option_then_the_goals():
    table = (
        Table()
        .ship("distillery", "yoga-studio")
        .in_space(3, "F")
        .develop(0, "E12", "E23", "E34", "E45", "E56")
    )
    table.refuses("meeting", "GC-18.1", "while you are advancing a ship").play("advance ship1")
    assert table.prompt == "main"
    assert table.play("meeting").cubes()[0] == []
    assert table.play("done").cubes()[0] == [0]


@pytest.mark.rule("GC-5.3")
@pytest.mark.parametrize(
    "option",
    [
        ("place worker L1", "done"),
        ("meeting", "done"),
        ("launch ship1 worker", "board relaxing ticket", "pay 2 food 2 oxygen 2 fuel"),
    ],
)
def test_a_turn_has_one_main_option(option):
    table = Table().ready_to_launch(tickets="R").play(*option)
    assert not {"place", "meeting", "launch"} & {move.split()[0] for move in table.moves}
    assert table.play("end").seat == 1


@pytest.mark.rule("GC-5.4", "GC-5.10")
def test_with_an_empty_break_room_only_a_meeting_is_left():
    table = Table().ready_to_launch().worker(0, "L1").worker(0, "L2").give(vp=0, money=0)
    assert table.moves == ["meeting"]
    table.refuses("place worker L3", "GC-6.1", "break room")


@pytest.mark.rule("GC-5.5", "GC-22.16")
def test_a_ship_and_pilot_that_have_just_landed_may_launch_again():
    table = Table().ready_to_launch(tickets="R").worker(0, "L1").in_space(2, "A", stop=1)
    table.play(
        "advance ship1",
        "fund money",
        "launch ship1 worker",
        "board relaxing ticket",
        "pay 2 food 2 oxygen 2 fuel",
    )
    assert table.player()["ships"][0]["launches"] == 2


@pytest.mark.rule("GC-5.6", "GC-5.7", "GC-19.2")
@pytest.mark.parametrize(
    "before",
    [
        (),
        ("place worker L4",),
        ("place worker L4", "act gain-resources"),
        ("place worker L4", "done"),
    ],
)
def test_free_moves_fit_before_between_and_within_actions_and_use_none_up(before):
    table = Table().give(reputation=5).hand("marketing-blitz").develop(1, "T1").play(*before)
    prompt, left = table.prompt, table.view()["turn"]["actions_left"]
    assert table.change(
        "reset", "scrap casino", "done", "play marketing-blitz", "rent T1", "cash-in 0 money"
    ) == {"reputation": -5, "ads": 3, "money": -1}
    assert (table.prompt, table.view()["turn"]["actions_left"]) == (prompt, left)


def test_in_an_older_game_no_free_move_splits_a_single_effect():
    table = (
        Table(corrections=())
        .give(reputation=5)
        .hand("marketing-blitz")
        .play("place worker L2", "act purchase-supplies", "buy resources")
    )
    for move in ("reset", "play marketing-blitz", "spend marketing-blitz", "cash-in 0 money"):
        table.refuses(move, "GC-5.7", "Finish this choice")


@pytest.mark.rule("GC-5.8")
def test_a_bumped_player_makes_no_free_move():
    table = (
        bumped().give(reputation=5).hand("marketing-blitz").develop(2, "T1").play("place worker L2")
    )
    for move in (
        "reset",
        "play marketing-blitz",
        "spend marketing-blitz",
        "cash-in 0 money",
        "rent T1",
    ):
        table.refuses(move, "GC-5.8", "your own turn")
    with pytest.raises(spaceport.IllegalMove, match="another player"):
        table.game.play(2, "reset")


@pytest.mark.rule("GC-5.9")
def test_last_free_moves_come_before_the_hand_limits_and_those_before_the_agm():
    table = Table().track([1, 1, 2, 2]).give(reputation=3).give(1, reputation=2)
    table.blueprints("karaoke", "game-show", "sun-deck", "spacewalk", "wave-pool", "distillery")
    table.play("meeting", "done", "cash-in 1 money", "end")
    assert (table.prompt, table.points("meeting-1")) == ("blueprint-limit", [0, 0, 0])
    assert table.play("scrap karaoke").points("meeting-1") == [0, 3, 2]


@pytest.mark.rule("GC-6.2", "GC-7.1", "GC-7.2", "GC-7.9")
def test_a_bumped_worker_goes_home_and_its_owner_picks_a_bonus_at_once():
    table = bumped().play("place worker L2")
    assert (table.network(), table.player()["idle_workers"]) == ({"L2": 1}, 2)
    assert (table.seat, table.prompt) == (0, "funding")
    table.play("fund vp")
    assert (table.seat, table.prompt) == (1, "action")


@pytest.mark.rule("GC-7.3", "GC-7.4", "GC-7.7")
@pytest.mark.parametrize(
    ("moves", "gain"),
    [
        (["fund money"], {"money": 1}),
        (["fund ads"], {"ads": 1}),
        (["fund vp"], {"vp": 1}),
        (["fund resources", "gain 1 fuel"], {"fuel": 1}),
    ],
)
def test_each_brown_token_pays_one_and_stays_unflipped(moves, gain):
    table = bumped().play("place worker L2")
    assert table.offered("fund") == {"money", "ads", "vp", "resources"}
    assert table.change(*moves) == gain
    assert {token["state"] for token in table.player()["tower"]} == {"ready"}


@pytest.mark.rule("GC-7.5")
def test_a_flipped_brown_token_closes_its_bonus():
    table = bumped().schedule(token="brown-ads").play("place worker L2")
    table.refuses("fund ads", "GC-7.5", "flipped")
    assert table.offered("fund") == {"money", "vp", "resources"}


@pytest.mark.rule("GC-7.6")
@pytest.mark.parametrize(
    ("name", "more", "gain"),
    [
        ("money", [], {"money": 2}),
        ("ads", [], {"ads": 2}),
        ("vp", [], {"vp": 2}),
        ("resources", ["gain 1 food 1 fuel"], {"food": 1, "fuel": 1}),
    ],
)
def test_a_bonus_pays_two_once_its_token_has_left(name, more, gain):
    table = bumped().tokens_gone(f"brown-{name}").play("place worker L2")
    assert table.change(f"fund {name}", *more) == gain


@pytest.mark.rule("GC-1.4", "GC-7.2", "GC-7.8", "GC-15.7", "GC-18.1")
def test_a_meeting_brings_every_worker_home_for_a_bonus_each():
    table = Table().worker(0, "L1").worker(0, "L2").worker(0, "L3", expert=True).worker(1, "L4")
    assert table.change("meeting", "fund money", "fund vp", "fund money") == {"money": 2, "vp": 1}
    assert (table.player()["idle_workers"], table.player()["idle_experts"]) == (2, 1)
    assert (table.network(), table.prompt) == ({"L4": 1}, "action")


@pytest.mark.rule("GC-18.2", "GC-18.6")
def test_pilots_and_idle_workers_give_no_bonus_at_a_meeting():
    table = Table().ship("distillery", "yoga-studio").in_space(3, "F").worker(0, "L1").expert()
    table.play("advance ship1", "meeting", "fund money")
    assert (table.prompt, table.player()["idle_workers"]) == ("action", 1)
    assert table.player()["ships"][0]["flight"]


@pytest.mark.rule("GC-18.3", "GC-18.7", "GC-X15")
def test_a_meeting_gives_one_action_beside_ones_own_links():
    table = Table().develop(0, "E12", "E23", "T1").give(money=20).play("meeting")
    assert table.offered("act") == {
        "build-development",
        "hire-expert",
        "purchase-supplies",
        "acquire-blueprints",
        "build-segments",
        "acquire-ship",
    }
    table.refuses("act gain-resources", "GC-18.3", "None of your links")
    assert table.play("act purchase-supplies", "buy ads", "done").prompt == "end-turn"


@pytest.mark.rule("GC-18.4")
def test_a_meetings_action_places_and_bumps_nobody():
    table = Table().develop(0, "E12").worker(1, "L2").play("meeting")
    assert table.change("act purchase-supplies", "buy ads") == {"money": -1, "ads": 2}
    assert (table.network(), table.player()["idle_workers"]) == ({"L2": 1}, 2)


@pytest.mark.rule("GC-18.5")
@pytest.mark.parametrize(("reputation", "before"), [(0, []), (0, ["rent E12"]), (15, [])])
def test_other_owners_links_are_useless_in_a_meeting(reputation, before):
    table = Table().give(reputation=reputation).develop(1, "E12").play(*before, "meeting")
    assert table.offered("act") == table.offered("rent") == set()


@pytest.mark.rule("GC-18.8")
def test_a_meetings_action_may_be_declined():
    table = Table().develop(0, "E12")
    assert table.change("meeting", "done", "end") == {}


@pytest.mark.rule("GC-18.9")
def test_a_technology_may_be_borrowed_in_a_meeting():
    table = Table().develop(0, "E23").develop(1, "T2").blueprints("spacewalk").play("meeting")
    assert table.change("rent T2", "act build-segments", "build spacewalk ship1") == {
        "money": -2 - 2
    }


@pytest.mark.rule("GC-18.10")
def test_a_recalled_thrifty_expert_saves_nothing_in_the_meeting():
    table = Table(expert_tile=2).develop(0, "E12").worker(0, "L2", expert=True)
    assert table.change("meeting", "fund vp", "act purchase-supplies", "buy ads") == {
        "vp": 1,
        "money": -1,
        "ads": 2,
    }
