"""Turning a tile, setting one aside, and the hourglass."""

from typing import Final

from spaceport.coach.lessons.script import TICK, Lesson, Step, you
from spaceport.games.trucker.coach.lessons.positions import PLAIN_SHIP, building, fit

_BEGUN: Final = "7,7 pilot 3333; 7,6 cannon 0020; 8,7 battery2 0003"
_SHIELD: Final = "6,7 shield 1212 left"
_CABIN: Final = "7,8 cabin 2101"
_HOLD: Final = "8,8 hold2 0003"
_TAKE_HOLD, _PLACE_HOLD = fit("II", _HOLD)

LESSON: Final = Lesson(
    "hourglass",
    "trucker",
    "Against the hourglass",
    "Turning a tile, setting one aside, and how building ends.",
    2,
    lambda: building("II", (_BEGUN, PLAIN_SHIP), (_SHIELD, _CABIN, _HOLD)),
    (
        Step(
            "Turn a tile",
            "A tile may fit in several ways, and a shield covers different sides in each. Take "
            "this one, press Turn until the arrow moves on, and place it.",
            "GT-3.7",
            fit("II", _SHIELD),
        ),
        Step(
            "Set a tile aside",
            "You may keep two tiles for later, where nobody can take them. Each that you never "
            "build costs 1 credit, like a lost tile. Set this hold aside.",
            "GT-3.11",
            (_TAKE_HOLD, *you("aside")),
        ),
        Step(
            "Build it later",
            "Add this cabin. It makes a place for your hold, so pick that up again and build it.",
            "GT-3.13",
            (*fit("II", _CABIN), *you("fetch 1"), _PLACE_HOLD),
        ),
        Step(
            "Flip the hourglass",
            "The hourglass has run out, but building goes on. Anyone may flip it to the next "
            "numbered circle, to hurry the others. Flip it.",
            "GT-6.3",
            TICK + you("flip"),
        ),
        Step(
            "The last run",
            "It has run out again. Only a player who has finished may flip it to Start. Take "
            "order tile 1, and then flip it.",
            "GT-6.4",
            TICK + you("finish 1; flip"),
        ),
        Step(
            "Time is up",
            "When the Start run is over, everyone must stop. {1} got the last order tile, and "
            "flies with whatever was built by then.",
            "GT-6.5",
            TICK,
            show="track",
        ),
    ),
    {"flights": "II"},
    "further",
)
