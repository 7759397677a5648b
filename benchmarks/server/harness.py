"""Server processes on loopback, and clients for their tables."""

import asyncio
import json
import multiprocessing
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import aclosing, contextmanager
from multiprocessing.connection import Connection
from typing import Any, Final, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from spaceport.core.game import Game
from spaceport.server.host import Flags, Host
from spaceport.server.messages import NewTable, SeatTokens, Speed
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.storage.writes import Write
from spaceport.server.tables.creation import as_requested

PATIENCE_SECONDS: Final = 300
_SEQ: Final = re.compile(rb'\{"type":"(?:state|changes)","seq":(\d+)')
# Servers are forked with their imports done, so that starting one takes only milliseconds.
_PROCESSES: Final = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "spaceport.games.cruise.bots",
        "spaceport.games.trucker.bots",
        "spaceport.games.cruise.game",
        "spaceport.server.processes.cluster",
        "spaceport.games.trucker.game",
        "sqlalchemy.dialects.postgresql",
        "sqlalchemy.dialects.sqlite",
        "uvicorn.protocols.http.auto",
        "uvicorn.protocols.websockets.auto",
    ]
)


class Running(NamedTuple):
    url: str
    pid: int
    line: Connection


def serve(database: str, ready: Connection) -> None:
    host = Host(Flags("127.0.0.1", 0, database))
    ready.send(host.url)
    host.run()


@contextmanager
def server(database: str, main: Callable[[str, Connection], None] = serve) -> Iterator[Running]:
    """A server process, which gets SIGKILL when the block ends."""
    ours, theirs = _PROCESSES.Pipe()
    process = _PROCESSES.Process(target=main, args=(database, theirs))
    process.start()
    theirs.close()
    try:
        yield Running(ours.recv(), process.pid or 0, ours)
    finally:
        process.kill()
        process.join()


def new_table(game: Game, seats: list[str], speed: Speed = "normal") -> tuple[Write, SeatTokens]:
    return as_requested(game, NewTable(game.spec.name, seats, speed=speed), hosted=True)


async def store_all(database: str, tables: Iterable[Write]) -> None:
    async with aclosing(Store(open_database(database))) as store:
        await asyncio.gather(*map(store.create, tables))


async def sit(
    url: str,
    table_id: str,
    tokens: Iterable[str | None],
    changes: bool = True,
    resume: str = "",
    **options: Any,
) -> ClientConnection:
    """By default it asks for what the page does."""
    socket = await connect(
        f"ws{url.removeprefix('http')}api/tables/{table_id}/socket",
        proxy=None,
        ping_interval=None,
        max_size=None,
        open_timeout=PATIENCE_SECONDS,
        **options,
    )
    held = list(filter(None, tokens))
    await send(socket, type="hello", tokens=held, changes=changes, resume=resume)
    return socket


async def seen(socket: ClientConnection, seq: int) -> bytes:
    """Waits for a state with this `seq`. Parsing whole states would take the server's cores."""
    while True:
        message = await socket.recv(decode=False)
        if message.startswith(b'{"type":"refused"'):
            raise RuntimeError(message.decode())
        if (state := _SEQ.match(message)) and int(state[1]) >= seq:
            return message


async def send(socket: ClientConnection, **message: Any) -> None:
    await socket.send(json.dumps(message))
