"""Each achievement is earned at the figure that its text gives, and not just short of it."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

import spaceport
from spaceport.coach import achievements
from spaceport.coach.achievements import Played, counts
from spaceport.core.events import kept_event
from support.recorded import FOLDER


def line(kind, seat=0, **data):
    return kept_event({"type": kind, "seat": seat, "rule": "", "text": "", "data": data})


def count(game, name, events=(), scores=(0, 0), levels=(), start=None, automata=()):
    ended = SimpleNamespace(
        events=lambda: events,
        scores=scores,
        winners=[seat for seat, score in enumerate(scores) if score == max(scores)],
        origin=SimpleNamespace(start=start),
        automata=automata,
    )
    (achievement,) = (each for each in achievements.of(game) if each.name == name)
    return int(achievement.count(Played(ended, 0, levels)))


def recorded(name):
    record = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    del record["result"]
    return spaceport.load(record)


LAUNCH, GUEST = line("LiftedOff", ship="ship1"), line("GuestBoarded")
MEETING = line("MeetingHeld", None, leaders=[0, 1])
ENOUGH = [
    ("cruise", "lift-off", [LAUNCH]),
    ("cruise", "five-launches", [LAUNCH] * 5),
    ("cruise", "same-ship", [LAUNCH, line("LiftedOff", ship="ship2"), LAUNCH, LAUNCH]),
    ("cruise", "full-ship", [GUEST, GUEST, line("LaunchStarted"), GUEST, GUEST, GUEST]),
    ("cruise", "three-goals", [line("GoalAccomplished")] * 3),
    ("cruise", "developments", [line("DevelopmentBuilt")] * 6),
    ("cruise", "cockpit", [line("CockpitScored", vp=11), line("CockpitScored", vp=12)]),
    ("cruise", "meetings", [MEETING] * 3),
    ("cruise", "excursions", [line("ExcursionSold")]),
    ("cruise", "bumps", [line("WorkerBumped", owner=0), line("WorkerBumped", owner=1)]),
    ("cruise", "guest-left", [line("GuestLeft")]),
    ("cruise", "meetings-called", [line("MeetingCalled")] * 8),
    ("cruise", "fees", [line("FeePaid", amount=14), line("FeePaid", amount=1)]),
    ("trucker", "aliens", [line("AlienBoarded", alien=kind) for kind in (0, 0, 1)]),
    ("trucker", "cannons", [line("Powered", measure="cannons", strength=n) for n in (9.5, 10)]),
    (
        "trucker",
        "engines",
        [line("Powered", measure=it, strength=8) for it in ("cannons", "engines")],
    ),
    ("trucker", "enemies", [line("Fought", result=result) for result in (-1, 0, 1)]),
    ("trucker", "broken-apart", [line("PartsLost", cause="fell", parts=[0] * n) for n in (7, 8)]),
    *(
        ("trucker", it, [line("LeftFlight", reason=it)])
        for it in ("no-engines", "no-humans", "lapped")
    ),
    ("trucker", "litter", [line("PartsLost", cause="destroyed", parts=[0])]),
]


@pytest.mark.parametrize(("game", "name", "events"), ENOUGH, ids=[row[1] for row in ENOUGH])
def test_the_last_event_earns_it_and_a_rivals_does_not(game, name, events):
    *before, last = events
    rivals = line(last.kind(), 1, **last.data() | {"leaders": [1]})

    assert count(game, name, events) == 1
    assert count(game, name, [*before, rivals]) == 0


@pytest.mark.parametrize(
    ("game", "name", "enough", "short"),
    [
        ("cruise", "score", (200, 300), (199, 0)),
        ("cruise", "margin", (100, 50, 0), (100, 51, 0)),
        ("cruise", "first-win", (2, 1), (1, 2)),
        ("trucker", "score", (120, 0), (119, 0)),
        ("trucker", "margin", (40, 0), (40, 1)),
        ("trucker", "first-win", (2, 1), (2,)),
    ],
)
def test_scores_count_unless_the_position_was_prepared(game, name, enough, short):
    assert count(game, name, scores=enough) == 1
    assert count(game, name, scores=short) == 0
    assert count(game, name, scores=enough, start="prepared") == 0


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_a_win_counts_for_the_levels_that_were_met(game):
    def earned(levels, scores=(2, 1)):
        return [count(game, f"beat-{it}", (), scores, levels) for it in ("hard", "expert")]

    assert earned(["medium"]) == earned(["expert"], (1, 2)) == [0, 0]
    assert (earned(["easy", "hard"]), earned(["expert"])) == ([1, 0], [1, 1])


def test_a_solo_win_and_a_game_without_a_launch():
    assert [count("cruise", "rachel", (), (2, 1), automata=it) for it in ((), ("R",))] == [0, 1]
    assert [count("cruise", "no-launch", it) for it in ([LAUNCH], [])] == [0, 1]


@pytest.mark.parametrize(
    ("name", "enough", "short"),
    [
        ("arrival", {}, {"place": None}),
        ("unscathed", {"lost": 0}, {"lost": 1}),
        ("sealed", {"exposed": 0}, {"exposed": 1}),
        ("cargo", {"sales": 25}, {"sales": 24}),
        ("wreck", {"tiles": 20, "lost": 10}, {"tiles": 21, "lost": 10}),
        ("four-parts", {}, {"place": None}),
    ],
)
def test_a_flights_account_counts_only_if_it_arrived(name, enough, short):
    game = recorded("trucker-latest-models")
    flights = [list(flight) for flight in game.state.results]
    for flight in flights:
        flight[0] = replace(flight[0], place=None)
    last = replace(flights[-1][0], place=1)

    def earned(**fields):
        flights[-1][0] = replace(last, **fields)
        game.state.results = type(game.state.results)(map(tuple, flights))
        return name in counts(Played(game, 0))

    assert earned(**enough)
    assert not earned(**short)
    assert not earned(**enough, place=None)


def test_real_events_have_the_names_that_are_counted():
    cruise, trucker = recorded("cruise-four"), recorded("trucker-four")
    launches = [counts(Played(cruise, seat)).get("launches", 0) for seat in range(4)]
    litter = [counts(Played(trucker, seat)).get("litter", 0) for seat in range(4)]
    aside = [sum(it["tiles"] for it in Played(trucker, n).own("LeftAside")) for n in range(4)]

    assert launches == cruise.statistics()["launches"]
    assert [sum(both) for both in zip(litter, aside, strict=True)] == [
        sum(flight[seat].lost for flight in trucker.state.results) for seat in range(4)
    ]


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_names_and_titles_are_unique(game):
    every = achievements.of(game)

    assert len({each.name for each in every}) == len({each.title for each in every}) == len(every)
