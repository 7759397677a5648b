"""Latest Models: one short lesson for each new kind of ship."""

from typing import Final

from spaceport.coach.lessons.script import LEARNER, TICK, Lesson, Step, you
from spaceport.core.game import Game
from spaceport.games.trucker.coach.lessons.positions import (
    NEXT_CARD,
    RIVAL,
    building,
    card,
    fit,
    launched,
    stacked,
)

_SIMPLE: Final = "2,4a hold3 0100"
_UNIVERSAL: Final = "4,4a battery2 0003"
_SPLICED: Final = """
    3,2 cannon 0010; 4,2 hold2 2030; 2,3a cannon 0231; 3,3a hold2 1213; 4,3a shield 1212 left;
    5,3a cabin 0032; 2,4a engine 3200; 3,4a pilot 3333; 4,4a structure 1313; 5,4a engine 2003;
    3,3b cabin 2031; 4,3b hold3 1010; 2,4b engine 0300; 3,4b structure 3013; 4,4b cabin 1210;
    5,4b special1 0003; 3,5 cannon 1300 left; 4,5 battery2 1203
"""
_RIVALS_SPLICED: Final = """
    3,3a cannon 0010; 4,3a cannon 0010; 3,4a cabin 1320; 4,4a pilot 3333; 5,4a hold2 0003;
    3,3b engine 2000; 4,3b engine 1000
"""


def _spliced_flight() -> Game:
    game = launched(building("IC", (_SPLICED, _RIVALS_SPLICED)))
    return stacked(game, [card("meteoric-swarm")], dice=(1, 5, 3, 6))


SPLICE: Final = Lesson(
    "splice",
    "trucker",
    "The splice",
    "Classes IC and IIC: like joins only like, and attacks turn and double.",
    3,
    lambda: building("IC", ("", ""), (_SIMPLE, _UNIVERSAL)),
    (
        Step(
            "Start anywhere",
            "On every Latest Models board the pilot cabin starts set aside, and your first tile "
            "may go on any square. Pick the cabin up and put it beside the middle line.",
            "LM-2.2",
            fit("IC", "3,4a pilot 3333", take="fetch 1"),
        ),
        Step(
            "The splice",
            "That line is the splice. Across it even a universal connector joins only its own "
            "kind. Try this single pipe to the right of the cabin, then put it on the left.",
            "LM-3.5",
            fit("IC", _SIMPLE),
        ),
        Step(
            "Like joins like",
            "This battery has a universal connector too, so it may cross the splice.",
            "LM-3.5",
            fit("IC", _UNIVERSAL),
        ),
        Step(
            "One die",
            "Here is a finished ship. Attacks on it roll a single die, so its columns are 2 to 5, "
            "and two rows are marked 3 and two 4. Turn a card to see why.",
            "LM-4.1",
            NEXT_CARD,
            show="ship",
            start=_spliced_flight,
        ),
        Step(
            "Attacks turn",
            "That large meteor began at the front, but a 1 turns it to come from the left, and a "
            "6 from the right. A new roll picked row 5, where your left cannon shot it.",
            "LM-4.3",
            TICK,
            show="square:3,5",
        ),
        Step(
            "Attacks double",
            "From a side, a 3 or a 4 strikes both rows with that mark at once. One cell in a "
            "shield stops both copies. Use it.",
            "LM-4.7",
            you("shield"),
            show="square:2,3a square:3,3b",
        ),
        Step(
            "Guard your sides",
            "Side attacks come often here, so point cannons and shields sideways, and leave no "
            "connector exposed in the doubled rows. Class IIC adds the orange squares, whose "
            "places here are stand-ins.",
            "LM-3.3",
            show="ship",
        ),
    ),
    {"flights": "IC"},
    "expansions",
)

_OVER_THE_EDGE: Final = "1,1 cabin 2003"
_FILLING: Final = "6,2 cannon 0023"
_TORUS: Final = """
    2,1 hold2 3200; 3,1 cabin 0322; 4,1 battery3 2102; 5,1 structure 3031; 3,2 special1 3030;
    5,2 shield 3200 rear; 1,3 engine 0301; 2,3 cannon 0231; 3,3 pilot 3333; 4,3 cannon 0003;
    5,3 hold2 0330; 6,3 cabin 2122; 2,4 engine 2000; 3,4 engine 1000; 4,4 battery2 0130;
    5,4 hold2 2123; 6,4 battery2 2031; 1,5 double-cannon 0020; 4,5 battery3 1020;
    5,5 special1 3210; 6,5 cabin 2023; 1,6 shield 2121 left; 2,6 cabin 0013; 3,6 special2 0100;
    4,6 cabin 2021; 5,6 structure 3230; 6,6 engine 3102
"""
_WHOLE_TORUS: Final = f"{_TORUS}; {_OVER_THE_EDGE}; {_FILLING}"
_RIVALS_TORUS: Final = """
    1,1 hold2 0300; 2,1 engine 2101; 3,1 hold3 0101; 4,1 cabin 0301; 5,1 special2 0002;
    1,2 shield 0013 front; 3,2 double-cannon 0032 right; 5,2 battery3 0120; 6,2 cannon 0111;
    1,3 battery2 1113; 2,3 cannon 0201; 3,3 pilot 3333; 4,3 cannon 0012; 5,3 engine 3200;
    6,3 cabin 1212; 1,4 cabin 1212; 2,4 engine 0203; 3,4 shield 1212 left; 4,4 cabin 1012;
    6,4 structure 3223; 1,5 battery2 3000; 3,5 cabin 3102; 4,5 engine 3001; 5,5 hold3 0200;
    6,5 cabin 3012; 1,6 battery2 0303; 2,6 cannon 0021; 5,6 double-cannon 0100 left; 6,6 hold2 1213
"""
_BALANCE: Final = 20


def _torus_flight() -> Game:
    game = launched(building("IIIC", (_WHOLE_TORUS, _RIVALS_TORUS), balance=_BALANCE))
    return stacked(game, [card("meteoric-swarm")], dice=(5, 4, 4, 2))


TORUS: Final = Lesson(
    "torus",
    "trucker",
    "The torus",
    "Class IIIC: edges that wrap, and a premium on your largest gap.",
    3,
    lambda: building("IIIC", (_TORUS, _RIVALS_TORUS), (_OVER_THE_EDGE, _FILLING), balance=_BALANCE),
    (
        Step(
            "No outside",
            "This board wraps round: its left edge meets its right, and its top meets its bottom. "
            "The faded tiles round it repeat the far side. These two tiles are neighbours.",
            "LM-7.2",
            show="square:1,3 square:6,3",
        ),
        Step(
            "Join across the edge",
            "Put this cabin in the top left corner. Its only joint is upward, to the shield in "
            "the bottom row.",
            "LM-7.4",
            fit("IIIC", _OVER_THE_EDGE),
            show="square:1,6",
        ),
        Step(
            "The weak spot",
            "Cannons and engines still need an empty square, so you must leave holes. Holes that "
            "touch, even at a corner or across an edge, form a cluster. The largest is outlined.",
            "LM-8.7",
            show="square:6,1 square:6,2 square:1,2 square:2,2",
        ),
        Step(
            "Lower the premium",
            "Insurance is compulsory, and the weak spot sets its price: 6 credits for these four "
            "squares, and 15 for six. Fill one with this cannon, and the premium falls to 3.",
            "LM-8.9",
            fit("IIIC", _FILLING),
            show="class",
        ),
        Step(
            "No shelter",
            "You paid 3, and losses can now cost at most 15. In flight one die picks a column and "
            "another a row, so any square can be struck. Turn a card.",
            "LM-9.1",
            NEXT_CARD,
            show="ship",
            start=_torus_flight,
        ),
        Step(
            "Straight into the middle",
            "The dice picked column 5, row 4, and a large meteor struck there, deep in the ship. "
            "No cannon in that column could shoot it. (Defences here are our ruling: the box may "
            "differ.)",
            "LM-9.2",
            TICK,
            show="square:5,4",
        ),
        Step(
            "Build in loops",
            "An attack that lands in a hole flies on to the next tile, round the edge if need be. "
            "Since nothing is safe, join every part of the ship by more than one way.",
            "LM-9.3",
            show="ship",
        ),
    ),
    {"flights": "IIIC"},
    "expansions",
)

_SECOND_SHIP: Final = "5,6 cabin 2101"
_BRIDGE: Final = "5,5 hold2 0330"
_FLEET: Final = """
    dice: 1,2; 6,3 double-cannon 0320; 5,4 special1 0330; 6,4 pilot 3333; 7,4 cannon 0003;
    8,4 cannon 0310; 9,4 cannon 0021; 4,5 cabin 2120; 5,5 engine 1101; 6,5 shield 2121 left;
    7,5 battery3 0201; 8,5 hold2 1312; 9,5 engine 2202; 10,5 cabin 1012; 4,6 structure 2233;
    10,6 hold3 1010; 4,7 cannon 1320 left; 5,7 shield 1212 right; 9,7 engine 2300;
    10,7 special1 1032; 4,8 cabin 2121; 10,8 cannon 2010 left; 4,9 battery2 3030;
    10,9 battery2 1032; 4,10 cabin 3011; 10,10 cabin 1300; 4,11 engine 1000;
    6,8 cannon 0020; 8,8 battery3 0020; 6,9 shield 2220 left; 7,9 cabin 0232;
    8,9 cannon 2022 right; 6,10 special1 3030; 7,10 engine 2000; 6,11 hold2 3000
"""
_RIVALS_FLEET: Final = """
    dice: 1,2; 6,3 hold3 0020; 5,4 cannon 0201; 6,4 pilot 3333; 7,4 hold2 0212; 8,4 cabin 0302;
    6,5 battery2 1203; 7,5 shield 1212 left; 8,5 engine 0302; 7,6 engine 1202
"""


def _fleet() -> Game:
    return building("IVC", (_FLEET, _RIVALS_FLEET), balance=_BALANCE)


def _fleet_flight() -> Game:
    game = launched(_fleet(), (LEARNER, "insure 5"), (RIVAL, "insure 0"))
    return stacked(game, [card("open-space"), card("stardust")])


FLEET: Final = Lesson(
    "fleet",
    "trucker",
    "The four-part ship",
    "Class IVC: four ships, two dice that link them, and a fleet to fly.",
    3,
    lambda: building("IVC", ("", ""), (_SECOND_SHIP, _BRIDGE), dice=(1,)),
    (
        Step(
            "Four ships",
            "The numbered link squares are closed, which leaves four separate ships. Begin the "
            "front one with your pilot cabin, close to the links marked 1.",
            "LM-10.6",
            fit("IVC", "6,5 pilot 3333", take="fetch 1"),
        ),
        Step(
            "Begin another",
            "Each ship's first tile may go anywhere in its outline, and each needs people of its "
            "own. Begin the left ship with this cabin.",
            "LM-10.8",
            fit("IVC", _SECOND_SHIP),
        ),
        Step(
            "Roll a die",
            "The hourglass has run out for the first time, so anyone may roll a die. A second is "
            "rolled after the next run. Roll it.",
            "LM-11.1",
            TICK + you("roll"),
        ),
        Step(
            "Join the halves",
            "A 1 opens the links marked 1, on every board. Your two ships are now one, and must "
            "be joined before building ends, or you lose a piece. Bridge them.",
            "LM-11.10",
            fit("IVC", _BRIDGE),
        ),
        Step(
            "Insurance",
            "Here is a finished fleet: a 1 and a 2 left one large ship and one small. Insurance "
            "is your choice, and one policy covers both. Pay 5.",
            "LM-12.2",
            you("insure 5"),
            show="ship",
            start=lambda: launched(_fleet()),
        ),
        Step(
            "Flying a fleet",
            "A fleet has one place in the race. Its cannons and crews add up, but cells and "
            "shields serve only their own ship. (These flight rules are our reconstruction: the "
            "box may differ.) Turn a card.",
            "LM-13.3",
            NEXT_CARD,
            start=_fleet_flight,
        ),
        Step(
            "As fast as the slowest",
            "Your large ship has four engines, but the small one has one, so you gained one day. "
            "A ship with none is left behind. Give every ship engines, cells and people.",
            "LM-13.5",
            show="square:7,10",
        ),
    ),
    {"flights": "IVC"},
    "expansions",
)


def _start_run_over() -> Game:
    game = building("IIIC", (_WHOLE_TORUS, _RIVALS_TORUS), balance=_BALANCE)
    game.play(LEARNER, "finish 1")
    for _ in ("II", "I", "Start"):
        game.advance(game.deadline or 0)
        game.play(LEARNER, "flip")
    game.advance(game.deadline or 0)
    return game


def _one_die_rolled() -> Game:
    game = building("IVC", ("6,5 pilot 3333", ""), dice=(3, 3))
    game.advance(game.deadline or 0)
    game.play(LEARNER, "roll")
    game.play(LEARNER, "flip")
    game.advance(game.deadline or 0)
    return game


LAST_RUNS: Final = Lesson(
    "extra-time",
    "trucker",
    "Extra time and doubles",
    "One more run of the hourglass in IIIC, and two equal dice in IVC.",
    1,
    _start_run_over,
    (
        Step(
            "Extra time",
            "In Class IIIC, building goes on after the Start run. Only a finished player can "
            "flip the hourglass once more, and you have finished. Flip it.",
            "LM-8.3",
            you("flip"),
        ),
        Step(
            "The last run",
            "When this run is over, {1} must stop building too.",
            "LM-8.4",
            show="hourglass",
        ),
        Step(
            "The second die",
            "In Class IVC the first die showed 3, and another run is over. The hourglass cannot "
            "move on until someone rolls the second die. Roll it.",
            "LM-11.7",
            you("roll"),
            start=_one_die_rolled,
        ),
        Step(
            "A double",
            "Another 3! Those links are open already, so a double opens the two squares with "
            "the doubles mark instead.",
            "LM-11.8",
            show="square:6,6 square:8,6",
        ),
    ),
    {"flights": "IIIC"},
    "expansions",
)

LESSONS: Final = (SPLICE, TORUS, FLEET, LAST_RUNS)
