"""Each day's deals and pars. They are stored once asked for, so that no update changes them."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from datetime import UTC, date, datetime
from typing import Any, Final, TypeVar

import msgspec
from cachetools import LRUCache

from spaceport import registry
from spaceport.coach import dailies
from spaceport.coach.dailies import Deal
from spaceport.core.game import Game
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import new_secret
from spaceport.server.storage.store import Store

DAYS_BACK: Final = 7
_PARS_KEPT: Final = 64
Par = TypeVar("Par")


def today() -> date:
    return datetime.now(UTC).date()


def recent_day(text: str | None) -> date:
    try:
        day = today() if text is None else date.fromisoformat(text)
    except ValueError:
        raise Refused(400, f"Write the day as a date, such as {today()}.") from None
    if not 0 <= (today() - day).days <= DAYS_BACK:
        raise Refused(400, f"Par is known for today and the {DAYS_BACK} days before it.")
    return day


async def game_of(store: Store, deal: Deal) -> Game:
    return registry.load(await _record(store, deal))


async def _record(store: Store, deal: Deal) -> dict[str, Any]:
    async def make() -> str:
        game = dailies.of(deal.game).deal(deal.day, new_secret() if deal.club else None)
        return json.dumps(game.record(log=False))

    record: dict[str, Any] = json.loads(await store.notes.kept(_note(deal, "daily"), make))
    return record


def _note(deal: Deal, what: str) -> str:
    return f"{deal.game} {'club ' if deal.club else ''}{what} {deal.day}"


class Pars:
    """Each deal's is played once, however many ask."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._played: LRUCache[Deal, asyncio.Task[Any]] = LRUCache(_PARS_KEPT)

    async def of(
        self,
        store: Store,
        deal: Deal,
        play: Callable[[date, dict[str, Any]], Par],
        shape: type[Par],
    ) -> Par:
        async def make() -> str:
            record = await _record(store, deal)
            if deal not in self._played:
                self._played[deal] = asyncio.create_task(self._workers.run(play, deal.day, record))
            try:
                return msgspec.json.encode(await asyncio.shield(self._played[deal])).decode()
            except BrokenProcessPool:
                self._played.pop(deal, None)
                raise Refused(503, "The hard bot could not finish its game. Try again.") from None

        kept = await store.notes.kept(_note(deal, "daily par"), make)
        return msgspec.json.decode(kept, type=shape)
