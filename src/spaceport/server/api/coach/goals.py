"""The goals at a challenge's table."""

from fastapi import APIRouter, Response
from msgspec import Struct

from spaceport.coach import challenges
from spaceport.server.api.bodies import answer
from spaceport.server.api.dependencies import TheTable
from spaceport.server.api.openapi import described
from spaceport.server.refusals import Refused

router = APIRouter()


class GoalState(Struct):
    """`met` is false until the game is over."""

    text: str
    met: bool
    progress: str | None


class Goals(Struct):
    """`page` is the address from which the challenge is started."""

    title: str
    twist: str
    page: str
    goals: list[GoalState]


@router.get("/api/tables/{table_id}/goals", **described(Goals))
async def goals(table: TheTable) -> Response:
    """What earns a star at this table, and how far each goal has come."""
    game = table.game
    challenge = challenges.named(table.summary.game, table.summary.challenge)
    if challenge is None:
        raise Refused(404, "This table has no goals.")
    states = [
        GoalState(goal.text, met, goal.progress(game) if goal.progress else None)
        for goal, met in zip(challenge.goals, challenge.stars(game), strict=True)
    ]
    return answer(Goals(challenge.title, challenge.twist, challenge.page, states))
