"""The page's WebSocket: one per table, for all the seats that share a screen."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from spaceport.server.messages import (
    ClientMessage,
    DoneMessage,
    Hello,
    PlayMessage,
    RefusedMessage,
    ServerMessage,
    SettingsMessage,
    StateMessage,
    UndoMessage,
)
from spaceport.server.refusals import Refused, decode, fault
from spaceport.server.table import Table, Watcher

HELLO_SECONDS: Final = 30
FINAL_CLOSE: Final = 4000
TRY_AGAIN_CLOSE: Final = 1013
log = logging.getLogger(__name__)


async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = await socket.app.state.lobby.table(table_id)
            seats = sorted({table.seat_of(token) for token in hello.tokens})
        except Refused as refused:
            await _send(socket, _refusal(refused, None))
            passing = refused.status in {408, 503}
            await socket.close(TRY_AGAIN_CLOSE if passing else FINAL_CLOSE + refused.status)
        else:
            await Visit(socket, table, seats).run()


class Visit:
    """States are made when they can be sent, so a slow client skips some rather than queue them."""

    def __init__(self, socket: WebSocket, table: Table, seats: list[int]) -> None:
        self._socket = socket
        self._table = table
        self._seats = seats
        self._watcher = Watcher()
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        self._table.watchers.add(self._watcher)
        self._watcher.behind.set()
        tasks = [asyncio.create_task(self._push()), asyncio.create_task(self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            self._table.watchers.discard(self._watcher)
            self._table.wake()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _push(self) -> None:
        while True:
            await self._watcher.behind.wait()
            await self._catch_up()

    async def _listen(self) -> None:
        while True:
            # Shielded, since a client that leaves must not cut a commit short.
            reply = await asyncio.shield(self._reply_to(await _receive(self._socket)))
            await self._catch_up(then=reply)

    async def _catch_up(self, then: ServerMessage | None = None) -> None:
        async with self._sending:
            if self._watcher.behind.is_set():
                self._watcher.behind.clear()
                await _send(self._socket, self._state())
            if then:
                await _send(self._socket, then)

    def _state(self) -> StateMessage:
        table, game = self._table, self._table.present()
        viewers: list[int | None] = [*self._seats]
        if len(viewers) != 1:
            viewers.append(None)
        log_from, self._watcher.log_from = self._watcher.log_from, len(table.history.lines)
        return StateMessage(
            seq=table.summary.seq,
            table=table.summary,
            views=[table.seat_state(game, seat) for seat in viewers],
            deadline=table.deadline,
            real_time=game.real_time,
            can_pause=table.holds_everyone(self._seats) and not game.over,
            log_from=log_from,
            log=table.history.lines[log_from:],
        )

    async def _reply_to(self, data: str | bytes) -> ServerMessage:
        request_id = None
        try:
            message = decode(data, ClientMessage)
            if isinstance(message, Hello):
                raise Refused(400, "Say hello only once.")
            request_id = message.id
            return DoneMessage(await self._carry_out(message), request_id)
        except Refused as refused:
            return _refusal(refused, request_id)
        except Exception:
            log.exception("A fault at table %s", self._table.id)
            return _refusal(fault(), request_id)

    async def _carry_out(self, message: PlayMessage | UndoMessage | SettingsMessage) -> int:
        if isinstance(message, SettingsMessage):
            return await self._table.configure(self._seats, message)
        if message.seat not in self._seats:
            raise Refused(403, "That seat is not yours.")
        if isinstance(message, PlayMessage):
            return await self._table.play(message.seat, message)
        return await self._table.undo(message.seat, message)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = decode(await _receive(socket), ClientMessage)
    except TimeoutError:
        raise Refused(408, "No hello came.") from None
    if not isinstance(message, Hello):
        raise Refused(400, "The first message must be a hello.")
    return message


async def _receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("text") or frame.get("bytes") or ""


async def _send(socket: WebSocket, message: ServerMessage) -> None:
    text = msgspec.json.encode(message).decode()
    try:
        await socket.send_text(text)
    except RuntimeError:  # How a socket that is already closed answers.
        raise WebSocketDisconnect from None


def _refusal(refused: Refused, request_id: str | None) -> RefusedMessage:
    return RefusedMessage(refused.cause, refused.rule, id=request_id, status=refused.status)
