"""The database as it is now. Any change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("hosted", Boolean, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("wake_at", BigInteger, index=True),
    Column("summary", Text, nullable=False),
    Column("private", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
    Index("ix_tables_hosted", "hosted", "updated"),
)

entries, chat = (
    Table(
        name,
        metadata,
        Column("table_id", ForeignKey("tables.id"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("body", Text, nullable=False),
    )
    for name in ("entries", "chat")
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("ms", BigInteger, nullable=False),
    Column("written_at", BigInteger, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)


def insert_if_new(connection: Connection, table: Table, **row: object) -> None:
    """Of two processes that add a row with the same key, the first wins."""
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    connection.execute(insert(table).on_conflict_do_nothing(), row)
