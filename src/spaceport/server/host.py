"""Putting the application on a port."""

import asyncio
import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import Final

import sqlalchemy as sa
import uvicorn

from spaceport.core.errors import quoted
from spaceport.server import limits
from spaceport.server.api import links
from spaceport.server.api.guard import is_loopback
from spaceport.server.app import Site, create_app
from spaceport.server.collector import GarbageCollector
from spaceport.server.compression import CompressingProtocol
from spaceport.server.processes.peers import Peers
from spaceport.server.state.keys import new_secret
from spaceport.server.storage.database import is_shared, name_of, open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables.lobby import Lobby

SHUTDOWN_SECONDS: Final = 3
PING_SECONDS: Final = 15


class Host:
    """A server that is listening but not yet answering. Raises ValueError if it cannot be."""

    def __init__(
        self,
        host: str,
        port: int,
        database: str | None,
        public_url: str | None = None,
        metrics: bool = False,
        most_tables: int | None = None,
    ) -> None:
        public_url = None if public_url is None else links.read_public_url(public_url)
        self._listener = _listen(host, port)
        try:
            engine = open_database(database)
        except ValueError:
            self._listener.close()
            raise
        address, port = self._listener.getsockname()[:2]
        self.key = new_secret()
        self.url = f"http://{_reachable(address)}:{port}/"
        self.shared_url = public_url or _lan_url(address, port)
        self.database = name_of(engine.url)
        lobby = Lobby(Store(engine), _peers(engine.url), most_tables or limits.TABLES_STORED)
        site = Site(self.key, is_loopback(address), public_url, self.shared_url, metrics)
        self._app = create_app(lobby, site)
        needs_selector = sys.platform == "win32" and is_shared(engine.url)  # As psycopg demands.
        self._loop = "asyncio:SelectorEventLoop" if needs_selector else "auto"

    def run(self, compress: bool = True) -> None:
        """Serves until interrupted. `compress` is for the sockets' messages."""
        config = uvicorn.Config(
            self._app,
            loop=self._loop,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=limits.MESSAGE_BYTES,
            ws=CompressingProtocol if compress else "auto",
            ws_per_message_deflate=compress,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=limits.SILENCE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        serve(config, self._listener)


def serve(config: uvicorn.Config, listener: socket.socket) -> None:
    _tune_process()
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        collecting = asyncio.create_task(GarbageCollector().run())
        try:
            await super().main_loop()
        finally:
            collecting.cancel()


def _peers(url: sa.URL) -> Peers:
    if not is_shared(url):
        return Peers()
    from spaceport.server.processes.cluster import Cluster

    return Cluster(url)


def _tune_process() -> None:
    sys.setswitchinterval(0.001)  # A table that is replayed on a thread must not hold moves up.
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (2 * limits.SOCKETS, most):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
                return


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. Choose another with --port."
        elif code == errno.EACCES:
            cause = f"You are not allowed to use port {port}. Choose another with --port."
        else:
            cause = f"Cannot listen on {quoted(host)}: it is not an address of this machine."
        raise ValueError(cause) from error
    # Connections inherit this; without it, small answers wait for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":  # Closing alone would wait for ever for a client to read.
        patience = limits.SILENCE_SECONDS * 1000
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)
    return listener


def _lan_url(address: str, port: int) -> str | None:
    parsed = ipaddress.ip_address(address)
    found = links.lan_address(parsed.version) if parsed.is_unspecified else address
    return None if found is None or is_loopback(found) else f"http://{_reachable(found)}:{port}"


def _reachable(address: str) -> str:
    """The address as this machine's own browser should write it."""
    parsed = ipaddress.ip_address(address)
    if parsed.version == 6:
        return "[::1]" if parsed.is_unspecified else f"[{address}]"
    return "127.0.0.1" if parsed.is_unspecified else address
