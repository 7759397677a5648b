"""Why a thing on the table cannot be used now. Nothing is played."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Request, Response
from msgspec import Meta

from spaceport.coach import lessons
from spaceport.coach.lessons.script import LEARNER
from spaceport.coach.lessons.session import LessonSession
from spaceport.coach.why_not import why_not
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import Seat, TheTable
from spaceport.server.api.openapi import described
from spaceport.server.api.scenes import Moves
from spaceport.server.refusals import refusing
from spaceport.server.tables.playing import NOT_READY

router = APIRouter()
_Thing: TypeAlias = Annotated[str, Meta(max_length=100)]
Things: TypeAlias = Annotated[list[_Thing], Meta(min_length=1, max_length=16)]


class Question(messages.Request):
    """What a gesture has touched so far, and last the thing that did not answer."""

    things: Things


class LessonQuestion(Question, kw_only=True):
    lesson: str
    step: int = 0
    moves: Moves = ()


@router.post("/api/tables/{table_id}/why-not", **described(messages.Refusal, Question))
async def at_a_table(table: TheTable, seat: Seat, request: Request) -> Response:
    """What the seat lacks to use a thing, such as `blueprint:casino` or `square:7,6`."""
    question = await body(request, Question)
    if table.summary.unready:
        return answer(messages.Refusal(NOT_READY))
    if not table.running:
        summary = table.summary
        state = (
            "is over" if summary.over else "has not started yet" if summary.waiting else "is paused"
        )
        return answer(messages.Refusal(f"The game {state}."))
    with refusing():
        return answer(messages.Refusal(*why_not(table.present(), seat, question.things)))


@router.post("/api/lessons/why-not", **described(messages.Refusal, LessonQuestion))
async def in_a_lesson(request: Request) -> Response:
    """The same, at a place in a tutorial."""
    asked = await body(request, LessonQuestion)
    with refusing():
        game = LessonSession(lessons.find(asked.lesson), asked.step, asked.moves).game
        return answer(messages.Refusal(*why_not(game, LEARNER, asked.things)))
