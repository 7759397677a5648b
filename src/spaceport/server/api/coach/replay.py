"""Replaying a finished table, and playing on from any of its moments."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Final, TypeVar

import msgspec
from cachetools import LRUCache
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from spaceport.coach.replay import Chapter, Replay, Scene
from spaceport.core.game import Game
from spaceport.core.results import log_with_result
from spaceport.core.view_types import LogLine
from spaceport.server import limits, messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import (
    AnyPlayer,
    FinishedTable,
    IsHost,
    TheLobby,
    one_per_app,
)
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.refusals import Refused, refusing
from spaceport.server.state.keys import new_secret
from spaceport.server.tables.opponents import stand_in_level
from spaceport.server.tables.table import Table

T = TypeVar("T")
REPLAYS_KEPT: Final = 16

router = APIRouter()


class Timeline(Struct):
    """The moments run from 0 to `last`. Without `whole`, the moves before them no longer replay."""

    table: messages.TableSummary
    last: int
    whole: bool
    chapters: list[Chapter]
    log: list[LogLine]


class SceneQuery(messages.Request):
    """Up to `count` moments from `first`, as `seat` saw them; without one, as a spectator did."""

    seat: int | None = None
    first: int = 0
    count: Annotated[int, Meta(ge=1, le=limits.SCENES_AT_A_TIME)] = 1


class Branch(messages.Request):
    """`rivals` is the bot that takes the other seats; by default, bots keep theirs."""

    at: int
    seat: int
    rivals: str | None = None
    speed: messages.Speed = "normal"
    briefings: bool = False


class ReplayCache:
    """Keeps the latest replays, and runs one at a time on a thread."""

    def __init__(self) -> None:
        self._replays: LRUCache[str, Replay] = LRUCache(REPLAYS_KEPT)
        self._lock = asyncio.Lock()

    async def run(self, table: Table, work: Callable[[Replay], T]) -> T:
        async with self._lock:
            replay = self._replays.get(table.id) or await asyncio.to_thread(
                Replay, table.game.copy()
            )
            self._replays[table.id] = replay
            with refusing():
                return await asyncio.to_thread(work, replay)


TheReplays = Annotated[ReplayCache, one_per_app(lambda _: ReplayCache())]


@router.get("/api/tables/{table_id}/replay", **described(Timeline))
async def timeline(table: FinishedTable, replays: TheReplays) -> Response:
    """A finished game's length, chapters and log."""

    def describe(replay: Replay) -> Response:
        whole, log = not replay.end.missing, log_with_result(replay.end, table.summary.resigned)
        return answer(Timeline(table.summary, replay.last, whole, replay.chapters(), log))

    return await replays.run(table, describe)


@router.post("/api/tables/{table_id}/replay", **described(list[Scene], SceneQuery))
async def scenes(table: FinishedTable, replays: TheReplays, request: Request) -> Response:
    """Moments of a finished game, from any seat."""
    query = await body(request, SceneQuery)

    def show(replay: Replay) -> Response:
        return answer(
            [_within_size_limit(x) for x in replay.scenes(query.seat, query.first, query.count)]
        )

    return await replays.run(table, show)


@router.post("/api/tables/{table_id}/branch", **described(messages.SeatTokens, Branch, 201))
async def branch(
    lobby: TheLobby,
    table: FinishedTable,
    replays: TheReplays,
    hosted: IsHost,
    player: AnyPlayer,
    request: Request,
) -> Response:
    """A new table against bots from a moment. What the seat could not know is dealt afresh."""
    wanted, summary = await body(request, Branch), table.summary
    offered = partial(lobby.opponents.offers, summary.game)
    if wanted.rivals is not None and not offered(wanted.rivals):
        raise Refused(400, f"Choose the rivals from: {lobby.opponents.choices(summary.game)}")

    def reopen(replay: Replay) -> tuple[Game, list[LogLine]]:
        moment = replay.at(wanted.at)
        return moment.imagine(wanted.seat, new_secret()), moment.log()

    game, past = await replays.run(table, reopen)
    if game.over:
        raise Refused(409, "The game is over at that moment. Choose an earlier one.")
    usual = stand_in_level(summary.game)
    kinds = [wanted.rivals or (it.kind if offered(it.kind) else usual) for it in summary.seats]
    kinds[wanted.seat] = messages.HUMAN
    # Nobody plays under another's name.
    names = [
        seat.name if seat.kind == kind and not seat.program else None
        for seat, kind in zip(summary.seats, kinds, strict=True)
    ]
    new = messages.NewTable(
        summary.game, kinds, names=names, speed=wanted.speed, briefings=wanted.briefings
    )
    made = await lobby.create(new, caller_of(request.scope), game, past, hosted, player)
    return answer(made, 201)


def _within_size_limit(scene: Scene) -> msgspec.Raw:
    """An import's size is checked at its first and last positions only."""
    encoded = msgspec.json.encode(scene)
    if len(encoded) > limits.RECORD_VIEW_BYTES:
        raise ValueError("This record is damaged: a position in it is too large to show.")
    return msgspec.Raw(encoded)
