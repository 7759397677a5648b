"""Telling a database's damaged pages from its outages."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from spaceport.server.refusals import Refused

_POSTGRES_DAMAGE: Final = ("XX001", "XX002")


class Damaged(Refused):
    """Not a 503, since asking again will not help."""

    def __init__(self, sqlite: bool) -> None:
        remedy = 'save what is left with "spaceport backup"' if sqlite else "restore a backup"
        super().__init__(500, f"Part of the database is damaged. The host can {remedy}.")


class _WildPointer(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def is_damage(error: BaseException) -> bool:
    state = getattr(getattr(error, "orig", error), "sqlstate", None)
    return _sqlite_code(error) == sqlite3.SQLITE_CORRUPT or state in _POSTGRES_DAMAGE


@contextmanager
def reading() -> Iterator[None]:
    """SQLite says "disk is full" when a damaged page points past the largest possible file."""
    try:
        yield
    except Exception as error:
        if _sqlite_code(error) == sqlite3.SQLITE_FULL:
            raise _WildPointer("a page is damaged") from error
        raise


def _sqlite_code(error: BaseException) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
