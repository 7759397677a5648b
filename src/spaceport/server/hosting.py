"""Putting the application on a port."""

import errno
import ipaddress
import socket
from typing import Final

import uvicorn

from spaceport.core.errors import quoted
from spaceport.server.app import create_app
from spaceport.server.database import open_database
from spaceport.server.guard import is_loopback
from spaceport.server.keys import new_secret
from spaceport.server.messages import MAX_MESSAGE_BYTES
from spaceport.server.store import Store

SHUTDOWN_SECONDS: Final = 3


class Host:
    """A server that is listening but not yet answering. Raises ValueError if it cannot be."""

    def __init__(self, host: str, port: int, database: str | None) -> None:
        self._listener = _listen(host, port)
        try:
            engine = open_database(database)
        except ValueError:
            self._listener.close()
            raise
        address, port = self._listener.getsockname()[:2]
        self.key = new_secret()
        self.url = f"http://{_reachable(address)}:{port}/"
        self.database = engine.url.database or "memory"
        self._app = create_app(Store(engine), self.key, is_loopback(address))

    def run(self) -> None:
        """Serves until interrupted."""
        config = uvicorn.Config(
            self._app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        uvicorn.Server(config).run([self._listener])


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
    return listener


def _reachable(address: str) -> str:
    """The address as this machine's own browser should write it."""
    parsed = ipaddress.ip_address(address)
    if parsed.version == 6:
        return "[::1]" if parsed.is_unspecified else f"[{address}]"
    return "127.0.0.1" if parsed.is_unspecified else address
