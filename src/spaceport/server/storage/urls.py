"""Where the database is, and how that may be printed."""

import os
import re
from pathlib import Path
from typing import Final

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

FORMS: Final = "Give a file, sqlite:///FILE or postgresql://USER@HOST/DATABASE."
POSTGRES_DEFAULTS: Final = {
    # A database that has gone silent must not hold the process up.
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    # Of several hosts, every connection must reach the same one.
    "target_session_attrs": "read-write",
}
# Part of such a password would be read as the host or the database, and printed as that.
_STRAY_AT: Final = re.compile(r"[\w+]+://[^:/]*:[^@]*(@|\?.*=).*@", re.DOTALL)
_MEANT_FOR_POSTGRES: Final = re.compile(r"^postgres[\w+]*:|\b(host|dbname|password) *=")


def default_path() -> Path:
    return platformdirs.user_data_path("spaceport", appauthor=False) / "tables.db"


def read_url(where: str | None) -> sa.URL:
    """From a file's name or a URL. Raises ValueError with the cause."""
    if where == "":
        raise ValueError(f"--database is empty. {FORMS}")
    if where is None or not ("://" in where or _MEANT_FOR_POSTGRES.search(where)):
        return sa.URL.create("sqlite", database=str(Path(where or default_path()).expanduser()))
    if _STRAY_AT.match(where):
        raise ValueError(
            "The database URL has an @ that is not the one before its host. "
            "Write it as %40, or give the password in PGPASSWORD."
        )
    try:
        url = sa.make_url(where)
    except (ArgumentError, ValueError):
        raise ValueError(f"The database URL cannot be read. {FORMS}") from None
    if url.drivername in {"postgres", "postgresql", "postgresql+psycopg"}:
        query = {**POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
        return url.set(drivername="postgresql+psycopg", query=query)
    plain_file = not (url.host or url.username or url.port or "uri" in url.query)
    if url.drivername not in {"sqlite", "sqlite+pysqlite"} or not plain_file:
        raise ValueError(f"Cannot use the database {url.set(query={})}. {FORMS}")
    return url


def is_shared(url: sa.URL) -> bool:
    """Whether other processes are expected to serve the same tables."""
    return url.get_backend_name() == "postgresql"


def file_of(url: sa.URL) -> Path | None:
    """The SQLite file, past any symbolic links. None for PostgreSQL or memory."""
    if is_shared(url) or not url.database or url.database == ":memory:":
        return None
    return Path(os.path.realpath(url.database))


def name_of(url: sa.URL) -> str:
    """The database as it may be printed: with no password."""
    if is_shared(url):
        return str(url.set(drivername="postgresql", query={}))
    return url.database or "memory"
