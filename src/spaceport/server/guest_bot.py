"""A bot at another server's table. It uses only the routes and the socket that any client may."""

import re
import secrets
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any, Final, TypeVar
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from spaceport import registry
from spaceport.bots.base import Bot
from spaceport.bots.loading import BotError, load_bot
from spaceport.server import messages
from spaceport.server.messages import (
    Imagined,
    RefusedMessage,
    SeatTokens,
    StateMessage,
    Stored,
    TableSummary,
)
from spaceport.server.refusals import Refused
from spaceport.server.tables.opponents import new_seat

T = TypeVar("T")

PATIENCE_SECONDS: Final = 30
RETRY_SECONDS: Final = (0.2, 1, 2, 5, 10)
QUICKEST_PACE_MS: Final = 100
_LINK: Final = re.compile(r"(https?://[^/#?\s]+)/table/(\w+)#invite=([\w-]+)", re.ASCII)
_LOST: Final = (OSError, HTTPException, WebSocketException)
_PASSING: Final = (408, 429, 500, 502, 503, 504)
"""The statuses after which it is worth trying again."""


class GuestBot:
    """Its methods raise ValueError, with the cause. `tell` is given the news for its owner."""

    def __init__(self, invitation: str, bot: str, tell: Callable[[str], None]) -> None:
        link = _LINK.fullmatch(invitation.strip())
        if not link:
            example = "http://HOST/table/ID#invite=SECRET"
            raise ValueError(f"That is no invitation. Copy the waiting room's link: {example}")
        self._server, self._id, self._invite = link.groups()
        self._bot_name, self._tell = bot, tell
        self._token = secrets.token_urlsafe(32)
        self._seat = self._failures = 0
        self._ready_at = 0.0
        self._bot: Bot

    def sit_down(self, name: str | None) -> None:
        """The bot is made first, so that one which cannot be takes no seat."""
        try:
            found = self._ask("summaries", list[TableSummary], {"ids": [self._id]})
            if not found:
                raise ValueError("There is no such table.")
            self._bot = load_bot(found[0].game, self._bot_name, secrets.randbits(62))
            wanted = messages.Join(self._invite, name or self._name(found[0]), self._token, True)
            tokens = self._ask(f"tables/{self._id}/join", SeatTokens, wanted).tokens
        except Refused as refused:
            raise ValueError(refused.cause) from None
        except _LOST as error:
            cause = getattr(error, "reason", error)
            raise ValueError(f"Cannot reach {self._server}: {cause}") from None
        self._seat = tokens.index(self._token)
        self._tell(f"It has seat {self._seat + 1}. Watch at {self._server}/table/{self._id}")

    def play(self) -> None:
        """Until the game is over, however often the connection drops."""
        while True:
            try:
                table = self._play_while_connected()
                break
            except Refused as refused:
                if refused.status not in _PASSING:
                    raise ValueError(refused.cause) from None
            except BotError:
                self._tell("Its seat waits. To go on, ask a player for a New link to that seat.")
                raise
            except _LOST:
                pass
            if not self._failures:
                self._tell("The connection is lost. Trying again.")
            time.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1
        outcome = "won" if self._seat in table.winners else "did not win"
        self._tell(f"The game is over. It {outcome}, with a score of {table.scores[self._seat]}.")

    def _name(self, table: TableSummary) -> str:
        name = new_seat(table.game, self._bot_name).name or self._bot_name.title()
        taken = {(seat.name or "").casefold() for seat in table.seats}
        free = (name, *(f"{name} {number + 2}" for number in range(len(taken))))
        return next(each for each in free if each.casefold() not in taken)

    def _play_while_connected(self) -> TableSummary:
        url = f"ws{self._server.removeprefix('http')}/api/tables/{self._id}/socket"
        with connect(url, max_size=None, max_queue=None) as socket:
            socket.send(msgspec.json.encode(messages.Hello([self._token])), text=True)
            state = _newest(socket, None)
            assert state is not None
            if self._failures:
                self._tell("Connected again.")
            self._failures = 0
            while not state.table.over:
                try:
                    wait = self._act(state)
                except Refused as refused:
                    if refused.status != 409:
                        raise
                    wait = QUICKEST_PACE_MS / 1000  # The game has moved on.
                state = _newest(socket, wait) or state
            return state.table

    def _act(self, state: StateMessage) -> float | None:
        """Gives the seconds after which to look again, even if nothing has changed."""
        table, seat = state.table, state.views[0].seat
        assert seat is not None
        self._seat = seat  # Seats move up when open ones are dropped.
        if table.seats[seat].stand_in and not table.seats[seat].resigned:
            self._post("seat", messages.SeatChange("return"))
        elif seat in table.unready:
            self._post("seat", messages.SeatChange("ready"))
        elif seat in table.awaited and not table.unready:
            if not state.real_time or time.monotonic() >= self._ready_at:
                self._decide()
            if state.real_time:
                return max(0, self._ready_at - time.monotonic())
        return None

    def _decide(self) -> None:
        began = time.monotonic()
        imagined = self._ask(f"tables/{self._id}/imagined", Imagined)
        game = registry.load(imagined.record)
        if self._seat not in game.to_move:
            return
        move = self._bot.choose(game, self._seat)
        if game.real_time:
            self._ready_at = began + max(self._bot.pace(move), QUICKEST_PACE_MS) / 1000
        if move is not None:
            self._post("moves", messages.Play(move.text, seq=imagined.seq))
        elif not game.real_time and game.deadline is None and game.to_move == (self._seat,):
            raise BotError(
                f"No move came from the bot {self._bot_name}, and the table waits for it."
            )

    def _post(self, route: str, body: messages.Request) -> None:
        self._ask(f"tables/{self._id}/{route}", Stored, body)

    def _ask(self, route: str, answer: type[T], body: Any = None) -> T:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        data = None if body is None else msgspec.json.encode(body)
        request = Request(f"{self._server}/api/{route}", data, headers)
        try:
            with urlopen(request, timeout=PATIENCE_SECONDS) as response:
                return msgspec.json.decode(response.read(), type=answer)
        except HTTPError as error:
            with error:
                raise Refused(error.code, _cause(error)) from None
        except msgspec.DecodeError:
            raise ValueError(f"{self._server} does not answer as Spaceport does.") from None


def _cause(error: HTTPError) -> str:
    try:
        return msgspec.json.decode(error.read(), type=messages.Refusal).cause
    except msgspec.DecodeError:  # A proxy has answered.
        return f"The server answered {error.code} {error.reason}."


def _newest(socket: ClientConnection, seconds: float | None) -> StateMessage | None:
    """Waits so long for a state, or for ever, and then takes any more that have come."""
    state = None
    try:
        while True:
            data = socket.recv(0 if state else seconds)
            message = msgspec.json.decode(data, type=StateMessage | RefusedMessage)
            if isinstance(message, RefusedMessage):
                raise Refused(message.status, message.cause)
            state = message
    except TimeoutError:
        return state
