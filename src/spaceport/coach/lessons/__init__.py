"""Tutorials: scripts that are played on the real engines. See docs/developing.md."""

from typing import Final

from spaceport.coach.lessons import cruise, latest_models, trucker
from spaceport.coach.lessons.script import Lesson
from spaceport.core.errors import quoted

LESSONS: Final = (*cruise.LESSONS, *trucker.LESSONS, *latest_models.LESSONS)


def find(name: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.name == name:
            return lesson
    names = ", ".join(lesson.name for lesson in LESSONS)
    raise ValueError(f"Unknown lesson {quoted(name)}. Choose from: {names}.")
