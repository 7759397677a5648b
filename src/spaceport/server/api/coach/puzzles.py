"""Puzzles. The browser keeps the player's moves and sends them with each new one."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport import registry
from spaceport.coach import puzzles
from spaceport.coach.puzzles.session import PuzzleAttempt
from spaceport.coach.puzzles.shapes import Goal, Verdict
from spaceport.coach.why_not import why_not
from spaceport.server import limits, messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.coach import why_not as questions
from spaceport.server.api.dependencies import throttle
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.api.scenes import AttemptState, Declined, Moves, played
from spaceport.server.refusals import refusing

router = APIRouter()
MoveThrottle = Annotated[limits.Throttle, throttle(limits.PUZZLE_MOVES_PER_ADDRESS, "moves")]


class PuzzleInfo(Struct):
    """The grades run from 1 to 3."""

    id: str
    grade: int


class ThemeInfo(Struct):
    """Its puzzles go up by grade."""

    game: str
    name: str
    title: str
    summary: str
    puzzles: list[PuzzleInfo]


class PuzzlePlace(messages.Request):
    """A puzzle, with the player's `moves` in it so far."""

    game: str
    puzzle: str
    moves: Moves = ()


class PuzzleMove(PuzzlePlace):
    move: str | None = None


class PuzzleQuestion(PuzzlePlace, kw_only=True):
    things: questions.Things


class PuzzleState(AttemptState, tag="state"):
    """A puzzle may be lost before it has ended."""

    seat: int
    goal: Goal
    verdict: Verdict


@router.get("/api/puzzles", **described(list[ThemeInfo]))
async def list_puzzles() -> Response:
    """Every game's puzzles, by theme."""
    return answer(await asyncio.to_thread(_themes))


@router.post("/api/puzzles", **described(PuzzleState | Declined, PuzzleMove))
async def play_puzzle(callers: MoveThrottle, request: Request) -> Response:
    """A place in a puzzle, or where a move leads from it. Nothing is stored."""
    place = await body(request, PuzzleMove)

    def play(attempt: PuzzleAttempt) -> PuzzleState | Declined:
        state = played(attempt, place.move)
        if isinstance(state, Declined):
            return state
        reached = (state.moves, state.scenes, state.ended)
        return PuzzleState(*reached, attempt.seat, attempt.goal, attempt.verdict())

    return await _answer(callers, request, place, play)


@router.post("/api/puzzles/answer", **described(list[str], PuzzlePlace))
async def answer_puzzle(callers: MoveThrottle, request: Request) -> Response:
    """A whole line to the goal. It begins with the player's moves if one is found that does."""
    return await _answer(callers, request, await body(request, PuzzlePlace), PuzzleAttempt.way)


@router.post("/api/puzzles/why-not", **described(messages.Refusal, PuzzleQuestion))
async def why_not_in_a_puzzle(callers: MoveThrottle, request: Request) -> Response:
    """What the player lacks to use a thing."""
    asked = await body(request, PuzzleQuestion)

    def explain(attempt: PuzzleAttempt) -> messages.Refusal:
        return messages.Refusal(*why_not(attempt.game, attempt.seat, asked.things))

    return await _answer(callers, request, asked, explain)


async def _answer(
    callers: limits.Throttle,
    request: Request,
    place: PuzzlePlace,
    work: Callable[[PuzzleAttempt], object],
) -> Response:
    def run() -> Response:
        return answer(work(PuzzleAttempt(place.game, place.puzzle, place.moves)))

    if caller := caller_of(request.scope):
        callers.take(caller)
    with refusing():
        return await asyncio.to_thread(run)


def _themes() -> list[ThemeInfo]:
    found = []
    for game in (name for name in registry.names() if registry.plugin(name).puzzles):
        graded = sorted(puzzles.shipped(game).values(), key=lambda puzzle: puzzle.grade)
        for theme in puzzles.book_of(game).themes:
            own = [PuzzleInfo(each.id, each.grade) for each in graded if each.theme == theme.name]
            found.append(ThemeInfo(game, theme.name, theme.title, theme.summary, own))
    return found
