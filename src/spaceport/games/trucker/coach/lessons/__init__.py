"""The lessons of Galaxy Trucker, in the order in which they are best taken."""

from typing import Final

from spaceport.games.trucker.coach.lessons import basics, latest_models

LESSONS: Final = (*basics.LESSONS, *latest_models.LESSONS)
