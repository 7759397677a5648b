"""The options of a game, and the settings that they amount to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from spaceport.core import options
from spaceport.core.errors import quoted
from spaceport.core.options import Choice, Option, Options
from spaceport.trucker.board_files import classes_with
from spaceport.trucker.classes import CLASSES
from spaceport.trucker.plans import Plan
from spaceport.trucker.state import Settings

MAX_FLIGHTS: Final = 100
MAX_BOARDS: Final = 16
_PACES: Final = {"normal": (2200, 4500), "slow": (3500, 8000), "fast": (700, 1500)}
"""Milliseconds before each roll, and before each card."""
_SPLICE_LIMITS: Final = {1: 5, 2: 8}


def _flights(classes: Mapping[str, Plan]) -> Option:
    choices = [
        Choice(name, f"Class {name}", f"{plan.blurb} {plan.stand_in}".strip())
        for name, plan in classes.items()
    ]
    return Option("flights", "Flights", tuple(choices), ("I", "II", "III"))


OPTIONS: Final = (
    _flights(CLASSES),
    Option("building", "Building", (Choice("realtime", "In real time"),), "realtime"),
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
)


def read_options(given: object) -> Options:
    """Board files come first, since they may add classes. They stay in the options as text."""
    if not isinstance(given, Mapping):
        return options.read_options(OPTIONS, given)
    files = _board_files(given.get("boards", []))
    known = (_flights(classes_with(files)), *OPTIONS[1:], Option("boards", "Boards", (), ()))
    chosen = options.read_options(known, {**given, "boards": []})
    if not 0 < len(chosen["flights"]) <= MAX_FLIGHTS:
        names = ", ".join(choice.value for choice in known[0].choices)
        raise ValueError(f"A game has 1 to {MAX_FLIGHTS} flights. Choose from: {names}.")
    chosen["boards"] = files
    return chosen


def settings_for(chosen: Options) -> Settings:
    classes = classes_with(chosen["boards"])
    plans = [classes[name] for name in chosen["flights"]]
    if chosen["splice-losses"] == "limited":
        plans = [_limited(plan) for plan in plans]
    beat, pause = _PACES[str(chosen["pace"])]
    run = 1000 * int(str(chosen["hourglass"]))
    return Settings(tuple(plans), chosen["assisted"] == "on", run, beat, pause)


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
