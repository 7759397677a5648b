"""Galactic Cruise's achievements."""

from collections import Counter
from typing import Final

from spaceport.coach.achievements import Achievement, Played


def _launches(played: Played) -> int:
    return played.count("LiftedOff")


def _most_aboard(played: Played) -> int:
    most = aboard = 0
    for event in played.events:
        if event.kind() == "LaunchStarted":
            aboard = 0
        aboard += event.kind() == "GuestBoarded"
        most = max(most, aboard)
    return most


def _most_of(played: Played, kind: str, field: str) -> int:
    """How often the commonest value of that field came."""
    return max(Counter(data[field] for data in played.own(kind)).values(), default=0)


def _rivals_bumped(played: Played) -> int:
    return played.count("WorkerBumped") - played.count("WorkerBumped", owner=played.seat)


def _led_every_meeting(played: Played) -> bool:
    meetings = [event.data() for event in played.game.events() if event.kind() == "MeetingHeld"]
    return len(meetings) == 3 and all(played.seat in each["leaders"] for each in meetings)


ACHIEVEMENTS: Final = (
    Achievement("lift-off", "We Have Lift-Off", "Launch a ship.", _launches),
    Achievement("first-win", "Corner Office", "Win a game.", lambda it: it.won),
    Achievement(
        "five-launches",
        "Departures Board",
        "Launch 5 times in one game.",
        lambda it: _launches(it) >= 5,
    ),
    Achievement(
        "full-ship",
        "Standing Room Only",
        "Launch a ship with 3 guests aboard.",
        lambda it: _most_aboard(it) >= 3,
    ),
    Achievement(
        "same-ship",
        "Old Faithful",
        "Launch the same ship 3 times in one game.",
        lambda it: _most_of(it, "LiftedOff", "ship") >= 3,
    ),
    Achievement(
        "three-goals",
        "Exceeds Expectations",
        "Accomplish 3 company goals in one game.",
        lambda it: it.count("GoalAccomplished") >= 3,
    ),
    Achievement(
        "developments",
        "Hard Hat",
        "Build 6 developments in one game.",
        lambda it: it.count("DevelopmentBuilt") >= 6,
    ),
    Achievement(
        "cockpit",
        "View From the Top",
        "Score 12 VP for a cockpit at one launch.",
        lambda it: any(each["vp"] >= 12 for each in it.own("CockpitScored")),
    ),
    Achievement(
        "meetings",
        "Employee of the Years",
        "Have the highest reputation at all three annual meetings.",
        _led_every_meeting,
    ),
    Achievement("score", "Five Stars", "Score 200 VP.", lambda it: it.score >= 200),
    Achievement("margin", "Hostile Takeover", "Win by 50 VP.", lambda it: it.won_by(50)),
    Achievement(
        "rachel",
        "Sorry, Rachel",
        "Win a solo game.",
        lambda it: it.won and bool(it.game.automata),
    ),
    Achievement(
        "beat-hard",
        "Headhunted",
        "Win against a hard or an expert bot.",
        lambda it: it.beat("hard", "expert"),
    ),
    Achievement(
        "beat-expert",
        "Chair of the Board",
        "Win against an expert bot.",
        lambda it: it.beat("expert"),
    ),
    Achievement("launches", "Frequent Flyer", "Launch 50 times in all.", _launches, needed=50),
    Achievement(
        "excursions",
        "Exit Through the Gift Shop",
        "Sell 100 excursions in all.",
        lambda it: it.count("ExcursionSold"),
        needed=100,
    ),
    Achievement("bumps", "Sharp Elbows", "Bump 100 rivals in all.", _rivals_bumped, needed=100),
    Achievement(
        "guest-left",
        "We Counted Twice",
        "Leave a guest with a ticket behind.",
        lambda it: it.count("GuestLeft"),
        disaster=True,
    ),
    Achievement(
        "no-launch",
        "Staycation",
        "Finish a game without a launch.",
        lambda it: it.game.origin.start is None and not _launches(it),
        disaster=True,
    ),
    Achievement(
        "meetings-called",
        "Could Have Been a Memo",
        "Call 8 meetings in one game.",
        lambda it: it.count("MeetingCalled") >= 8,
        disaster=True,
    ),
    Achievement(
        "fees",
        "Model Tenant",
        "Pay 15 money in fees in one game.",
        lambda it: sum(each["amount"] for each in it.own("FeePaid")) >= 15,
        disaster=True,
    ),
)
