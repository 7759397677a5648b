"""The options of a game, and the settings that they amount to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from spaceport.core import options
from spaceport.core.errors import quoted
from spaceport.core.options import Choice, Option, Options
from spaceport.games.trucker.boards.classes import CLASSES
from spaceport.games.trucker.boards.plans import PILOT, Plan
from spaceport.games.trucker.box.kinds import ANOTHER, BIG
from spaceport.games.trucker.files.board_files import classes_with
from spaceport.games.trucker.handicaps import HANDICAPS, NO_HANDICAP
from spaceport.games.trucker.state import Settings

MAX_FLIGHTS: Final = 100
MAX_BOARDS: Final = 16
_PACES: Final = {"normal": (2200, 4500), "slow": (3500, 8000), "fast": (700, 1500)}
"""Milliseconds before each roll, and before each card."""
_SPLICE_LIMITS: Final = {1: 5, 2: 8}
_BASE_SEATS: Final = 4
_OFF: Final = Choice("off", "Off")
_BOARDS: Final = Option("boards", "Boards", (), ())


def _note(plan: Plan) -> str:
    notes = [plan.blurb]
    if plan.level == 4:
        notes.append("Without Another Big Expansion it has level III cards and rewards.")
    if plan.geometry == "torus":
        notes.append("How it defends itself is a house ruling.")
    if plan.link_dice:
        notes.append("How several ships fly is unconfirmed.")
    return " ".join([*notes, plan.stand_in]).strip()


def _flights(classes: Mapping[str, Plan]) -> Option:
    choices = [Choice(name, f"Class {name}", _note(plan)) for name, plan in classes.items()]
    return Option("flights", "Flights", tuple(choices), ("I", "II", "III"))


OPTIONS: Final[tuple[Option, ...]] = (
    _flights(CLASSES),
    Option(
        "expansions",
        "Expansions",
        (
            Choice(
                BIG,
                "The Big Expansion",
                "A fifth seat, loans, cyan aliens and 41 tiles. Several of its rules are "
                "unconfirmed.",
            ),
            Choice(
                ANOTHER,
                "Another Big Expansion",
                "Thrusters, intruders and level IV. Its cards and some tiles are stand-ins, and "
                "many of its rules are unconfirmed.",
            ),
        ),
        (),
    ),
    Option(
        "building",
        "Building",
        (
            Choice("realtime", "In real time"),
            Choice("turns", "In turns", "Our own variant: 10 action points a turn, and no clock."),
        ),
        "realtime",
    ),
    Option(
        "assisted",
        "Building mistakes",
        (
            Choice("off", "Possible", "They are found, and paid for, at the spot check."),
            Choice("on", "Refused", "A tile goes only where it fits."),
        ),
        "off",
    ),
    Option(
        "hourglass",
        "Hourglass",
        tuple(Choice(str(each), f"{each} seconds") for each in (10, 30, 45, 60, 90, 120, 180)),
        "90",
    ),
    Option("pace", "Pace of the flight", tuple(Choice(x, x.title()) for x in _PACES), "normal"),
    Option(
        "splice-losses",
        "Losses in IC and IIC",
        (
            Choice("unlimited", "No limit", "A house ruling: the boards seem to print none."),
            Choice("limited", "At most 5 and 8", "As for Classes I and II."),
        ),
        "unlimited",
    ),
    Option(
        "learning",
        "Learning flight",
        (_OFF, Choice("on", "On", "The first flight, in Class I, has no timer and gentler rules.")),
        "off",
    ),
    Option(
        "foresight",
        "More foresight",
        (_OFF, Choice("on", "On", "The cards come in the order of the piles that you read.")),
        "off",
    ),
    Option(
        "teams",
        "Teams",
        (
            _OFF,
            Choice("on", "Two pairs", "Partners pool their credits, and fly each other's ship."),
            Choice("switching", "Switching", "Partners also swap ships as the hourglass moves on."),
        ),
        "off",
    ),
    Option(
        "handicap",
        "Handicap, by seat",
        tuple(Choice(name, each.label, each.note) for name, each in HANDICAPS.items()),
        (),
    ),
)


def read_options(given: object) -> Options:
    """Board files come first, since they may add classes. They stay in the options as text."""
    if not isinstance(given, Mapping):
        return options.read_options(OPTIONS, given)
    files = _board_files(given.get("boards", []))
    known = (_flights(classes_with(files)) if files else OPTIONS[0], *OPTIONS[1:], _BOARDS)
    chosen = options.read_options(known, {**given, "boards": []})
    if not 0 < len(chosen["flights"]) <= MAX_FLIGHTS:
        names = ", ".join(choice.value for choice in known[0].choices)
        raise ValueError(f"A game has 1 to {MAX_FLIGHTS} flights. Choose from: {names}.")
    chosen["boards"] = files
    return chosen


def settings_for(chosen: Options, seats: int) -> Settings:
    """Raises ValueError for a combination that cannot be played."""
    classes = classes_with(chosen["boards"])
    plans = [classes[name] for name in chosen["flights"]]
    if chosen["splice-losses"] == "limited":
        plans = [_limited(plan) for plan in plans]
    beat, pause = _PACES[str(chosen["pace"])]
    run = 1000 * int(str(chosen["hourglass"]))
    in_turns, teams = chosen["building"] == "turns", chosen["teams"] != "off"
    if chosen["learning"] == "on":
        plans[0] = _for_learning(plans[0])
        if chosen["foresight"] == "on" and len(plans) == 1:
            cause = "Nobody reads cards on the learning flight, so more foresight needs"
            raise ValueError(f"{cause} a second flight (GT-24.7).")
    if teams and seats != _BASE_SEATS:
        raise ValueError(f"Teams need {_BASE_SEATS} seats, not {seats} (GT-24.5).")
    boxes = {*chosen["expansions"], BIG if seats > _BASE_SEATS else ""}  # LM-1.2
    return Settings(
        tuple(plans),
        assisted=chosen["assisted"] == "on",
        run_ms=0 if in_turns else run,
        beat_ms=0 if in_turns else beat,
        pause_ms=0 if in_turns else pause,
        expansions=tuple(name for name in (BIG, ANOTHER) if name in boxes),
        in_turns=in_turns,
        foresight=chosen["foresight"] == "on",
        teams=teams,
        switching=chosen["teams"] == "switching",
    )


def handicaps_for(chosen: Options, seats: int) -> list[str]:
    given = list(chosen["handicap"])
    if len(given) > seats:
        raise ValueError(f"There are {len(given)} handicaps for {seats} seats. Give one a seat.")
    return given + [NO_HANDICAP] * (seats - len(given))


def _for_learning(plan: Plan) -> Plan:
    if plan.level > 1 or PILOT not in "".join(plan.drawing.grid):
        cause = "The learning flight comes first, at level I and with no tile set aside"
        raise ValueError(f"{cause}, so begin with Class I, not {plan.name} (GT-24.7).")
    return replace(plan, learning=True)


def _board_files(given: object) -> list[str]:
    files = [given] if isinstance(given, str) else given
    if not isinstance(files, list | tuple) or not all(isinstance(text, str) for text in files):
        raise ValueError(f"The option boards takes the texts of board files, not {quoted(given)}.")
    if len(files) > MAX_BOARDS:
        raise ValueError(f"A game takes at most {MAX_BOARDS} board files.")
    return list(files)


def _limited(plan: Plan) -> Plan:
    """LM-3.9"""
    if plan.geometry != "splice" or plan.loss_limit is not None:
        return plan
    return replace(plan, loss_limit=_SPLICE_LIMITS.get(plan.level))
