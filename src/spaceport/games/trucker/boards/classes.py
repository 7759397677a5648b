"""The printed ship classes. Outlines are published, except where `stand_in` says otherwise."""

from typing import Final

from spaceport.games.trucker.boards.halves import ANY_HALVES
from spaceport.games.trucker.boards.plans import Drawing, Plan, drawn


def _drawing(text: str) -> Drawing:
    return drawn([line.split() for line in text.strip().splitlines()])


_I: Final = _drawing("""
       5 6 7 8 9
    5  . . x . .
    6  . x x x .
    7  x x @ x x
    8  x x x x x
    9  x x . x x
""")
_II: Final = _drawing("""
       4 5 6 7 8 9 10
    4  . . . x . . .
    5  . . x x x . .
    6  . x x x x x .
    7  . x x @ x x .
    8  x x x x x x x
    9  x x x . x x x
""")
_III: Final = _drawing("""
       3 4 5 6 7 8 9 10 11
    4  . . . . x . . .  .
    5  . . . x x x . .  .
    6  x . x x x x x .  x
    7  x x x x @ x x x  x
    8  x x x x x x x x  x
    9  x x . x x x . x  x
""")
_IIIA: Final = _drawing("""
        5 6 7 8 9
    11  . x x x .
    10  x x x x x
     9  x x . x x
     8  x x x x x
     7  . x @ x .
     6  x . x . x
     5  x x x x x
     4  x x x x x
     3  x . x . x
""")
_SPLICED: Final = _drawing("""
       2 3 4 5
    1  . o o .
    2  o x x o
    3  x x x x
    4  x x x x
    3  . x x .
    4  x x x x
    5  o x x o
    6  o . . o
""")
_TORUS: Final = _drawing("""
       1 2 3 4 5 6
    1  x x x x x x
    2  x x x x x x
    3  x x x x x x
    4  x x x x x x
    5  x x x x x x
    6  x x x x x x
""")
_FLEET: Final = _drawing("""
        3 4 5 6 7 8 9 10 11
     2  . . . . . . . .  .
     3  . . . x . x . .  .
     4  . . x x x x x .  .
     5  . 1 1 x x x 2 2  .
     6  . x x = x = x x  .
     7  . x x 3 . 4 x x  .
     8  . x 3 x . x 4 x  .
     9  . x 5 x x x 6 x  .
    10  x x 5 x x x 6 x  x
    11  x x . x . x . x  x
""")

_ORANGE_NOTE: Final = "Which squares are orange is a stand-in. A board file can correct it."
_LINKS_NOTE: Final = "Where the link squares lie is a stand-in. A board file can correct it."
_POLICIES: Final = ((2, 26), (5, 19), (8, 12))

_PRINTED: Final = (
    Plan("I", 1, _I, "A small ship, and the one to learn on.", loss_limit=5),
    Plan("II", 2, _II, "A roomier hull for a longer flight.", loss_limit=8),
    Plan("III", 3, _III, "A broad freighter with a lot to lose.", loss_limit=11),
    Plan("IIIA", 3, _IIIA, "Long, thin in the waist, and uninsured."),
    Plan(
        "IV",
        4,
        ANY_HALVES,
        "A giant of two halves, dealt at random, so that no two ships are alike.",
        policies=_POLICIES,
        stand_in="Its insurance is a stand-in: the table of Class IVC.",
        in_halves=True,
    ),
    Plan(
        "IC",
        1,
        _SPLICED,
        "A splice down the middle joins only like connectors, and turns and doubles attacks.",
        geometry="splice",
        stand_in=_ORANGE_NOTE,
    ),
    Plan(
        "IIC",
        2,
        _SPLICED,
        "The spliced ship with its orange squares added.",
        geometry="splice",
        stand_in=_ORANGE_NOTE,
    ),
    Plan(
        "IIIC",
        3,
        _TORUS,
        "A ship with no outside: its edges wrap, and its largest gap sets the premium.",
        geometry="torus",
        loss_limit=15,
        premiums=(0, 1, 3, 6, 10, 15),
        extra_time=True,
    ),
    Plan(
        "IVC",
        4,
        _FLEET,
        "Four ships at once, until two dice open the squares that link them.",
        policies=_POLICIES,
        link_dice=True,
        stand_in=_LINKS_NOTE,
    ),
)
CLASSES: Final = {plan.name: plan for plan in _PRINTED}

_TWO_DICE: Final = tuple(str(number) for number in range(2, 13))
OPEN: Final = Plan(
    "open", 3, Drawing(_TWO_DICE, _TWO_DICE, ("x" * 11,) * 11), "A full board, for ship files."
)
