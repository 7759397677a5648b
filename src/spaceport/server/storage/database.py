"""Opening the database, and bringing its schema up to date."""

import re
from pathlib import Path
from typing import Any, Final

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from spaceport.server.storage import schema
from spaceport.server.storage.copies import copy_file, name_beside
from spaceport.server.storage.damage import is_damage
from spaceport.server.storage.files import make_private
from spaceport.server.storage.urls import FORMS, file_of, is_shared, name_of, read_url

MIGRATIONS: Final = Path(__file__).parent / "migrations"
_REVISION: Final = re.compile(r"r\d{4}(_\w+)?")
MIGRATION_LOCK: Final = "SELECT pg_advisory_xact_lock(hashtext('spaceport'), 0)"
OLDEST_POSTGRES: Final = 14
SQLITE_SETTINGS: Final = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "wal_autocheckpoint=10000",  # Moves wait for each: with the usual 1,000, one in a hundred does.
)
# A process that has frozen must not hold the others up.
POSTGRES_SETTINGS: Final = (
    "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '5s'"
)


def open_database(where: str | None) -> sa.Engine:
    """Opens a file or a URL for writing. Raises ValueError with the cause."""
    url = read_url(where)
    engine = _postgres(url) if is_shared(url) else _sqlite(url)
    try:
        with engine.begin() as connection:
            if is_shared(url):
                _check_postgres(connection)
                connection.exec_driver_sql(MIGRATION_LOCK)
            _migrate(connection)
            connection.execute(schema.tables.delete().where(sa.false()))  # Is it writable?
    except (DBAPIError, ValueError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        advice = "Choose another with --database."
        if is_damage(error) and not is_shared(url):
            advice = '"spaceport backup" saves what can still be read.'
        raise ValueError(f"Cannot use the database {name_of(url)}: {cause}. {advice}") from error
    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(url, pool_size=1, hide_parameters=True)
    except ImportError:
        raise ValueError(
            "PostgreSQL needs the extra postgres: pip install 'spaceport-games[postgres]'."
        ) from None
    except ArgumentError:
        raise ValueError(f"The database URL's hosts and ports cannot be read. {FORMS}") from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(POSTGRES_SETTINGS)
        connection.commit()

    return engine


def _check_postgres(connection: sa.Connection) -> None:
    if (connection.dialect.server_version_info or ()) < (OLDEST_POSTGRES,):
        raise ValueError(f"it needs PostgreSQL {OLDEST_POSTGRES} or newer")
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise ValueError(
            f"its encoding is {encoding}, and names and chat need UTF8, "
            "as createdb -E UTF8 -T template0 gives"
        )


def _sqlite(url: sa.URL) -> sa.Engine:
    if file := file_of(url):
        make_private(file)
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
        for pragma in SQLITE_SETTINGS:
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
    if current is not None and (file := file_of(connection.engine.url)):
        # The caller holds the write lock, so the copy has all that the migration will find.
        copy_file(connection.engine.url, name_beside(file, current))

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
