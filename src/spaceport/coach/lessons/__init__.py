"""Tutorials: scripts that are played on the real engines. See docs/developing.md."""

from spaceport import registry
from spaceport.coach.lessons.script import Lesson
from spaceport.core.errors import quoted


def every() -> list[Lesson]:
    return [lesson for course in registry.parts("lessons") for lesson in course]


def find(name: str) -> Lesson:
    for lesson in every():
        if lesson.name == name:
            return lesson
    names = ", ".join(lesson.name for lesson in every())
    raise ValueError(f"Unknown lesson {quoted(name)}. Choose from: {names}.")
