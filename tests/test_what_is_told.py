"""The log, the refusals and the options say what the rules did, and who did it."""

import pytest

import spaceport
from support.cruise.table import NPC, Table
from support.trucker.rules import row, sketch
from support.trucker.table import built, end_flight, fire, flying, wait


def told(game, kind):
    return [(line["text"], line["rule"]) for line in game.log() if line["type"] == kind]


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
def test_a_free_move_waits_while_a_gain_is_chosen():
    table = Table().give(reputation=5).begin("purchase-supplies").play("buy resources")

    table.refuses("cash-in 1 money", "GC-5.7")

    assert table.play("gain 1 food 1 fuel").change("cash-in 1 money")["money"] == 2


@pytest.mark.parametrize(
    ("expansions", "owed"), [("", "15 for insurance"), ("big", "24 for 2 loans")]
)
def test_the_settlement_tells_a_loan_from_an_unpaid_premium(expansions, owed):
    game = built(row("pilot", "IIIC"), expansions=expansions)
    wait(game)

    end_flight(game)

    assert told(game, "Settled")[0][0].endswith(f"owed {owed}.")


@pytest.mark.parametrize(("die", "who"), [(2, "the pair"), (3, "both pairs")])
def test_a_double_intruder_lands_as_a_pair(die, who):
    game = flying(sketch("IIC", "3\n2 +:0033\n3a pilot:3333\n4a +\n3b +:3003"))

    fire(game, "predator", "left", die, hands="<>", steps=1)

    assert f"saw {who} get in" in told(game, "Struck")[0][0]


def test_a_refusal_in_flight_says_what_is_being_asked():
    with pytest.raises(spaceport.IllegalMove, match=r"now\. The next card is coming\. It turns"):
        flying(row("pilot")).play(0, "insure 8")


@pytest.mark.parametrize(
    ("words", "classes"),
    [("level III cards", ["IV", "IVC"]), ("house ruling", ["IIIC"]), ("unconfirmed", ["IVC"])],
)
def test_a_class_says_where_its_flight_may_differ_from_the_box(words, classes):
    flights = spaceport.new_game("trucker").spec.options[0]

    assert [each.value for each in flights.choices if words in each.note] == classes
