"""Writing to SQLite from the event loop, which is quicker than handing the writes to a thread."""

import sqlite3
from functools import cache
from typing import Any, Final, Protocol, cast

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

_DIALECT: Final = sqlite.dialect(paramstyle="named")


class Writer(Protocol):
    def execute(self, statement: Any, parameters: dict[str, Any], /) -> Any:
        """Gives rows as tuples, and a `rowcount`. The statement must be made only once."""


class BareSqlite:
    """The engine's one connection, bare: SQLAlchemy takes longer over a write than SQLite does."""

    def __init__(self, engine: sa.Engine) -> None:
        with engine.connect() as connection:
            self.driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        (self._busy_timeout,) = self.driver.execute("PRAGMA busy_timeout").fetchone()

    def try_to_begin(self) -> bool:
        """Never waits. Once it has begun, neither does anything before the commit."""
        self.driver.execute("PRAGMA busy_timeout = 0")
        try:
            self.driver.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            return False
        finally:
            self.driver.execute(f"PRAGMA busy_timeout = {self._busy_timeout}")
        return True

    def execute(self, statement: sa.ClauseElement, parameters: dict[str, Any]) -> sqlite3.Cursor:
        return self.driver.execute(_text(statement, tuple(parameters)), parameters)

    def commit(self) -> None:
        self.driver.commit()

    def roll_back(self) -> None:
        self.driver.rollback()


@cache
def _text(statement: sa.ClauseElement, names: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=_DIALECT, column_keys=list(names)))
