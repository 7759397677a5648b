"""Sockets that compress each state against the one before."""

from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

WINDOW_BITS: Final = 15
"""32 KB, which holds a whole state. Uvicorn's own 4 KB does not, and has no setting."""
LEVEL: Final = 6
"""Lower levels are quicker, but miss so much of the last state that a game passes 0.5 MB."""


class CompressingProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=WINDOW_BITS,
                client_max_window_bits=12,
                compress_settings={"level": LEVEL, "memLevel": 5},
            )
        ]
