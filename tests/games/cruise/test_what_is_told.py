"""The log, the refusals and the options say what the rules did, and who did it."""

import pytest

from support.cruise.table import NPC, Table
from support.told import told


@pytest.mark.parametrize(
    ("arrange", "winner", "by", "rule"),
    [
        (lambda table: table.track([1], meetings=2), 1, "progress cubes", "GC-28.9"),
        # The most reputation is worth a cube, and so a point, at the last meeting.
        (lambda table: table.give(reputation=1, vp=4), 0, "reputation", "GC-28.10"),
        (lambda table: table.ship(launches=1).give(vp=0), 0, "final cockpit VP", "GC-28.11"),
        (lambda table: table, 1, "later turn order", "GC-28.12"),
    ],
)
def test_the_log_says_what_broke_a_tie(arrange, winner, by, rule):
    game = arrange(Table(seats=2).last_turn()).pass_turns().game

    assert len(set(game.scores)) == 1
    assert told(game, "TieBroken") == [
        (f"The tie for first place went to {{{winner}}}, on {by}.", rule)
    ]


def test_a_clear_win_mentions_no_tie():
    game = Table(seats=2).last_turn().give(vp=9).pass_turns().game

    assert (game.winners, told(game, "TieBroken")) == ((0,), [])


@pytest.mark.parametrize("owner", [0, 1])
def test_the_npc_is_named_for_its_own_bump(owner):
    table = Table(seats=2).upgrade("F3").worker(NPC, "L1").worker(owner, "L2")

    game = table.play("place worker L1").game

    assert told(game, "WorkerBumped") == [(f"The NPC bumped {{{owner}}} from Pavilion.", "GC-29.8")]


@pytest.mark.rule("GC-5.7")
def test_a_free_move_need_not_wait_while_a_gain_is_chosen():
    table = Table().give(reputation=5).begin("purchase-supplies").play("buy resources")

    assert table.change("cash-in 1 money")["money"] == 2
    assert table.change("gain 1 food 1 fuel") == {"food": 1, "fuel": 1}
