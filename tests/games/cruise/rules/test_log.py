"""The log tells everything that the rules make happen: who did it, with what, and how much."""

from collections import Counter
from random import Random

import pytest

import spaceport
from support.cruise.play import LaunchingCruise
from support.cruise.table import NEUTRAL, NPC, Table

ROUTINE = ("TurnStarted", "WorkerPlaced", "ActionStarted", "Gained", "Paid")


def told(table, *moves, besides=ROUTINE):
    """What the moves add to the log, each line as its type, its seat and its data."""
    known = table.game.event_count
    lines = table.play(*moves).game.log(known)
    return [
        " ".join(map(str, (line["type"], line["seat"], *line["data"].values())))
        for line in lines
        if line["type"] not in besides
    ]


@pytest.mark.rule("GC-5.1", "GC-6.1", "GC-6.4", "GC-18.1")
def test_turns_rounds_workers_and_meetings():
    table = Table(turn=2)
    moves = ("place worker L6", "act draw-agendas", "pick pivot", "done", "done", "end", "meeting")

    assert told(table, *moves, besides=()) == [
        "WorkerPlaced 2 False L6",
        "ActionStarted 2 draw-agendas",
        "CardTaken 2 pivot",
        "TurnStarted 0 1",
        "MeetingCalled 0",
    ]
    assert table.game.statistics()["turns"] == [1, 0, 1]


@pytest.mark.rule("GC-8.1", "GC-9.1", "GC-10.1", "GC-13.2", "GC-14.6", "GC-15.1", "GC-16.1")
@pytest.mark.rule("GC-16.2", "GC-16.13", "GC-17.9")
@pytest.mark.parametrize(
    ("action", "moves", "lines"),
    [
        ("acquire-blueprints", ["take casino"], ["BlueprintTaken 0 casino"]),
        ("build-segments", ["build casino ship1"], ["SegmentBuilt 0 casino ship1"]),
        ("acquire-ship", ["acquire bay1"], ["ShipAcquired 0 ship2"]),
        (
            "refill-silo",
            ["restock fuel overtime"],
            ["CardDiscarded 0 overtime", "SiloFilled 0 fuel"],
        ),
        ("build-development", ["develop fuel T2", "pay 5 money"], ["DevelopmentBuilt 0 fuel T2"]),
        ("hire-expert", ["hire tower"], ["ExpertHired 0 tower"]),
        (
            "schedule-cruise",
            ["schedule slot2", "flip gray-ads"],
            ["CruiseScheduled 0 slot2", "TokenFlipped 0 gray-ads"],
        ),
        ("advertise", ["sell slot3 family front"], ["TicketSold 0 slot3 family"]),
    ],
)
def test_each_action(action, moves, lines):
    table = Table().give(money=12).hand("overtime").display((2, 11)).begin(action)

    assert told(table, *moves) == lines


@pytest.mark.rule("GC-17.9", "GC-17.11")
def test_a_refill_that_empties_the_deck_shuffles_the_discards():
    table = Table().discard_pile("overtime").deck("benefactor").begin("refill-agendas")
    lines = told(table, "refill", "discard pivot", "discard windfall", "discard cargo-hold")

    assert lines[-2:] == ["DeckShuffled None", "AgendasDealt 0"]


@pytest.mark.rule("GC-6.16", "GC-8.6", "GC-19.1", "GC-19.3", "GC-25.6", "GC-30.9", "GC-30.17")
@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        (["rent T1"], ["FeePaid 0 2 1 T1", f"FeePaid 0 2 {NEUTRAL} T1"]),
        (["cash-in 1 money"], ["CashedIn 0 4 money"]),
        (["reset", "scrap casino"], ["OfferReset 0", "BlueprintScrapped 0 casino"]),
        (["spend collaboration"], ["CardSpent 0 collaboration fuel"]),
        (
            ["play collaboration", "use T4"],
            ["CardPlayed 0 collaboration", "TechnologyLent 0 food-compressor"],
        ),
        (
            ["play recycled-segment", "recycle karaoke ship2"],
            ["CardPlayed 0 recycled-segment", "SegmentMoved 0 karaoke ship2"],
        ),
        (
            ["play critical-thinker", "pick overtime"],
            ["CardPlayed 0 critical-thinker", "CardTaken 0 overtime"],
        ),
        (
            ["place worker L3", "act build-segments", "play titanium-framing", "frame ship2"],
            ["CardPlayed 0 titanium-framing", "ShipFramed 0 ship2"],
        ),
    ],
)
def test_each_free_move(moves, lines):
    table = Table().give(reputation=5).develop(1, "T1").develop(NEUTRAL, "T1")
    table.hand("collaboration", "recycled-segment", "critical-thinker", "titanium-framing")
    table.ship("karaoke", launches=1).ship(index=1)
    table.deck("overtime", "benefactor", "early-bird", "double-duty")

    assert told(table, *moves) == lines


@pytest.mark.rule("GC-7.1", "GC-30.13")
def test_a_worker_moves_on_and_bumps():
    table = Table().hand("pivot").worker(2, "L4").begin("purchase-supplies")

    assert told(table, "buy ads", "done", "play pivot", "move L4") == [
        "CardPlayed 0 pivot",
        "WorkerMoved 0 L2 L4",
        "WorkerBumped 0 2 L4",
    ]


@pytest.mark.rule("GC-29.4", "GC-29.8")
def test_the_npc_moves_on_and_bumps():
    table = Table(2).worker(NPC, "L1").worker(1, "L2")

    assert told(table, "place worker L1") == ["NpcMoved None L1 L2", "WorkerBumped None 1 L2"]


@pytest.mark.rule("GC-26.5", "GC-29.12", "GC-29.13")
def test_an_annual_meeting_and_the_npcs_growth():
    table = Table(2).worker(NPC, "L3").worker(NPC, "L5").track(first=(0, 0, 1)).give(reputation=1)
    table.state.spare_technologies = (1,)

    assert told(table, "meeting", "done", "end")[1:] == [
        "MeetingHeld None 1 [1, 1] [2, 1] [0] [3, 1]",
        "NpcPromoted None L3",
        *(f"NpcBuilt None {area}" for area in ("E12", "E56", "T3")),
    ]


@pytest.mark.rule("GC-20.7", "GC-20.8", "GC-20.11", "GC-20.14", "GC-20.17", "GC-21.1", "GC-24.2")
def test_a_launch_from_the_countdown_to_the_goal_that_it_meets():
    table = Table(goal_tile=3).ready_to_launch(tickets="AF").track(first=(1, 1, 1))
    table.state.players[0].ships[0].launches = 1
    table.state.cruise_tray = (2,)
    moves = ("launch ship1 worker", "board family ticket", "done", "pay 2 food 2 oxygen 2 fuel")

    assert told(table, *moves) == [
        "LaunchStarted 0 ship1",
        "GuestBoarded 0 family ship1",
        "GuestLeft 0 adventurous",
        "CubeAdded 0 1",
        "CockpitScored 0 2 ship1",
        "LiftedOff 0 ship1",
        "CruiseDealt None slot1 cruise-2",
        "GoalAccomplished 0 launches",
        "CubeAdded 0 2",
    ]


@pytest.mark.rule("GC-22.1", "GC-22.7", "GC-22.12")
def test_a_stop_at_a_destination():
    table = Table().ship("karaoke", "distillery").in_space(14, "F", token="gray-money")

    assert told(table, "advance ship1", "upgrade F3", "tour family") == [
        "ShipAdvanced 0 ship1 stop1 family",
        "UpgradePlaced 0 F3",
        "ExcursionSold 0 family 4",
    ]


@pytest.mark.rule("GC-27.2", "GC-27.4", "GC-27.5", "GC-28.2", "GC-28.8")
def test_the_end_of_the_game():
    table = Table(turn=2).track((0,) * 4, (0,) * 6, (1,) * 5, meetings=2).pass_turns(4)
    lines = [line for line in table.game.log() if line["type"] in ("PhaseChanged", "MeetingHeld")]
    last = table.game.log()[-1]

    assert [line["rule"] for line in lines[-4:]] == ["GC-27.2", "GC-27.4", "GC-27.5", "GC-26.5"]
    assert (last["type"], last["seat"]) == ("GameEnded", 1)
    assert last["data"] == {"vp": table.game.scores[1]}


def changes(line):
    """What the line adds up to, as pairs of a seat and what it gains."""
    kind, seat, data = line["type"], line["seat"], line["data"]
    yield seat, {kind: 1}
    if kind in ("Gained", "Paid"):
        sign = 1 if kind == "Gained" else -1
        yield seat, {unit: sign * count for unit, count in data["goods"].items()}
    elif kind == "FeePaid":
        yield seat, {"money": -data["amount"]}
        yield data["owner"], {"money": data["amount"]}
    elif kind == "CashedIn":
        yield seat, {"reputation": -data["amount"]}
    elif kind in ("CockpitScored", "ExcursionSold"):
        yield seat, {"vp": data["vp"]}
    elif kind == "MeetingHeld" and data["year"] < 3:  # The third is part of the final scoring.
        yield from ((each, {"vp": vp}) for each, vp in enumerate(data["points"]))


def holdings(game):
    """By seat, its goods, and how many of each kind of deed it has to show."""
    return [
        {unit: getattr(me, unit) for unit in ("money", "ads", "reputation", "vp")}
        | {
            "SegmentBuilt": sum(len(ship.segments) for ship in me.ships),
            "LaunchStarted": sum(ship.launches for ship in me.ships),
            "ShipAcquired": len(me.ships),
            "ExpertHired": len(me.hired),
            "DevelopmentBuilt": sum(me.built),
            "CubeAdded": sum(game.state.cubes, ()).count(seat),
            "TurnStarted": me.turns,
        }
        for seat, me in enumerate(game.state.players)
    ]


@pytest.mark.parametrize(("seats", "seed"), [(1, 0), (1, 1), (1, 2), (2, 0), (4, 0)])
def test_the_log_accounts_for_all_that_each_player_has(seats, seed):
    game, random = spaceport.new_game("cruise", seats, seed), Random(seed)
    ledger, known = dict(enumerate(map(Counter, holdings(game)))), game.event_count
    while not game.over:
        [seat] = game.to_move
        moves = game.legal_moves(seat)
        game.play(seat, random.choices(moves, LaunchingCruise().weights(game, seat, moves))[0])
    for line in game.log(known):
        for seat, change in changes(line):
            ledger.get(seat, Counter()).update(change)

    for seat, held in enumerate(holdings(game)):
        assert {name: ledger[seat][name] for name in held} == held
