"""Galaxy Trucker's achievements."""

from collections.abc import Callable
from typing import Final

from spaceport.coach.achievements import Achievement, Played
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.state import Result


def _arrivals(played: Played) -> list[Result]:
    """The seat's accounts of the flights that it finished."""
    assert isinstance(played.game, TruckerGame)
    accounts = (flight[played.seat] for flight in played.game.state.results)
    return [account for account in accounts if account.place is not None]


def _arrived(test: Callable[[Result], bool]) -> Callable[[Played], bool]:
    return lambda played: any(map(test, _arrivals(played)))


def _left(reason: str) -> Callable[[Played], int]:
    return lambda played: played.count("LeftFlight", reason=reason)


def _declared(measure: str, strength: int) -> Callable[[Played], bool]:
    return lambda played: any(
        each["strength"] >= strength for each in played.own("Powered", measure=measure)
    )


def _finished_on(played: Played, ship_class: str) -> bool:
    flights = played.game.statistics()["flights"]
    return any(each["class"] == ship_class and each["finished"][played.seat] for each in flights)


def _parts_lost(played: Played) -> int:
    return sum(len(each["parts"]) for each in played.own("PartsLost"))


ACHIEVEMENTS: Final = (
    Achievement("arrival", "Mostly There", "Finish a flight.", lambda it: len(_arrivals(it))),
    Achievement("first-win", "King of the Road", "Win a game.", lambda it: it.won),
    Achievement(
        "unscathed",
        "Not a Scratch",
        "Finish a flight without losing a component.",
        _arrived(lambda flight: not flight.lost),
    ),
    Achievement(
        "sealed",
        "No Loose Ends",
        "Finish a flight with no exposed connector.",
        _arrived(lambda flight: not flight.exposed),
    ),
    Achievement(
        "cargo",
        "Cash on Delivery",
        "Sell goods for 25 credits after one flight.",
        _arrived(lambda flight: flight.sales >= 25),
    ),
    Achievement(
        "cannons", "Right of Way", "Declare a cannon strength of 10.", _declared("cannons", 10)
    ),
    Achievement(
        "engines", "Lead Foot", "Declare an engine strength of 8.", _declared("engines", 8)
    ),
    Achievement(
        "aliens",
        "Equal Opportunities",
        "House two kinds of alien in one game.",
        lambda it: len({each["alien"] for each in it.own("AlienBoarded")}) >= 2,
    ),
    Achievement(
        "four-parts",
        "Four Parts Harmony",
        "Finish a flight in a Class IVC ship.",
        lambda it: _finished_on(it, "IVC"),
    ),
    Achievement("score", "Early Retirement", "Earn 120 credits.", lambda it: it.score >= 120),
    Achievement("margin", "Eat My Stardust", "Win by 40 credits.", lambda it: it.won_by(40)),
    Achievement(
        "beat-hard",
        "Long Hauler",
        "Win against a hard or an expert bot.",
        lambda it: it.beat("hard", "expert"),
    ),
    Achievement(
        "beat-expert",
        "Legend of the Lay-By",
        "Win against an expert bot.",
        lambda it: it.beat("expert"),
    ),
    Achievement(
        "arrivals",
        "Season Ticket",
        "Finish 50 flights in all.",
        lambda it: len(_arrivals(it)),
        needed=50,
    ),
    Achievement(
        "enemies",
        "Neighbourhood Watch",
        "Defeat 25 enemies in all.",
        lambda it: it.count("Fought", result=1),
        needed=25,
    ),
    Achievement(
        "broken-apart",
        "Parting Company",
        "Watch 8 components fall off at once.",
        lambda it: any(len(each["parts"]) >= 8 for each in it.own("PartsLost", cause="fell")),
        disaster=True,
    ),
    Achievement(
        "no-engines",
        "Parked",
        "Meet Open Space with no engine strength.",
        _left("no-engines"),
        disaster=True,
    ),
    Achievement(
        "no-humans",
        "Self-Driving",
        "Leave a flight with no human aboard.",
        _left("no-humans"),
        disaster=True,
    ),
    Achievement(
        "lapped", "Scenic Route", "Fall more than a lap behind.", _left("lapped"), disaster=True
    ),
    Achievement(
        "wreck",
        "It Still Counts",
        "Finish a flight after losing half of your ship.",
        _arrived(lambda flight: 2 * flight.lost >= flight.tiles > 0),
        disaster=True,
    ),
    Achievement(
        "litter",
        "Litterbug",
        "Lose 200 components in all.",
        _parts_lost,
        needed=200,
        disaster=True,
    ),
)
