"""The page's WebSocket: one per table, for all the seats that share a screen."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from spaceport.server import limits, metrics
from spaceport.server.api.cookie import signed_in
from spaceport.server.api.dependencies import visible_table
from spaceport.server.api.guard import caller_of
from spaceport.server.api.updates import ResumePoint, SentState
from spaceport.server.club.membership import MEMBERS_ONLY
from spaceport.server.compression import compress_lightly
from spaceport.server.decoding import decode
from spaceport.server.messages import (
    ArrangeMessage,
    ChangesMessage,
    ChatMessage,
    ClientMessage,
    DoneMessage,
    Hello,
    LookingMessage,
    PingMessage,
    PlayMessage,
    RefusedMessage,
    RematchMessage,
    RequestId,
    SeatMessage,
    ServerMessage,
    SettingsMessage,
    StateMessage,
    UndoMessage,
)
from spaceport.server.refusals import Refused, fault
from spaceport.server.state.keys import is_handle, key_of
from spaceport.server.storage.players import Player
from spaceport.server.tables import briefing, playing, seating, waiting_room
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tables.table import Table
from spaceport.server.tables.watchers import Watcher, sides_of

FINAL_CLOSE: Final = 4000
TRY_AGAIN_CLOSE: Final = 1013


class SocketAcceptor:
    """Accepts sockets, as far as the limits allow."""

    def __init__(self) -> None:
        self._open: Counter[object] = Counter()

    async def serve(self, socket: WebSocket, table_id: str) -> None:
        lobby: Lobby = socket.app.state.lobby
        # OSError is for one that left before the handshake, or is too slow to take its refusal.
        with suppress(WebSocketDisconnect, OSError):
            await socket.accept()
            try:
                with self._counted(caller_of(socket.scope)):
                    hello = await _hello(socket)
                    player = await _player(socket, hello)
                    table = await visible_table(socket, table_id)
                    await SocketSession(socket, lobby, table, hello, player).run()
            except Refused as refused:
                passing = refused.status in {408, 503}
                code = TRY_AGAIN_CLOSE if passing else FINAL_CLOSE + refused.status
                async with asyncio.timeout(limits.SILENCE_SECONDS):
                    await _send(socket, _refusal(refused, None))
                    with suppress(RuntimeError):
                        await socket.close(code)

    @contextmanager
    def _counted(self, caller: str | None) -> Iterator[None]:
        if self._open.total() >= limits.SOCKETS:
            raise Refused(429, f"This server is full: it has {limits.SOCKETS:,} connections.")
        if caller is not None and self._open[caller] >= limits.SOCKETS_PER_ADDRESS:
            raise Refused(429, f"An address may have {limits.SOCKETS_PER_ADDRESS} connections.")
        self._open[caller] += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            self._open -= {caller: 1}


class SocketSession:
    """States are made when they can be sent, so a slow client skips some rather than queue them."""

    def __init__(
        self, socket: WebSocket, lobby: Lobby, table: Table, hello: Hello, player: Player | None
    ) -> None:
        self._socket = socket
        self._player = player
        self._lobby = lobby
        self._table = table
        self._resume = ResumePoint(table, hello.resume)
        self._sent = SentState() if hello.changes else None
        if hello.changes:
            compress_lightly(socket.scope)
        digests = [key_of(token, player.id if player else None) for token in hello.tokens]
        self._watcher = Watcher(digests, self._resume.log.count, self._resume.chat.count)
        self._watcher.looking = hello.looking
        self._sending, self._replying = asyncio.Lock(), asyncio.Lock()
        self._sending_since: float | None = None
        self._throttle = limits.Throttle(limits.MESSAGES_PER_SOCKET, "messages")

    @property
    def _seats(self) -> list[int]:
        """Asked anew each time, since a token can end."""
        return self._table.seats_of(self._watcher.digests)

    async def run(self) -> None:
        # Players are counted apart, so that a crowd of spectators cannot keep one out.
        seated = bool(self._seats)
        alike = sum(bool(other.digests) == seated for other in self._table.watchers)
        if alike >= limits.SOCKETS_PER_TABLE:
            raise Refused(429, f"This table is full: it has {alike} connections like yours.")
        self._table.watch(self._watcher)
        tasks = [asyncio.create_task(self._push()), asyncio.create_task(self._listen())]
        if self._player:
            tasks.append(asyncio.create_task(self._socket.app.state.sign_outs.watch(self._player)))
        try:
            await waiting_room.note_arrival(self._table)
            done: set[asyncio.Task[None]] = set()
            while not done:
                done, _ = await asyncio.wait(
                    tasks,
                    timeout=self._seconds_until_dropped(),
                    return_when=asyncio.FIRST_COMPLETED,
                )
            done.pop().result()
        finally:
            self._table.unwatch(self._watcher)
            await asyncio.shield(self._end(tasks))

    async def _end(self, tasks: list[asyncio.Task[None]]) -> None:
        async with self._replying:  # A client that leaves must not cut a commit short.
            for task in tasks:
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _seconds_until_dropped(self) -> float:
        """Drops a client that has stopped reading. This spares each message a timer of its own."""
        waited = time.monotonic() - self._sending_since if self._sending_since else 0
        if waited >= limits.SILENCE_SECONDS:
            raise WebSocketDisconnect
        return limits.SILENCE_SECONDS - waited

    async def _push(self) -> None:
        while True:
            await self._watcher.behind.wait()
            await self._catch_up()

    async def _listen(self) -> None:
        while True:
            data = await _receive(self._socket)
            async with self._replying:
                reply = await self._reply_to(data)
            await self._catch_up(then=reply)

    async def _catch_up(self, then: ServerMessage | None = None) -> None:
        async with self._sending:
            self._sending_since = time.monotonic()
            if self._watcher.behind.is_set():
                self._watcher.behind.clear()
                state = self._state(self._seats)
                update = self._sent.shortened(state) if self._sent else state
                if isinstance(update, ChangesMessage) and isinstance(then, DoneMessage):
                    update.done, then = then, None
                await _send(self._socket, update)
            if then:
                await _send(self._socket, then)
            self._sending_since = None

    def _state(self, seats: list[int]) -> StateMessage:
        table, watcher = self._table, self._watcher
        summary, clocks = table.summary, table.turn_clocks
        try:
            views: list[Any] = [table.side(seat) for seat in sides_of(seats)]
        except Exception:
            raise fault(f"A fault at table {table.id}") from None
        log_from, watcher.log_from = watcher.log_from, len(table.history.lines)
        chat_from, watcher.chat_from = watcher.chat_from, len(table.chat)
        lines: list[Any] = table.history.lines[log_from:]
        return StateMessage(
            seq=summary.seq,
            table=summary,
            views=views,
            deadline=table.deadline,
            real_time=table.game.real_time and not summary.over,
            can_pause=table.holds_everyone(seats) and not summary.over,
            log_from=log_from,
            log=lines,
            chat_from=chat_from,
            chat=table.chat[chat_from:],
            connected=sorted(table.presence.seats),
            spectators=table.presence.spectators,
            resume=self._resume.advanced(log_from, chat_from),
            clocks=[clocks.get(seat) for seat in range(table.game.seats)],
        )

    async def _reply_to(self, data: str | bytes) -> ServerMessage:
        try:
            message = decode(data, ClientMessage)
            self._throttle.take()
            return DoneMessage(await self._carry_out(message), getattr(message, "id", None))
        except Refused as refused:
            return _refusal(refused, _id_in(data))
        except Exception:
            return _refusal(fault(f"A fault at table {self._table.id}"), _id_in(data))

    def _carry_out(self, message: ClientMessage) -> Awaitable[int]:
        table, seats = self._table, self._seats
        match message:
            case Hello():
                raise Refused(400, "Say hello only once.")
            case PingMessage():
                return asyncio.sleep(0, table.summary.seq)
            case LookingMessage():
                table.note_looking(self._watcher, message.looking)
                return asyncio.sleep(0, table.summary.seq)
            case SettingsMessage():
                return playing.configure(table, seats, message)
            case ArrangeMessage():
                return self._lobby.arrange(table, seats, message)
            case RematchMessage():
                return self._lobby.rematch(table, seats, caller_of(self._socket.scope))
            case _ if message.seat not in seats:
                raise Refused(403, "That seat is not yours.")
            case PlayMessage():
                return playing.move(table, message.seat, message)
            case UndoMessage():
                return playing.undo(table, message.seat, message)
            case SeatMessage(action="ready"):
                return briefing.ready(table, seats)
            case SeatMessage():
                return seating.change_seat(table, message.seat, message)
            case ChatMessage():
                return self._lobby.say(table, message.seat, message)


def _id_in(data: str | bytes) -> str | None:
    """Even of a request that cannot be read: a refusal without an id ends a page's connection."""
    try:
        # Unlike msgspec, this reads on past half an emoji.
        found: str = msgspec.convert(json.loads(data)["id"], RequestId)
        return found.encode().decode()
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            message = decode(await _receive(socket), ClientMessage)
    except TimeoutError:
        raise Refused(408, "No hello came.") from None
    if not isinstance(message, Hello):
        raise Refused(400, "The first message must be a hello.")
    return message


async def _player(socket: WebSocket, hello: Hello) -> Player | None:
    """Looked up only if the socket depends on it: for a handle, or to watch among members."""
    if hello.tokens:
        return await signed_in(socket) if any(map(is_handle, hello.tokens)) else None
    if not await socket.app.state.membership.is_closed():
        return None
    if player := await signed_in(socket):
        return player
    raise Refused(401, MEMBERS_ONLY)


async def _receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("text") or frame.get("bytes") or ""


async def _send(socket: WebSocket, message: ServerMessage) -> None:
    try:
        await socket.send_text(msgspec.json.encode(message).decode())
    except RuntimeError:  # How a closed socket answers.
        raise WebSocketDisconnect from None


def _refusal(refused: Refused, request_id: str | None) -> RefusedMessage:
    metrics.REFUSALS.labels(refused.status).inc()
    return RefusedMessage(refused.cause, refused.rule, id=request_id, status=refused.status)
