"""Galaxy Trucker: connectors, a first ship and a first flight."""

from functools import partial
from typing import Final

from spaceport.coach.lessons.script import (
    LEARNER,
    TICK,
    WAIT,
    Exercise,
    Lesson,
    Play,
    Step,
    plays,
    you,
)
from spaceport.coach.lessons.session import ending
from spaceport.games.trucker.coach.lessons import positions
from spaceport.games.trucker.coach.lessons.positions import (
    NEXT_CARD,
    PLAIN_SHIP,
    RIVAL,
    building,
    card,
    stacked,
    tile_count,
)

_fit: Final = partial(positions.fit, "I")
_PRACTICE_OPTIONS: Final = {"flights": "I", "learning": "on"}

_HOLD: Final = "8,7 hold3 0101"
_BATTERY: Final = "6,7 battery3 0200"
_RED_HOLD: Final = "9,7 special2 0001"
_ENGINE: Final = "7,8 engine 2101"
_CANNON: Final = "7,6 cannon 0210"
_PUZZLE: Final = ("8,8 engine 0003", "8,6 special2 0002", "6,8 hold3 0100")
_LOOSE_TILES: Final = (_HOLD, _BATTERY, _RED_HOLD, _ENGINE, _CANNON, *_PUZZLE)

CONNECTORS: Final = Lesson(
    "connectors",
    "trucker",
    "Connectors",
    "Which tiles join, and what must stay clear.",
    3,
    lambda: building("I", ("", ""), _LOOSE_TILES, learning="on"),
    (
        Step(
            "Your pilot cabin",
            "You build a ship of square tiles, fly it, and earn what you can. It grows from this "
            "cabin. Each side of a tile is smooth, or has a connector of one, two or three pipes.",
            "GT-4.2",
            show="square:7,7",
        ),
        Step(
            "Three pipes join anything",
            "Three pipes are a universal connector, and the pilot cabin has four of them. Take "
            "the marked cargo hold and put it on the marked square. It turns itself to fit.",
            "GT-4.3",
            _fit(_HOLD),
        ),
        Step(
            "One pipe never joins two",
            "This battery has a double connector. Take it and try it to the right of the hold, "
            "where a single pipe waits: the table says why not. Then put it on the marked square.",
            "GT-4.3",
            _fit(_BATTERY),
        ),
        Step(
            "Like joins like",
            "The red hold has a single pipe, so it does join there. A connector may face empty "
            "space, but never a neighbour's smooth side.",
            "GT-4.4",
            _fit(_RED_HOLD),
        ),
        Step(
            "Engines point to the rear",
            "The front of the ship is at the top. An engine's exhaust must point to the rear, and "
            "the square behind it must stay empty.",
            "GT-4.7",
            _fit(_ENGINE),
        ),
        Step(
            "Cannons need room too",
            "A cannon may point any way, but is strongest pointing forward. The square before "
            "its barrel must stay empty.",
            "GT-4.9",
            _fit(_CANNON),
        ),
        Step(
            "Now you",
            "Fit the last three tiles by yourself. Only the newest tile can be picked up again: "
            "taking another fixes it for good. If one is left over, start this step again.",
            "GT-3.8",
            sum(map(_fit, _PUZZLE), ()),
            show="shelf ship",
            exercise=Exercise(
                ("take", "place", "lift", "return"),
                lambda game: tile_count(game) == 1 + len(_LOOSE_TILES),
            ),
        ),
        Step(
            "Shipshape",
            "Every joint is sound. Here the table refused your mistakes. In a real game it lets "
            "you make them, unless you ask it not to, and they cost you tiles before the launch.",
            "GT-7.2",
            show="ship",
        ),
    ),
    _PRACTICE_OPTIONS,
)

_BEGUN: Final = """
    7,7 pilot 3333; 8,6 cannon 0021; 8,7 battery2 3111; 7,8 engine 2101;
    9,7 special2 0001; 8,8 double-engine 1101; 9,8 hold3 0101
"""
_CABIN: Final = "6,7 cabin 2121"
_SUPPORT: Final = "5,7 purple-support 0301"
_DOUBLE_CANNON: Final = "7,6 double-cannon 0121"
_SHIELD: Final = "6,8 shield 2121 front"
_CELLS: Final = "5,8 battery3 0110"
_TO_ADD: Final = (_CABIN, _SUPPORT, _DOUBLE_CANNON, _SHIELD, _CELLS)

FIRST_SHIP: Final = Lesson(
    "first-ship",
    "trucker",
    "A first ship",
    "What each tile is for, the hourglass, and a crew.",
    3,
    lambda: building("I", (_BEGUN, PLAIN_SHIP), _TO_ADD, flights="I,II"),
    (
        Step(
            "A race for tiles",
            "Everyone builds at once from one heap, against an hourglass that stands still for "
            "this lesson. Draw a tile and return it: it then lies face up, for anyone to take.",
            "GT-3.2",
            you("draw; return"),
            show="hourglass",
        ),
        Step(
            "Cabins carry crew",
            "This ship already has engines for speed, a cannon for fights and holds for goods. "
            "Give it a second cabin. Each holds two people, and a ship without any is out.",
            "GT-5.2",
            _fit(_CABIN),
        ),
        Step(
            "Doubles need power",
            "A double cannon or engine counts twice, but only when you spend a battery cell on "
            "it. Add this double cannon.",
            "GT-5.4",
            _fit(_DOUBLE_CANNON),
        ),
        Step(
            "Shields",
            "For one cell a shield stops a small meteor or a light shot. It covers two sides of "
            "the whole ship from anywhere: this one, the front and the right.",
            "GT-5.5",
            _fit(_SHIELD),
        ),
        Step(
            "Life support",
            "Joined to a cabin, this lets an alien live there. Its outer connector will be left "
            "exposed. That is legal, but small meteors break whatever they strike on one.",
            "GT-5.10",
            _fit(_SUPPORT),
        ),
        Step(
            "Batteries",
            "Cells are never recharged in flight, so add three more. A battery powers the whole "
            "ship from wherever it lies.",
            "GT-5.3",
            _fit(_CELLS),
        ),
        Step(
            "Read the road ahead",
            "These piles hold most of the cards that you will meet. Reading costs building time, "
            "but tells you what to build. Look at one, then put it back.",
            "GT-6.7",
            you("read 1; close"),
        ),
        Step(
            "Finish",
            "Stop whenever you like by taking an order tile. Number 1 starts in the lead, and a "
            "player who has finished can start the hourglass's last run for the others.",
            "GT-6.10",
            you("finish 1") + plays(RIVAL, "finish 2"),
        ),
        Step(
            "Take an alien",
            "An alien has a cabin to itself. A purple one adds 2 to your cannons, and a brown one "
            "2 to your engines. Take the purple one aboard.",
            "GT-8.2",
            you("purple 6,7"),
        ),
        Step(
            "Ready to fly",
            "The crew is aboard and the batteries are charged. These figures are what the cards "
            "will test. In a real game, the light bulb beside the menu gives hints. The next "
            "lesson flies this ship.",
            "GT-10",
            show="figures",
        ),
    ),
    _PRACTICE_OPTIONS,
)

_CELL: Final = (Play(LEARNER, "cell 8,7", ("cell 5,8",)),)
_ADVENTURES: Final = (
    card("open-space"),
    card("planets"),
    card("smugglers"),
    card("meteoric-swarm"),
)

FIRST_FLIGHT: Final = Lesson(
    "first-flight",
    "trucker",
    "A first flight",
    "Open space, planets, smugglers, meteors and the pay.",
    4,
    lambda: stacked(ending(FIRST_SHIP), _ADVENTURES, dice=(3, 4, 5, 2, 4, 4)),
    (
        Step(
            "The race",
            "A flight is a deck of cards, met one by one. This track shows who is ahead, in days. "
            "The leader chooses first, is attacked first, and is paid most at the end.",
            "GT-9.1",
            show="track",
        ),
        Step("Turn a card", "This short flight has four. Turn the first.", "GT-9.1", NEXT_CARD),
        Step(
            "Open Space",
            "Everyone moves ahead by their engine strength. You have 1, or 3 if you spend a cell "
            "on the double engine. Spend it.",
            "GT-14.1",
            you("power 8,8") + _CELL,
            show="card",
        ),
        Step(
            "Still in the lead", "You both gained 3 days. Turn the next card.", "GT-9.4", NEXT_CARD
        ),
        Step(
            "Planets",
            "Landing costs days, but goods are sold at the end: red for 4 credits, yellow 3, "
            "green 2 and blue 1. As the leader you choose first. Land on planet 1.",
            "GT-15.2",
            you("land 1") + plays(RIVAL, "pass"),
            show="card",
        ),
        Step(
            "Load the goods",
            "Red blocks are dangerous, and only red holds take them. Yours has room for both. "
            "Load them, and turn the next card.",
            "GT-5.8",
            you("load best") + NEXT_CARD,
            show="square:9,7",
        ),
        Step(
            "Smugglers",
            "An enemy attacks the ships in order until one is stronger than it. {1} was too weak. "
            "Your cannon and your alien make only 3 against its 4, so power the double cannon.",
            "GT-16.3",
            you("power 7,6") + _CELL,
            show="card",
        ),
        Step(
            "The spoils",
            "The winner may take the reward, at the cost of a day. Take it, load it, and turn "
            "the last card.",
            "GT-16.6",
            you("accept; load best") + NEXT_CARD,
        ),
        Step(
            "A large meteor",
            "Two dice name each meteor's line, the same for all ships; 7 is likeliest. Only a "
            "cannon can stop a large one, and your double cannon is in its column. Shoot!",
            "GT-11.6",
            you("shoot"),
            show="square:7,6",
        ),
        Step(
            "Ouch",
            "Small meteors bounce off smooth sides, but this one found an exposed connector, and "
            "no shield covers your left. The life support is gone, and your alien with it.",
            "GT-11.4",
            TICK,
            show="square:5,7",
        ),
        Step(
            "Shields up",
            "The next is heading for an exposed connector on your right, and this time the "
            "shield covers it. Spend a cell to save your cargo.",
            "GT-11.4",
            you("shield"),
            show="square:9,8",
        ),
        Step(
            "Payday",
            "You earn a bonus for your place, sell your goods, and pay 1 credit for each lost "
            "tile. A full game is three flights with ever larger ships, and the richest wins.",
            "GT-22.1",
            WAIT,
            show="receipt",
        ),
    ),
    _PRACTICE_OPTIONS,
)

LESSONS: Final = (CONNECTORS, FIRST_SHIP, FIRST_FLIGHT)
