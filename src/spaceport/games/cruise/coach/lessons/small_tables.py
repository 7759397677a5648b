"""The neutral player of a game for two, and Rachel."""

from typing import Final

from spaceport.coach.lessons.script import LEARNER, Lesson, Step, plays, you
from spaceport.core.game import Game
from spaceport.games.cruise.coach.lessons.positions import INTRO, dealt, played

_OPENING: Final = "develop food E12; take burger-bar"


def _for_two() -> Game:
    game = played(dealt(2, first=1), LEARNER, _OPENING)
    played(game, 1, "develop oxygen E45; take sun-deck")
    return played(game, 1, "place worker L5; act gain-resources; draw 1 food 1 fuel; done; end")


LESSON: Final = Lesson(
    "small-tables",
    "cruise",
    "Two players, or one",
    "The neutral player, and Rachel, the solo opponent.",
    2,
    _for_two,
    (
        Step(
            "The neutral player",
            "In a game for two, a neutral player has two workers on the board. It takes no turns "
            "and scores nothing. Bump its worker from the Three Domes.",
            "GC-29.4",
            you("place worker L4") + plays(1, "fund money"),
        ),
        Step(
            "It moves on",
            "It went clockwise and bumped {1}, who gained a funding bonus. It skips your own "
            "workers. After each of the first two annual meetings, it also builds developments.",
            "GC-29.8",
            show="location:L5",
        ),
        Step(
            "Rachel",
            "Alone, you play the game for two against Rachel. She pays no money, ads or "
            "resources, and a deck of 12 cards makes her choices.",
            "GCS-2.1",
            show="rachel",
            start=lambda: played(dealt(1), LEARNER, _OPENING),
        ),
        Step(
            "Watch her turn",
            "Your own turns are as usual. From the Sunset Tower, take one blueprint across your "
            "link. Then end your turn.",
            "GCS-1.1",
            you("place worker L1; act acquire-blueprints; take wave-pool; done; done; end"),
        ),
        Step(
            "Her cards",
            "She takes her card's first choice if she can, or else its fallback. The next card "
            "says where her worker goes. The table explains each of her turns, step by step.",
            "GCS-4.3",
            show="recap",
        ),
    ),
    INTRO,
    "further",
)
