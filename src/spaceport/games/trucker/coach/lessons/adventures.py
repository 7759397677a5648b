"""The kinds of card that the first flight does without, in two flights."""

from typing import Final

from spaceport.coach.lessons.script import TICK, WAIT, Lesson, Step, plays, you
from spaceport.core.game import Game
from spaceport.games.trucker.coach.lessons.positions import (
    NEXT_CARD,
    RIVAL,
    behind,
    card,
    flight,
)

_PRACTICE_OPTIONS: Final = {"flights": "I"}
_ARMED: Final = """
    7,5 double-cannon 0020; 6,6 double-cannon 0100; 7,6 structure 3133; 8,6 double-cannon 0021;
    6,7 cabin 0130; 7,7 pilot 3333; 8,7 cabin 2121; 9,7 cabin 0013; 6,8 battery3 1020;
    7,8 engine 1000; 8,8 hold2 2030; 6,9 engine 3000; 8,9 engine 3000
"""
_RIVALS_SHIP: Final = """
    7,6 cannon 0010; 5,7 hold3 0100; 6,7 cabin 2121; 7,7 pilot 3333; 6,8 engine 2000;
    7,8 engine 1000
"""


def _wrecks_and_raiders() -> Game:
    cards = [card(kind) for kind in ("abandoned-station", "abandoned-ship", "slavers", "pirates")]
    game = flight((_ARMED, _RIVALS_SHIP), cards, dice=(4, 4, 5, 3, 1, 2))
    return behind(game, RIVAL, days=5)


RAIDERS: Final = Lesson(
    "raiders",
    "trucker",
    "Wrecks and raiders",
    "Abandoned places, slavers, pirates, and a ship that breaks apart.",
    3,
    _wrecks_and_raiders,
    (
        Step(
            "A larger crew",
            "This ship has eight people, three double cannons and three cells. Turn a card.",
            "GT-10.8",
            NEXT_CARD,
            show="figures",
        ),
        Step(
            "Abandoned Station",
            "One ship with a large enough crew may take the goods. That costs a day, but no "
            "crew. Accept, load, and turn the next card.",
            "GT-15.9",
            you("accept; load best") + NEXT_CARD,
            show="card",
        ),
        Step(
            "Abandoned Ship",
            "One player may sell this wreck to their own crew, who leave in it. Give up two "
            "people and a day for 3 credits. Then turn the next card.",
            "GT-15.6",
            you("accept; dismiss 8,7; dismiss 8,7") + NEXT_CARD,
            show="card",
        ),
        Step(
            "Slavers",
            "They take crew from weaker ships, and pay credits if beaten. All three cannons make "
            "6, the same as theirs. In a tie nothing happens to you, so spend your cells.",
            "GT-16.8",
            you("power 7,5 6,6 8,6") + plays(RIVAL, "dismiss 6,7; dismiss 6,7"),
            show="card",
        ),
        Step(
            "On to the next ship",
            "Unbeaten, they went on to {1}, and took three people. Turn the last card.",
            "GT-16.4",
            NEXT_CARD,
        ),
        Step(
            "Pirates",
            "They pay credits too, but shoot at weaker ships, and your cells are gone. A shield "
            "can stop a light shot, and nothing stops a heavy one. The first took a cannon.",
            "GT-16.9",
            TICK,
            show="card",
        ),
        Step(
            "Breaking apart",
            "The heavy shot took a cabin that held your ship together. You fly on with one "
            "piece, and the rest counts as lost. Keep the large one.",
            "GT-12.3",
            TICK + you("keep 7,5"),
        ),
        Step(
            "Join things twice",
            "One hit cost you four tiles, two people and your goods. A tile that is joined in "
            "two ways stays on when one of them goes.",
            "GT-12.2",
            WAIT,
            show="receipt",
        ),
    ),
    _PRACTICE_OPTIONS,
    "further",
)

_TIDY: Final = """
    7,5 cannon 0020; 7,6 structure 3133; 6,6 hold3 0100; 8,6 cannon 0021; 6,7 cabin 0130;
    7,7 pilot 3333; 8,7 battery2 3111; 6,8 special1 3030; 7,8 engine 1000; 8,8 engine 1000;
    6,9 engine 3000
"""


def _hazards() -> Game:
    cards = (card("stardust"), card("combat-zone"), card("epidemic", 2), card("sabotage", 3))
    return flight((_TIDY, _RIVALS_SHIP), cards, dice=(1, 2, 5, 6, 2, 3, 3, 4))


HAZARDS: Final = Lesson(
    "hazards",
    "trucker",
    "Hazards",
    "Stardust, a combat zone, an epidemic, sabotage, and the prize for looks.",
    2,
    _hazards,
    (
        Step(
            "A tidy ship",
            "Some cards leave you little to decide: they test how you built. This ship has just "
            "one exposed connector. Turn the first card.",
            "GT-4.12",
            NEXT_CARD,
            show="square:8,7",
        ),
        Step(
            "Stardust",
            "Each exposed connector costs a day: one for you, and two for {1}. Turn the next card.",
            "GT-19.1",
            NEXT_CARD,
            show="card",
        ),
        Step(
            "Combat Zone",
            "Three lines compare crews, engines and cannons, and each punishes the weakest ship. "
            "A tie goes against whoever is ahead, which cost you 3 days. Turn the next card.",
            "GT-18.4",
            plays(RIVAL, "dismiss 6,7; dismiss 6,7") + WAIT + NEXT_CARD,
            show="card",
        ),
        Step(
            "Epidemic",
            "Every occupied cabin that is joined to another occupied one loses one of its crew. "
            "Yours are joined, so you lost two. Turn the last card.",
            "GT-19.2",
            NEXT_CARD,
            show="square:6,7 square:7,7",
        ),
        Step(
            "Sabotage",
            "It strikes the smallest crew. Dice pick a square, with up to three tries, and the "
            "tile there is destroyed. Nothing can stop it, and {1} lost a hold.",
            "GT-20.1",
            TICK,
            show="card",
        ),
        Step(
            "The prize for looks",
            "Of the ships that finish, the one with the fewest exposed connectors looks best. "
            "That is yours, and in Class I it earns 2 credits.",
            "GT-22.5",
            WAIT,
            show="receipt",
        ),
    ),
    _PRACTICE_OPTIONS,
    "further",
)

LESSONS: Final = (RAIDERS, HAZARDS)
