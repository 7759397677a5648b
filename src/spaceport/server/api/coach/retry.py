"""Trying a decision of a finished game again. The browser keeps the moves, as in a puzzle."""

from concurrent.futures.process import BrokenProcessPool
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta

from spaceport.coach.replay import Replay
from spaceport.coach.review import retry
from spaceport.coach.review.retry import Comparison
from spaceport.coach.why_not import why_not
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.coach import hints, replay
from spaceport.server.api.coach import why_not as questions
from spaceport.server.api.dependencies import FinishedTable, TheLobby
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.api.scenes import MOST_MOVES, AttemptState, Declined, Moves, played
from spaceport.server.refusals import Refused, refusing
from spaceport.server.tables import records

router = APIRouter()


class RetryPlace(messages.Request):
    """A moment `at` which the seat moved, with the `moves` that it has made there instead."""

    seat: int
    at: int
    moves: Moves = ()


class RetryMove(RetryPlace):
    move: str | None = None


class RetryQuestion(RetryPlace, kw_only=True):
    things: questions.Things


class RetryResult(RetryPlace, kw_only=True):
    """`best` is the `line` of the review's decision."""

    best: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_MOVES)]


@router.post("/api/tables/{table_id}/retry", **described(AttemptState | Declined, RetryMove))
async def try_again(table: FinishedTable, replays: replay.TheReplays, request: Request) -> Response:
    """A place in the decision, or where a move leads from it. Nothing is stored."""
    place = await body(request, RetryMove)

    def play(past: Replay) -> Response:
        attempt = retry.attempt(past, place.seat, place.at, place.moves)
        return answer(played(attempt, place.move))

    return await replays.run(table, play)


@router.post("/api/tables/{table_id}/retry/why-not", **described(messages.Refusal, RetryQuestion))
async def why_not_in_a_retry(
    table: FinishedTable, replays: replay.TheReplays, request: Request
) -> Response:
    """What the seat lacks to use a thing."""
    asked = await body(request, RetryQuestion)

    def explain(past: Replay) -> Response:
        game = retry.attempt(past, asked.seat, asked.at, asked.moves).game
        return answer(messages.Refusal(*why_not(game, asked.seat, asked.things)))

    return await replays.run(table, explain)


@router.post("/api/tables/{table_id}/retry/compare", **described(Comparison, RetryResult))
async def compare(
    lobby: TheLobby, table: FinishedTable, askers: hints.HintThrottle, request: Request
) -> Response:
    """How the decision that was made again compares with the one played, and with the best."""
    made = await body(request, RetryResult)
    if caller := caller_of(request.scope):
        askers.take(caller)
    work = (retry.compare, records.export(table), made.seat, made.at, made.moves, made.best)
    try:
        with refusing():
            return answer(await lobby.workers.run(*work))
    except BrokenProcessPool:
        raise Refused(503, "The hard bot could not weigh this decision.") from None
