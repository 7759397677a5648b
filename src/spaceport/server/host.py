"""Putting the application on a port."""

import asyncio
import errno
import ipaddress
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import Any, Final, NamedTuple

import sqlalchemy as sa
import uvicorn

from spaceport.core.errors import quoted
from spaceport.server import limits
from spaceport.server.api import links
from spaceport.server.api.guard import is_loopback
from spaceport.server.app import Site, create_app
from spaceport.server.club.alerts.delivery import Services
from spaceport.server.collector import GarbageCollector
from spaceport.server.compression import CompressingProtocol
from spaceport.server.messages import Address
from spaceport.server.processes.peers import Peers
from spaceport.server.state.keys import new_secret
from spaceport.server.storage import daily_backups
from spaceport.server.storage.database import open_database
from spaceport.server.storage.files import ServerLock
from spaceport.server.storage.store import Store
from spaceport.server.storage.urls import file_of, is_shared, name_of, read_url
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tunnel import Tunnel

SHUTDOWN_SECONDS: Final = 3
PING_SECONDS: Final = 15
KEEP_ALIVE_SECONDS: Final = 130
"""Longer than proxies keep an idle connection, or a request may meet one that is being closed."""
Chore = Callable[[], Coroutine[Any, Any, None]]


class Flags(NamedTuple):
    """Those of `spaceport serve`. `tunnel` names the program for sharing."""

    host: str
    port: int
    database: str | None
    public_url: str | None = None
    invite_address: str | None = None
    tunnel: str | None = None
    members_only: bool = False
    services: Services = Services()
    backups: int = 0
    most_tables: int | None = None
    metrics: bool = False
    boxes: dict[str, str] | None = None
    """By game."""
    own_bots: dict[str, list[str]] | None = None
    """By game."""


class Host:
    """A server that is listening but not yet answering.

    Raises ValueError if it cannot be: AlreadyServed if another has its SQLite file.
    """

    def __init__(self, flags: Flags) -> None:
        flags = _checked(flags)
        with ExitStack() as taken:
            # Before the port, since a second server is likely to ask for the first one's.
            file = file_of(read_url(flags.database))
            lock = taken.enter_context(closing(ServerLock(file))) if file else None
            self._listener = taken.enter_context(_listen(flags.host, flags.port))
            address, port = self._listener.getsockname()[:2]
            own_url = links.http_url(_reachable(address), port)
            self.url = f"{own_url}/"
            if lock:
                lock.publish(self.url)
            engine = open_database(flags.database)
            taken.callback(engine.dispose)
            peers = _peers(engine)
            self.tunnel = None
            if flags.tunnel:
                self.tunnel = taken.enter_context(closing(Tunnel(flags.tunnel, own_url)))
                # By default this signal would end the server and leave the tunnel open.
                signal.signal(signal.SIGTERM, lambda *_: sys.exit())
            self._taken = taken.pop_all()
        self.key = new_secret()
        self.database = name_of(engine.url)
        self.public_url = self.tunnel.url if self.tunnel else flags.public_url
        invited_to = flags.invite_address and links.http_url(flags.invite_address, port)
        chosen = self.public_url or invited_to
        self.addresses = [] if chosen else _addresses(address, port)
        self.shared_url = chosen or next((each.url for each in self.addresses), None)
        self.members_only = flags.members_only or self.tunnel is not None
        site = Site(
            self.key,
            is_loopback(address),
            self.public_url,
            self.shared_url,
            flags.metrics,
            self.addresses,
            self.members_only,
            own_url=own_url,
            services=flags.services,
        )
        most_tables = flags.most_tables or limits.TABLES_STORED
        lobby = Lobby(Store(engine), peers, most_tables, flags.boxes, flags.own_bots)
        self._app = create_app(lobby, site)
        self._chores = (
            [partial(daily_backups.run, file, flags.backups)] if file and flags.backups else []
        )

    def run(self, compress: bool = True) -> None:
        """Serves until interrupted. `compress` is for the sockets' messages."""
        config = uvicorn.Config(
            self._app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=limits.MESSAGE_BYTES,
            ws=CompressingProtocol if compress else "auto",
            ws_per_message_deflate=compress,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=limits.SILENCE_SECONDS,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        with self._taken:
            serve(config, self._listener, self._chores)


def serve(config: uvicorn.Config, listener: socket.socket, chores: Sequence[Chore] = ()) -> None:
    """The chores run beside the server until it stops."""
    _tune_process()
    _Server(config, chores).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, chores: Sequence[Chore]) -> None:
        super().__init__(config)
        self._chores = chores

    async def main_loop(self) -> None:
        tasks = [asyncio.create_task(chore()) for chore in (GarbageCollector().run, *self._chores)]
        try:
            await super().main_loop()
        finally:
            for task in tasks:
                task.cancel()


def _checked(flags: Flags) -> Flags:
    if flags.tunnel and (flags.public_url or not is_loopback(flags.host)):
        raise ValueError("--share finds its own address, so leave out --host and --public-url.")
    if flags.public_url is not None:
        flags = flags._replace(public_url=links.read_public_url(flags.public_url))
    if flags.invite_address is not None:
        flags = flags._replace(invite_address=links.read_invite_address(flags.invite_address))
        if flags.public_url or is_loopback(flags.host):
            raise ValueError("--invite-address goes with --host 0.0.0.0, and no --public-url.")
    return flags


def _peers(engine: sa.Engine) -> Peers:
    if not is_shared(engine.url):
        return Peers()
    from spaceport.server.processes.cluster import Cluster

    return Cluster(engine)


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


def _addresses(address: str, port: int) -> list[Address]:
    """Where other devices can reach a server that listens there."""
    parsed = ipaddress.ip_address(address)
    if parsed.is_unspecified:
        return links.lan_addresses(parsed.version, port)
    return [] if is_loopback(address) else [Address(links.http_url(address, port), address)]


def _reachable(address: str) -> str:
    """The address at which this machine's own browser finds the server."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
