"""Opening the database, bringing its schema up to date, and copying it."""

import re
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, Final

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from spaceport.server.storage import schema

MIGRATIONS: Final = Path(__file__).parent / "migrations"
_REVISION: Final = re.compile(r"r\d{4}(_\w+)?")
FORMS: Final = "Give a file, sqlite:///FILE or postgresql://USER@HOST/DATABASE."
MIGRATION_LOCK: Final = "SELECT pg_advisory_xact_lock(hashtext('spaceport'), 0)"
# Neither a database that has gone silent nor a process that has frozen holds the others up.
POSTGRES_TIMEOUTS: Final = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
POSTGRES_SETTINGS: Final = (
    "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '5s'"
)


def default_path() -> Path:
    return platformdirs.user_data_path("spaceport", appauthor=False) / "tables.db"


def open_database(where: str | None) -> sa.Engine:
    """Opens a file or a URL for writing. Raises ValueError with the cause."""
    url = _url(where)
    engine = _postgres(url) if is_shared(url) else _sqlite(url)
    try:
        with engine.begin() as connection:
            if is_shared(url):
                connection.exec_driver_sql(MIGRATION_LOCK)
            _migrate(connection)
            connection.execute(schema.tables.delete().where(sa.false()))  # Is it writable?
    except (DBAPIError, ValueError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise ValueError(
            f"Cannot use the database {name_of(url)}: {cause}. Choose another with --database."
        ) from error
    return engine


def is_shared(url: sa.URL) -> bool:
    """Whether other processes are expected to serve the same tables."""
    return url.get_backend_name() == "postgresql"


def name_of(url: sa.URL) -> str:
    """The database as it may be printed: with no password."""
    if is_shared(url):
        return str(url.set(drivername="postgresql", query={}))
    return url.database or "memory"


def back_up(where: str | None, target: Path) -> None:
    """Copies a SQLite store as it is at one moment, even while a server writes to it."""
    url = _url(where)
    if is_shared(url):
        raise ValueError("This copies SQLite stores only. Back PostgreSQL up with pg_dump.")
    source = Path(url.database or "").absolute()
    if not source.is_file():
        raise ValueError(f"There is no database at {source}. Name it with --database.")
    if target.exists():
        raise ValueError(f"{target} exists already. Choose a new name.")
    if not target.parent.is_dir():
        raise ValueError(f"There is no folder {target.parent}.")
    # Made beside the target and then renamed, so that half a copy never bears its name.
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy = Path(folder, "copy.db")
        try:
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("SELECT version_num FROM alembic_version").fetchall()
                connection.execute("VACUUM INTO ?", [str(copy.absolute())])
        except sqlite3.Error as error:
            raise ValueError(f"Cannot copy {source}: {error}.") from error
        copy.chmod(0o600)
        copy.rename(target)


def _url(where: str | None) -> sa.URL:
    if where == "":
        raise ValueError(f"--database is empty. {FORMS}")
    if where is None or "://" not in where:
        return sa.URL.create("sqlite", database=str(Path(where or default_path()).expanduser()))
    try:
        url = sa.make_url(where)
    except (ArgumentError, ValueError):
        raise ValueError(f"The database URL cannot be read. {FORMS}") from None
    if url.drivername in {"postgres", "postgresql", "postgresql+psycopg"}:
        return url.set(drivername="postgresql+psycopg", query={**POSTGRES_TIMEOUTS, **url.query})
    if url.drivername not in {"sqlite", "sqlite+pysqlite"} or url.host or url.username or url.port:
        raise ValueError(f"Cannot use the database {url.set(query={})}. {FORMS}")
    return url


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(url, pool_size=1, hide_parameters=True)
    except ImportError:
        raise ValueError(
            "PostgreSQL needs the extra postgres: pip install 'spaceport-games[postgres]'."
        ) from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(POSTGRES_SETTINGS)
        connection.commit()

    return engine


def _sqlite(url: sa.URL) -> sa.Engine:
    try:
        if url.database:
            Path(url.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(
            f"Cannot make the data folder {error.filename}: {error.strerror}. "
            "Choose another place with --database."
        ) from error
    engine = sa.create_engine(
        url,
        poolclass=sa.StaticPool,
        hide_parameters=True,
        connect_args={"check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # The driver's own transactions would leave out the migrations' statements.
        connection.isolation_level = None
        # A damaged text then fails alone, when it is parsed, and no error quotes it.
        connection.text_factory = lambda data: data.decode(errors="surrogateescape")
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: sa.Connection) -> None:
    known = sorted(path.stem for path in MIGRATIONS.glob("versions/r*.py"))
    current = None
    if sa.inspect(connection).has_table("alembic_version"):
        current = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if current == known[-1]:
        return
    if current is not None and current not in known:
        if _REVISION.fullmatch(current) and current > known[-1]:
            raise ValueError(
                f"a newer Spaceport wrote it (revision {current}), so upgrade this one"
            )
        raise ValueError("it belongs to another program")
    if current is not None and (url := connection.engine.url).database and not is_shared(url):
        _copy_aside(Path(url.database), current)

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _copy_aside(file: Path, revision: str) -> None:
    """The caller holds the write lock, so the copy has all that the migration will find."""
    names = (f"{file.name}.{revision}{f'-{n}' if n > 1 else ''}.bak" for n in count(1))
    back_up(str(file), next(copy for copy in map(file.with_name, names) if not copy.exists()))
