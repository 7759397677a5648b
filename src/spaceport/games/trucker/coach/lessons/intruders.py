"""The new kinds of card in Another Big Expansion."""

from typing import Final

from spaceport.coach.lessons.script import TICK, WAIT, Lesson, Step
from spaceport.core.game import Game
from spaceport.games.trucker.coach.lessons.positions import (
    NEXT_CARD,
    PLAIN_SHIP,
    card,
    flight,
)
from spaceport.games.trucker.components.kinds import ANOTHER

_OPEN_ENDED: Final = """
    7,6 cannon 0010; 6,7 hold3 0100; 7,7 pilot 3333; 8,7 battery2 3111; 9,7 special2 0001;
    7,8 engine 1000; 8,8 hold3 1010; 8,9 cabin 1210
"""


def _flight() -> Game:
    cards = [card(kind) for kind in ("open-space-with-meteors", "predators", "commandos")]
    return flight((_OPEN_ENDED, PLAIN_SHIP), cards, (3, 4, 4, 4, 4, 4), expansions=ANOTHER)


LESSON: Final = Lesson(
    "intruders",
    "trucker",
    "Intruders",
    "The new cards of Another Big Expansion.",
    2,
    _flight,
    (
        Step(
            "New cards",
            "Another Big Expansion adds three kinds of card. (Their rules here are our "
            "reconstruction: the box may differ.) Turn the first.",
            "GX-4.1",
            NEXT_CARD,
        ),
        Step(
            "Two cards in one",
            "First everyone flew ahead, as in Open Space. Then came a small meteor, which "
            "bounced off. Turn the next card.",
            "GX-2.9",
            WAIT + NEXT_CARD,
            show="card",
        ),
        Step(
            "Predators",
            "They are rolled like meteors, but no shield or cannon stops them. One got in by an "
            "exposed connector, and killed the crew of the cabin that it entered. Turn the last "
            "card.",
            "GX-4.15",
            WAIT + NEXT_CARD,
            show="square:8,9",
        ),
        Step(
            "Commandos",
            "These are enemies, who board weaker ships in the same way. A commando blows up the "
            "first dead end that it reaches, or else the tile where its walk ends.",
            "GX-4.17",
            TICK,
            show="card",
        ),
        Step(
            "Keep them out",
            "Smooth sides keep intruders out. Inside, they are defeated by the crew of a cabin "
            "joined to an armory, or by an auto-defence system and one cell.",
            "GX-4.18",
            show="ship",
        ),
    ),
    {"flights": "I", "expansions": ANOTHER},
    "expansions",
)
