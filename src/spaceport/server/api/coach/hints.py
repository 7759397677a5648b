"""The hard bot's advice at a table."""

from concurrent.futures.process import BrokenProcessPool
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from spaceport import registry
from spaceport.coach import hints
from spaceport.coach.hints.shapes import Hint
from spaceport.server import limits
from spaceport.server.api.bodies import answer
from spaceport.server.api.dependencies import Seat, TheLobby, TheTable, one_per_app
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.refusals import Refused, fault
from spaceport.server.tables.playing import check_in_play

router = APIRouter()
HintThrottle = Annotated[
    limits.Throttle, one_per_app(lambda _: limits.Throttle(limits.HINTS_PER_ADDRESS, "hints"))
]


@router.post("/api/tables/{table_id}/hint", **described(Hint))
async def hint(
    lobby: TheLobby, table: TheTable, seat: Seat, askers: HintThrottle, request: Request
) -> Response:
    """What the hard bot would do in this seat, knowing only what the seat may know."""
    check_in_play(table)
    if not table.summary.hints or not registry.plugin(table.summary.game).hints:
        raise Refused(403, "Hints are off at this table.")
    if table.summary.paused:
        raise Refused(409, "The game is paused.")
    if seat not in table.summary.to_move:
        raise Refused(409, "You have nothing to decide now.")
    if caller := caller_of(request.scope):
        askers.take(caller)
    # The real game stays here, as it does for a bot.
    known = hints.as_known(table.present(), seat).record()
    try:
        found = await lobby.workers.run(_advise, known, seat)
    except BrokenProcessPool:
        found = None
    if found is None:
        raise Refused(503, "The hard bot could not think of a hint here.")
    return answer(found)


def _advise(record: dict[str, Any], seat: int) -> Hint | None:
    try:
        return hints.hint(registry.load(record), seat)
    except Exception:
        fault("A fault in a hint")
        return None
