"""Company goals, the progress track and annual meetings (GC-24, GC-26)."""

import pytest

from support.cruise.table import NEUTRAL, Table

AREAS = ("E12", "T2", "E23", "T3", "E34", "E45", "E56")
TWO_SETS = ("karaoke", "space-karts", "swimming-deck")
LAUNCH = ("launch ship1 worker", "board relaxing ticket", "pay 2 food 2 oxygen 2 fuel")


def claims(table):
    return [goal["claimed"] for goal in table.view()["goals"]]


def levels(table):
    return [goal["level"] for goal in table.view()["goals"]]


def with_a_goal(seats=3):
    """Seat 0 will add a cube in this turn, and has the least reputation."""
    table = Table(seats).develop(0, *AREAS[:6])
    return table.give(seats - 1, reputation=1)


@pytest.mark.rule("GC-24.1", "GC-24.2", "GC-24.9")
@pytest.mark.parametrize(
    ("seats", "count", "claimed"),
    [(3, 4, []), (3, 5, [0]), (3, 7, [0]), (4, 5, [0]), (2, 5, []), (2, 6, [0])],
)
def test_a_goal_needs_the_amount_at_its_trackers_level(seats, count, claimed):
    table = Table(seats).develop(0, *AREAS[:count]).develop(1, "E61").pass_turns()
    assert claims(table) == [claimed, [], []]


@pytest.mark.rule("GC-24.3", "GC-24.4", "GC-26.6")
def test_a_goal_adds_a_cube_and_a_wing_and_raises_the_tracker():
    table = Table().develop(0, *AREAS[:5]).develop(1, *AREAS[:5]).pass_turns(2)
    assert (table.cubes()[0], [table.player(seat)["wings"] for seat in range(3)]) == (
        [0],
        [2, 1, 1],
    )
    assert levels(table) == [1, 0, 0]


@pytest.mark.rule("GC-24.4", "GC-24.5")
def test_the_third_and_fourth_player_face_the_top_amount():
    table = Table(4)
    for seat, count in enumerate((5, 6, 7, 7)):
        table.develop(seat, *AREAS[:count])
    assert [levels(table.pass_turns())[0] for _ in range(4)] == [1, 2, 2, 2]
    assert claims(table)[0] == [0, 1, 2, 3]


@pytest.mark.rule("GC-24.6")
def test_a_goal_is_accomplished_once_and_kept_when_the_tracker_passes_it():
    table = Table().develop(0, *AREAS[:5]).develop(1, *AREAS).pass_turns(6)
    assert (claims(table)[0], table.cubes()[0]) == ([0, 1], [0, 1])


@pytest.mark.rule("GC-24.7", "GC-26.6")
def test_all_goals_that_are_met_fall_in_the_same_step_from_left_to_right():
    table = (
        Table().develop(0, *AREAS[:5]).ship(*TWO_SETS).upgrade("A3", "F3").play("meeting", "done")
    )
    assert (table.cubes()[0], table.player()["wings"]) == ([0, 0, 0], 4)
    assert [
        line["data"]["goal"] for line in table.game.log() if line["type"] == "GoalAccomplished"
    ] == ["developments", "icon-sets", "destinations-upgraded"]


@pytest.mark.rule("GC-24.8")
def test_a_goal_waits_for_its_players_own_step_three():
    table = Table().develop(2, *AREAS[:5]).pass_turns(2).play("meeting")
    assert claims(table)[0] == []
    assert claims(table.play("done"))[0] == [2]


@pytest.mark.rule("GC-24.10", "GC-X27")
def test_icon_sets_are_the_smallest_icon_total_of_the_whole_fleet():
    table = Table().ship("karaoke", "game-show").ship("wave-pool", index=1).blueprints("burger-bar")
    assert table.view()["goals"][1]["amounts"][0] == 1
    table.play("place worker L3", "act build-segments", "build burger-bar ship2", "done", "done")
    assert (table.view()["goals"][1]["amounts"][0], claims(table)[1]) == (2, [0])


@pytest.mark.rule("GC-24.11")
@pytest.mark.parametrize(("upgrades", "claimed"), [(("R1", "R2", "R3"), []), (("R1", "F3"), [0])])
def test_upgraded_destinations_count_by_type(upgrades, claimed):
    assert claims(Table().upgrade(*upgrades).pass_turns())[2] == claimed


@pytest.mark.rule("GC-1.10", "GC-26.1", "GC-26.2")
@pytest.mark.parametrize(
    ("before", "section"),
    [
        (([NEUTRAL, 1, 1], [], []), 0),
        (([NEUTRAL, 1, 1, 1], [NEUTRAL], []), 1),
        (([0] * 4, [0] * 6, [NEUTRAL]), 2),
        (([0] * 4, [0] * 6, [0] * 5), 2),
    ],
)
def test_a_cube_goes_in_the_earliest_section_with_room_or_overflows(before, section):
    table = with_a_goal().track(*before, meetings=section).play("meeting", "done")
    assert table.cubes() == [
        [*cubes, 0] if year == section else cubes for year, cubes in enumerate(before)
    ]


@pytest.mark.rule("GC-26.3", "GC-26.10")
@pytest.mark.parametrize(("seats", "size"), [(2, 3), (3, 4), (4, 6)])
def test_the_first_agm_follows_the_turn_that_fills_section_one_and_resets_nothing(seats, size):
    table = with_a_goal(seats).track([0] * (size - 1)).play("meeting", "done")
    assert table.game.scores[0] == 5
    table.play("end")
    assert (table.game.scores[0], table.seat) == (5 + 2 * size, 1)
    table.pass_turns(seats)
    assert (table.game.scores[0], table.cubes()[0], table.goods(seats - 1)["reputation"]) == (
        5 + 2 * size,
        [0] * size,
        1,
    )


@pytest.mark.rule("GC-26.3")
def test_no_agm_is_held_while_section_one_has_room():
    assert with_a_goal().track([0, 0]).pass_turns(3).game.scores == (5, 5, 5)


@pytest.mark.rule("GC-26.4", "GC-26.5")
def test_the_second_agm_counts_section_two_only():
    table = with_a_goal().track([1, 1, 1, 1], [0, 0, 1, 2, NEUTRAL], meetings=1).pass_turns()
    assert table.game.scores == (5 + 2 * 3, 5 + 1, 5 + 2)


@pytest.mark.rule("GC-26.2", "GC-26.5", "GC-26.7", "GC-X29")
def test_wings_multiply_cubes_with_one_more_for_everybody_tied_for_the_most_reputation():
    table = (
        Table()
        .track([NEUTRAL, 0, 0, 2])
        .give(goals=(0,), reputation=4)
        .give(1, reputation=3)
        .give(2, reputation=4)
    )
    assert table.pass_turns().points("meeting-1") == [6, 0, 2]


@pytest.mark.rule("GC-26.8")
def test_the_extra_cube_needs_neither_a_cube_nor_any_reputation():
    assert Table().track([1, 1, 1, 1]).pass_turns().game.scores == (6, 10, 6)


@pytest.mark.rule("GC-26.9")
def test_a_goals_wing_counts_although_its_cube_fell_in_the_next_section():
    table = with_a_goal().ready_to_launch(tickets="R").track([1, 1, 1]).play(*LAUNCH, "end")
    assert (table.cubes()[:2], table.points("meeting-1")[0]) == ([[1, 1, 1, 0], [0]], 2)


@pytest.mark.rule("GC-26.11")
def test_two_sections_filled_in_one_turn_give_two_agms():
    table = (
        with_a_goal(2).ship(*TWO_SETS).upgrade("A3", "F3").track([1, 1], [NEUTRAL, 1]).pass_turns()
    )
    assert (table.points("meeting-1"), table.points("meeting-2")) == ([4, 3], [8, 2])
    assert [line["data"]["year"] for line in table.game.log() if line["type"] == "MeetingHeld"] == [
        1,
        2,
    ]


@pytest.mark.rule("GC-26.11", "GC-27.1")
def test_the_second_agm_and_the_end_can_come_from_one_turn():
    table = with_a_goal(2).ship(*TWO_SETS).track([1] * 3, [1] * 3, [1] * 2, meetings=1).pass_turns()
    assert (table.points("meeting-2"), table.view()["phase"]) == ([3, 4], "last-round")
