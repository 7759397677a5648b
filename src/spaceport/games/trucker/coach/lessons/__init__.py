"""The lessons of Galaxy Trucker, in the order in which they are best taken."""

from typing import Final

from spaceport.games.trucker.coach.lessons import (
    adventures,
    basics,
    hourglass,
    intruders,
    latest_models,
    leaving,
)

LESSONS: Final = (
    *basics.LESSONS,
    hourglass.LESSON,
    *adventures.LESSONS,
    leaving.LESSON,
    *latest_models.LESSONS,
    intruders.LESSON,
)
