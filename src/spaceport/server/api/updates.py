"""Sending a client only what it lacks."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import asdict

from spaceport.core.differences import differences
from spaceport.server.messages import ChangesMessage, StateMessage
from spaceport.server.tables.table import Table


class SentState:
    """A socket's last state."""

    def __init__(self) -> None:
        self._last: dict[str, Any] = {}

    def shortened(self, state: StateMessage) -> StateMessage | ChangesMessage:
        last, self._last = self._last, asdict(state)
        self._last["table"] = asdict(state.table)
        return ChangesMessage(state.seq, differences(last, self._last)) if last else state


class Checksum:
    """Of the first `count` items of a list, which is only ever added to."""

    def __init__(self) -> None:
        self.count = self.value = 0

    def add(self, items: Iterable[object]) -> None:
        for item in items:
            self.count += 1
            self.value = zlib.crc32(msgspec.json.encode(item), self.value)

    def __str__(self) -> str:
        return f"{self.count}.{self.value:x}"


class ResumePoint:
    """How much of the log and chat a client has for good. Any process can check its text."""

    def __init__(self, table: Table, text: str) -> None:
        self._table = table
        log, _, chat = text.partition("-")
        self.log = _confirmed(log, table.history.lines[: table.history.final_lines])
        self.chat = _confirmed(chat, table.chat)

    def advanced(self, log_from: int, chat_from: int) -> str:
        """The text for a state that keeps the client's first lines of log and chat."""
        history = self._table.history
        if log_from < self.log.count:  # The game was dealt anew.
            self.log = Checksum()
        if chat_from < self.chat.count:  # A line was deleted.
            self.chat = Checksum()
        self.log.add(history.lines[self.log.count : history.final_lines])
        self.chat.add(self._table.chat[self.chat.count :])
        return f"{self.log}-{self.chat}"


def _confirmed(claim: str, items: list[Any]) -> Checksum:
    found = Checksum()
    with suppress(ValueError):
        found.add(items[: int(claim.partition(".")[0])])
    return found if str(found) == claim else Checksum()
