"""The tutorials. The browser keeps the learner's place and sends it with each move."""

import asyncio

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport.coach import lessons
from spaceport.coach.lessons import session
from spaceport.coach.lessons.script import LEARNER, Group, Lesson
from spaceport.core.errors import IllegalMove
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.openapi import described
from spaceport.server.api.scenes import MOST_MOVES, Declined, Moves, Scene, scene_of
from spaceport.server.refusals import Refused

router = APIRouter()


class StepInfo(Struct):
    """`text` names seats as the log does. A step that `asks` no move is only read."""

    title: str
    text: str
    rule: str
    show: list[str]
    asks: bool
    exercise: bool


class LessonInfo(Struct):
    """`practice_options` are those of a real game in which to try what was learned."""

    name: str
    game: str
    title: str
    summary: str
    minutes: int
    group: Group
    practice_options: dict[str, str]
    steps: list[StepInfo]


class LessonPlace(messages.Request):
    """A step, from 0, with the learner's `moves` in it so far, and perhaps a `move` to play."""

    lesson: str
    step: int = 0
    moves: Moves = ()
    move: str | None = None


class LessonState(Struct, tag="state"):
    """The new place, the `scenes` that led to it, and the move that is `due` there."""

    step: int
    moves: list[str]
    due: str | None
    scenes: list[Scene]


@router.get("/api/lessons", **described(list[LessonInfo]))
async def list_lessons() -> Response:
    """The tutorials, in the order in which they are best taken."""
    return answer([_describe(lesson) for lesson in lessons.every()])


@router.post("/api/lessons", **described(LessonState | Declined, LessonPlace))
async def take_lesson(request: Request) -> Response:
    """A place in a tutorial, or where a move leads from it. Nothing is stored."""
    return answer(await asyncio.to_thread(_take, await body(request, LessonPlace)))


def _describe(lesson: Lesson) -> LessonInfo:
    steps = [
        StepInfo(
            each.title, each.text, each.rule, each.show.split(), each.asks, bool(each.exercise)
        )
        for each in lesson.steps
    ]
    about = (lesson.name, lesson.game, lesson.title, lesson.summary, lesson.minutes)
    return LessonInfo(*about, lesson.group, dict(lesson.practice_options), steps)


def _take(place: LessonPlace) -> LessonState | Declined:
    try:
        lesson = lessons.find(place.lesson)
        if place.move is None:
            reached = session.LessonSession(lesson, place.step, place.moves)
        elif len(place.moves) < MOST_MOVES:
            reached = session.answer(lesson, place.step, place.moves, place.move)
        else:
            raise IllegalMove("That is too many moves for one step. Start the step again.")
    except IllegalMove as error:
        return Declined(error.cause, error.rule)
    except ValueError as error:
        raise Refused(400, str(error)) from None
    due = reached.due.move if reached.due else None
    scenes = [scene_of(game, LEARNER) for game in reached.scenes]
    return LessonState(reached.number, reached.moves, due, scenes)
