"""The yardstick: it commits each message, then tells the table's sockets, and knows no rules."""

import asyncio
import socket
import sqlite3
from collections import defaultdict
from multiprocessing.connection import Connection
from typing import Any, Final

import uvicorn

from spaceport.server import host

VIEW_BYTES: Final = 12_000  # About one seat's state in Galactic Cruise.


class Bare:
    def __init__(self, database: str) -> None:
        self._store = sqlite3.connect(database, check_same_thread=False)
        self._store.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (at, seq, move)"
        )
        self._rows: list[tuple[str, int, str]] = []
        self._committing = asyncio.Lock()
        self._senders: dict[str, list[Any]] = defaultdict(list)
        self._seq: dict[str, int] = defaultdict(int)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        table = scope["path"]
        await receive()
        await send({"type": "websocket.accept"})
        await receive()
        self._senders[table].append(send)
        await send(self._state(table))
        while move := (await receive()).get("text"):
            self._seq[table] += 1
            self._rows.append((table, self._seq[table], move))
            async with self._committing:
                rows, self._rows = self._rows, []
                if rows:
                    await asyncio.to_thread(self._commit, rows)
            for tell in self._senders[table]:
                await tell(self._state(table))

    def _commit(self, rows: list[tuple[str, int, str]]) -> None:
        with self._store:
            self._store.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def _state(self, table: str) -> dict[str, str]:
        text = f'{{"type":"state","seq":{self._seq[table]},"view":"{"x" * VIEW_BYTES}"}}'
        return {"type": "websocket.send", "text": text}


def serve(database: str, ready: Connection) -> None:
    listener = socket.create_server(("127.0.0.1", 0))
    ready.send(f"http://127.0.0.1:{listener.getsockname()[1]}/")
    config = uvicorn.Config(Bare(database), log_level="warning", lifespan="off")
    host.serve(config, listener)
