"""Sockets that compress each state against the one before."""

import random
import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.http11 import Request

WINDOW_BITS: Final = 15
"""32 KB, which holds a whole state. Uvicorn's own 4 KB does not, and has no setting."""
LEVEL: Final = 6
"""Lower levels are quicker, but miss so much of the last state that a game passes 0.5 MB."""
LIGHT_WINDOW_BITS: Final = 14
LIGHT_LEVEL: Final = 1
"""For states that hold only changes. They are so small that the quickest level will do."""
_LIGHTEN: Final = "spaceport.compress_lightly"


class CompressingProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if self.ping_interval:  # After a restart all connect at once, and would be pinged at once.
            self.ping_interval *= random.uniform(0.75, 1.25)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=WINDOW_BITS,
                client_max_window_bits=12,
                compress_settings={"level": LEVEL, "memLevel": 5},
            )
        ]

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][_LIGHTEN] = {"call": partial(_lighten, self.conn.extensions)}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.extensions.clear()  # The rest is a cycle, which waits for a full collection.


def compress_lightly(scope: Scope) -> None:
    """For a socket whose states will be small, if it is compressed at all."""
    if offered := scope.get("extensions", {}).get(_LIGHTEN):
        offered["call"]()


def _lighten(extensions: Sequence[Extension]) -> None:
    for each in extensions:
        if isinstance(each, PerMessageDeflate):
            # A client can read any window up to the one that was agreed.
            bits = each.local_max_window_bits = min(each.local_max_window_bits, LIGHT_WINDOW_BITS)
            each.compress_settings = {**each.compress_settings, "level": LIGHT_LEVEL}
            each.encoder = zlib.compressobj(wbits=-bits, **each.compress_settings)
