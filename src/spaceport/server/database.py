"""Opening the database and bringing its schema up to date."""

from pathlib import Path
from typing import Any, Final

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from spaceport.server import schema

MIGRATIONS: Final = Path(__file__).parent / "migrations"


def default_path() -> Path:
    return platformdirs.user_data_path("spaceport", appauthor=False) / "tables.db"


def open_database(where: str | None) -> sa.Engine:
    """Opens a file or a `sqlite:///` URL for writing. Raises ValueError with the cause."""
    url = _url(str(default_path()) if where is None else where)
    try:
        if url.database:
            Path(url.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(
            f"Cannot make the data folder {error.filename}: {error.strerror}. "
            "Choose another place with --database."
        ) from error
    engine = _engine(url)
    try:
        with engine.begin() as connection:
            _migrate(connection)
            connection.execute(schema.tables.delete().where(sa.false()))  # Is it writable?
    except (DBAPIError, ValueError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise ValueError(
            f"Cannot use the database {url.database}: {cause}. Choose another with --database."
        ) from error
    return engine


def _url(where: str) -> sa.URL:
    if not where:
        raise ValueError("--database needs a file or a sqlite:/// URL.")
    if "://" not in where:
        return sa.URL.create("sqlite", database=str(Path(where).expanduser()))
    try:
        url = sa.make_url(where)
    except (ArgumentError, ValueError):
        raise ValueError("The database URL cannot be read. Write it as sqlite:///FILE.") from None
    if url.drivername not in {"sqlite", "sqlite+pysqlite"} or url.host or url.username or url.port:
        raise ValueError(f"Cannot use the database {url}. Give a file, or sqlite:///FILE.")
    return url


def _engine(url: sa.URL) -> sa.Engine:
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
        raise ValueError("it was written by a newer Spaceport, or by another program")

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
