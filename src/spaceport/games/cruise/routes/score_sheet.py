"""The score sheet's route."""

from fastapi import APIRouter, Request, Response

from spaceport.games.cruise.coach.score_sheet import Scores, Sheet, score
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.openapi import described

router = APIRouter()


@router.post("/api/score-sheet", **described(Scores, Sheet))
async def score_sheet(request: Request) -> Response:
    """Final scoring and tie-breaks for a game of Cruise on a real table. Nothing is stored."""
    return answer(score(await body(request, Sheet)))
