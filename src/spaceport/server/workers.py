"""The processes in which bots think, so that no table waits for another's bot."""

import asyncio
import os
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Final, NamedTuple

from spaceport import bots, games
from spaceport.bots.pool import BotPool
from spaceport.core.game import Game

WORKERS: Final = min(4, os.cpu_count() or 1)


class Choice(NamedTuple):
    move: str | None
    pace_ms: int


class Workers:
    """Started when a bot first has to think, and again after one has died."""

    def __init__(self) -> None:
        self._pool: BotPool | None = None
        # Bots queue here, since Python 3.11's pool fails if it ends with cancelled work queued.
        self._room = asyncio.Semaphore(WORKERS)

    async def choose(self, game: Game, seat: int, level: str, seed: int) -> Choice:
        """A bot's move. The real game stays here: the worker gets one that the seat imagines."""
        question = (game.imagine(seat, seed).record(), seat, level, seed)
        async with self._room:
            try:
                return await self._ask(question)
            except BrokenProcessPool:
                return await self._ask(question)

    async def _ask(self, question: tuple[dict[str, Any], int, str, int]) -> Choice:
        pool = self._pool = self._pool or BotPool(WORKERS)
        try:
            return await asyncio.wrap_future(pool.submit(_think, *question))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.stop()


def _think(record: dict[str, Any], seat: int, level: str, seed: int) -> Choice:
    bot = bots.bot(record["game"], level, seed)
    move = bot.choose(games.load(record), seat)
    return Choice(None if move is None else move.text, bot.pace(move))
