"""A SQLite store's files: private, served by one process, and still where they were opened."""

import logging
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Final

from spaceport.locks import lock
from spaceport.server.refusals import Refused
from spaceport.server.storage.copies import copy_into, name_beside

HEADER_BYTES: Final = 20
"""SQLite's mark, page size and kind of journal, which no write changes."""
log = logging.getLogger(__name__)


def make_private(file: Path) -> None:
    """Makes the file if it is missing. SQLite gives its -wal and -shm the same mode."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(
            f"Cannot make the data folder {error.filename}: {error.strerror}. "
            "Choose another place with --database."
        ) from error
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)


class AlreadyServed(ValueError):
    """`url` is the other server's address; empty if it is only just starting."""

    def __init__(self, file: Path, url: str) -> None:
        super().__init__(
            f"Spaceport is already serving {file}{f' at {url}' if url else ''}. "
            "Stop that one first, or give this one its own --database and --port."
        )
        self.url = url


class ServerLock:
    """One server's sole use of a file. It ends with the process, however that ends."""

    def __init__(self, file: Path) -> None:
        path = file.with_name(f"{file.name}.lock")
        make_private(path)
        self._file = path.open("r+b", buffering=0)
        try:
            lock(self._file.fileno())
        except (BlockingIOError, PermissionError):
            with self._file:
                self._file.seek(0)
                raise AlreadyServed(file, self._file.read().decode()) from None
        self._file.seek(0)
        self._file.truncate()

    def publish(self, url: str) -> None:
        """Leaves the address for a second server to find."""
        self._file.write(url.encode())

    def close(self) -> None:
        self._file.close()


class OpenFiles:
    """SQLite goes on writing to a file that was deleted or replaced, where nobody will find it."""

    def __init__(self, file: Path, connection: sqlite3.Connection) -> None:
        self._path = file
        self._connection = connection
        # Kept open, since closing a file ends all this process's locks on it, SQLite's included.
        self._file = file.open("rb", buffering=0)
        self._names = [f"{file}{ending}" for ending in ("", "-wal", "-shm")]
        self._opened = self._identities(), self._header()
        self._rescued = False

    def in_place(self) -> bool:
        intact = (self._identities(), self._header()) == self._opened
        self._rescued &= not intact
        return intact

    def refuse(self) -> Refused:
        """The first time, it saves what is still open. No transaction may be under way."""
        if not self._rescued:
            self._rescued = True
            log.warning("%s was deleted, moved or replaced. %s", self._path, self._rescue())
        return Refused(
            503,
            "The database file was deleted, moved or replaced, so nothing more can be saved. "
            "The server's output says how to go on.",
        )

    def close(self) -> None:
        self._file.close()

    def _rescue(self) -> str:
        if self._header() != self._opened[1]:
            return (
                f"It was overwritten in use. Stop the server, delete it and {self._names[1]}, "
                "and only then put a backup in its place."
            )
        copy = name_beside(self._path, "rescued")
        try:
            # Empties the -wal, which the next start would apply to whatever file has this name.
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            losses = copy_into(self._connection, copy)
        except (OSError, sqlite3.Error) as error:
            return f"Its games could not be copied ({error}). Put it back, or start again."
        advice = f"To play on, stop the server and start it with --database {copy}"
        return " ".join([f"Its games are copied to {copy}.", *losses, advice])

    def _identities(self) -> list[int | None]:
        return [_inode(name) for name in self._names]

    def _header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(HEADER_BYTES)


def _inode(name: str) -> int | None:
    try:
        return os.stat(name).st_ino  # noqa: PTH116 (It runs before every transaction.)
    except OSError:
        return None
