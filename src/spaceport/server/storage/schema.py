"""The database as it is now. Any change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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
