"""Players' results and ratings, which anyone on the server may see."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from spaceport.server import club_messages as shapes
from spaceport.server import limits
from spaceport.server.api import game_info
from spaceport.server.api.bodies import answer
from spaceport.server.api.dependencies import AnyPlayer, TheLobby, throttle
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.club import player_pages
from spaceport.server.club.ratings import Ratings
from spaceport.server.refusals import Refused

router = APIRouter()
_Readers = Annotated[limits.Throttle, throttle(limits.RESULTS_PER_ADDRESS, "requests for results")]


async def _ratings(request: Request, lobby: TheLobby, readers: _Readers) -> Ratings:
    if caller := caller_of(request.scope):
        readers.take(caller)
    ratings: Ratings = request.app.state.made.setdefault(Ratings, Ratings(lobby.store))
    return ratings


TheRatings = Annotated[Ratings, Depends(_ratings)]


@router.get("/api/players/{player_id}", **described(shapes.PlayerPage))
async def player_page(
    lobby: TheLobby, ratings: TheRatings, viewer: AnyPlayer, player_id: str, request: Request
) -> Response:
    """A player's figures, ratings and latest results. `?skip=N` gives those before the last N."""
    skip, caller = request.query_params.get("skip", "0"), viewer.id if viewer else None
    if not (skip.isdecimal() and len(skip) < 10):
        raise Refused(400, "`skip` must be a number of results.")
    return answer(
        await player_pages.player_page(lobby.store, ratings, player_id, caller, int(skip))
    )


@router.get("/api/players/{player_id}/achievements", **described(list[shapes.Earned]))
async def achievements(
    lobby: TheLobby, _: TheRatings, viewer: AnyPlayer, player_id: str
) -> Response:
    """Every achievement, and how far the player has come in it."""
    caller = viewer.id if viewer else None
    return answer(await player_pages.achievements(lobby.store, player_id, caller))


@router.get("/api/games/{game}/ratings", **described(list[shapes.RatedPlayer]))
async def best_rated(lobby: TheLobby, ratings: TheRatings, game: str) -> Response:
    """The players with the highest ratings at a game."""
    name = game_info.find_spec(game).name
    return answer(await player_pages.best_rated(lobby.store, ratings, name))
