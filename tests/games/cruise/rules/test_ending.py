"""The end of the game, final scoring and tie-breaks (GC-27, GC-28)."""

import pytest

from support.cruise.table import NEUTRAL, NPC, Table

LINKS = ("E12", "E23", "E34", "E45", "E56", "E61")
LONG_CRUISE = 6  # A day in space, adventurous, relaxing, a day in space.


def about_to_end(seats=3, turn=0):
    """The seat whose turn it is fills section 3 with a goal."""
    sizes = {2: (3, 4, 2), 3: (4, 6, 4), 4: (6, 8, 5)}[seats]
    return (
        Table(seats, turn=turn)
        .track(*([NEUTRAL] * size for size in sizes), meetings=2)
        .develop(turn, *LINKS)
    )


def flying(table, seat=0, **how):
    segments = (("spacewalk", "escape-maze"), ("sports-arena", "climbing-zone"))[seat]
    return table.ship(*segments, seat=seat).in_space(LONG_CRUISE + 6 * seat, "A", seat=seat, **how)


def jumping(table):
    return table.last_turn().pass_turns()


def finished(table):
    assert jumping(table).game.over
    return table


@pytest.mark.rule("GC-27.1", "GC-27.2", "GC-27.4")
@pytest.mark.parametrize(
    ("seats", "turn"), [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2), (4, 0), (4, 3)]
)
def test_the_round_is_finished_and_everybody_has_one_more_turn(seats, turn):
    table, played = about_to_end(seats, turn), []
    while not table.game.over:
        assert table.game.scores == (5,) * seats
        played.append(table.seat)
        table.pass_turns()
    assert played == [*range(turn, seats), *range(seats)]


@pytest.mark.rule("GC-27.2")
def test_the_last_round_is_counted_from_the_first_player():
    table = about_to_end(turn=0)
    table.state.layout.first = 1
    assert [table.pass_turns().seat for _ in range(3)] == [1, 2, 0]
    assert table.pass_turns().game.over


@pytest.mark.rule("GC-7.2", "GC-27.3", "GC-27.9")
def test_workers_come_home_for_bonuses_in_turn_order_and_pilots_and_the_npc_stay():
    table = (
        flying(about_to_end(2, turn=1))
        .worker(0, "L1")
        .worker(0, "L2", expert=True)
        .worker(NPC, "L4")
    )
    table.play("place worker L3", "done", "end")
    for seat in (0, 0, 1):
        assert table.change("fund vp", seat=seat) == {"vp": 1}
    assert (table.network(), table.seat, table.prompt) == ({"L4": NPC}, 0, "advance")
    assert (table.player()["idle_workers"], table.player()["idle_experts"]) == (1, 1)


@pytest.mark.rule("GC-5.8")
def test_the_recall_allows_no_free_move():
    table = about_to_end(turn=2).worker(0, "L1").give(reputation=5).pass_turns()
    table.refuses("cash-in 0 money", "GC-5.8")


@pytest.mark.rule("GC-27.4")
def test_the_last_turn_has_all_three_steps():
    table = flying(about_to_end(turn=2)).upgrade("A3", "F3").pass_turns()
    assert table.change(
        "advance ship1", "place worker L2", "act purchase-supplies", "buy ads", "done", "done"
    ) == {"money": 1, "ads": 2}
    assert (table.view()["phase"], table.player()["wings"]) == ("final-turns", 2)


@pytest.mark.rule("GC-27.5", "GC-X30")
@pytest.mark.parametrize(
    ("moves", "gain"),
    [
        (["jump ship1 stop3", "tour adventurous"], {"ads": -2, "vp": 3}),
        (["jump ship1 stop4"], {"money": 2}),
        (["jump ship1 stop5", "fund ads"], {"ads": 1}),
        (["done"], {}),
    ],
)
def test_a_ship_may_jump_to_any_one_later_stop_and_resolves_only_that(moves, gain):
    table = jumping(flying(Table(), stop=1))
    assert table.offered("jump") == {"ship1 stop3", "ship1 stop4", "ship1 stop5"}
    assert table.change(*moves) == gain
    assert table.play("end").game.over


@pytest.mark.rule("GC-27.6")
def test_players_jump_in_turn_order_and_a_ship_just_launched_jumps_too():
    table = flying(Table(2).ready_to_launch(tickets="R"), seat=1)
    table.state.layout.first = 1
    table.last_turn().play(
        "launch ship1 worker", "board relaxing ticket", "pay 2 food 2 oxygen 2 fuel", "end"
    )
    assert (table.seat, table.prompt) == (1, "jump")
    table.play("done", "end")
    assert (table.seat, len(table.offered("jump"))) == (0, 3)


@pytest.mark.rule("GC-24.8", "GC-27.7")
def test_a_goal_met_by_a_jump_is_accomplished_before_the_next_player_jumps():
    table = jumping(flying(flying(Table(), token="gray-ads"), seat=1).upgrade("F3"))
    table.play("jump ship1 stop3", "upgrade R1", "done", "end")
    assert (table.seat, table.player()["wings"]) == (1, 2)


@pytest.mark.rule("GC-27.8")
def test_jumps_allow_a_fresh_cash_in_and_check_no_hand_limit():
    table = (
        flying(Table(2), seat=1)
        .give(1, reputation=9, ads=0)
        .last_turn()
        .play("cash-in 8 ads", "advance ship1", "done", "meeting", "done", "end")
    )
    table.hand(
        "connections",
        "overtime",
        "benefactor",
        "early-bird",
        "double-duty",
        "marketing-blitz",
        seat=1,
    )
    assert table.change("jump ship1 stop2", "tour adventurous", "cash-in 6 ads", seat=1) == {
        "reputation": -2,
        "ads": -1,
        "vp": 3,
    }
    assert table.play("end").game.over


@pytest.mark.rule("GC-27.10")
def test_a_jump_cannot_be_followed_by_an_extra_advance():
    table = (
        flying(Table(technologies=(6, 2, 3, 4)))
        .develop(0, "T1")
        .give(fuel=2)
        .ship("sun-deck", "wave-pool", index=1)
        .in_space(2, "F", index=1)
    )
    jumping(table).play("jump ship1 stop1").refuses("boost ship1", "GC-30.22")


@pytest.mark.rule("GC-28.1")
@pytest.mark.parametrize(("money", "vp"), [(1, 3), (3, 3), (4, 4)])
def test_leftovers_score_a_third_rounded_down(money, vp):
    table = Table().give(money=money, ads=2, stock=[1, 2, 1]).hand("overtime").blueprints("karaoke")
    assert finished(table).points("leftovers")[0] == vp


@pytest.mark.rule("GC-28.2")
def test_the_third_agm_counts_section_three_and_the_overflow():
    table = (
        Table()
        .track([1] * 4, [1] * 6, [0, 1, 1, 2, NEUTRAL, 0, 0])
        .give(goals=(0,))
        .give(2, reputation=1)
    )
    assert finished(table).points("meeting-3") == [6, 2, 2]


@pytest.mark.rule("GC-28.3", "GC-X31")
@pytest.mark.parametrize(
    ("reputation", "vp"), [(0, 0), (6, 0), (7, 3), (10, 3), (11, 8), (14, 8), (15, 15), (18, 15)]
)
def test_reputation_scores_by_its_band(reputation, vp):
    assert finished(Table().give(reputation=reputation)).points("reputation")[0] == vp


@pytest.mark.rule("GC-9.9", "GC-28.4")
def test_built_segments_score_launched_or_not_and_blueprints_do_not():
    table = (
        Table()
        .ship("karaoke", "starry-spa", launches=1)
        .ship("burger-bar", index=1)
        .blueprints("spacewalk")
    )
    assert finished(table).points("segments")[0] == 1 + 3 + 2


@pytest.mark.rule("GC-28.5", "GC-X31")
@pytest.mark.parametrize(
    ("built", "vp"),
    [([3, 3, 0], 0), ([1, 1, 1], 5), ([3, 1, 2], 5), ([2, 2, 3], 15), ([3, 3, 3], 30)],
)
def test_empty_columns_score_five_fifteen_or_thirty(built, vp):
    assert finished(Table().give(built=built)).points("developments")[0] == vp


@pytest.mark.rule("GC-10.7", "GC-28.6")
def test_every_cockpit_scores_again_and_an_unlaunched_ship_costs_five():
    table = (
        Table().ship("karaoke", "starry-spa", launches=2).ship("burger-bar", index=1, cockpit=13)
    )
    assert finished(table).points("cockpits")[0] == 3 + 3 - 5


@pytest.mark.rule("GC-28.7")
def test_scoring_uses_nothing_up_and_a_total_may_be_negative():
    table = (
        Table()
        .give(reputation=9)
        .ship(cockpit=10, launches=1)
        .give(1, vp=0, money=0, ads=0, stock=[0, 0, 0])
    )
    assert (
        finished(table).points("cockpits")[0],
        table.goods()["money"],
        table.game.scores[1],
    ) == (6, 10, -5)


@pytest.mark.rule("GC-1.1", "GC-28.8")
def test_the_parts_add_up_and_the_most_vp_wins():
    table = (
        Table()
        .give(vp=20, reputation=7, built=[1, 1, 1])
        .ship("karaoke", "starry-spa", launches=1)
        .track(third=[0, 1, 1])
    )
    game = finished(table).game
    assert game.scores == (20 + 5 + 2 + 3 + 4 + 5 + 2, 5 + 5 + 2 - 5, 5 + 5 - 5)
    assert (game.winners, table.view()["result"]) == (
        (0,),
        {"ranking": [0, 1, 2], "tie_break": None, "tie_text": None},
    )


def assert_tie_won(table, winner, reason):
    game = finished(table).game
    assert game.scores[0] == game.scores[1] == max(game.scores)
    assert (game.winners, table.view()["result"]["tie_break"]) == ((winner,), reason)


@pytest.mark.rule("GC-28.9")
def test_a_tie_goes_to_the_most_real_cubes_overflow_included_before_reputation():
    table = Table().track([1], [], [NEUTRAL] * 5 + [0, 0]).give(1, reputation=1, vp=6)
    assert_tie_won(table, 0, "progress cubes")


@pytest.mark.rule("GC-28.10")
def test_then_to_the_higher_reputation_before_cockpits():
    table = Table().give(reputation=1, vp=9).ship(seat=1, launches=1)
    assert_tie_won(table, 0, "reputation")


@pytest.mark.rule("GC-28.11")
def test_then_to_the_final_cockpit_vp_after_penalties():
    table = (
        Table().ship(launches=1).ship(seat=1, cockpit=13).give(1, vp=7, vp_by_source=[2, 0, 0, 0])
    )
    assert_tie_won(table, 0, "final cockpit VP")


@pytest.mark.rule("GC-28.12")
@pytest.mark.parametrize(("first", "winner"), [(0, 1), (1, 0)])
def test_and_last_to_the_later_player_in_turn_order(first, winner):
    table = Table(2)
    table.state.layout.first = first
    assert_tie_won(table, winner, "later turn order")
