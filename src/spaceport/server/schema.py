"""The database as it is now. Any change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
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
    Column("hosted", Boolean, nullable=False),
    Column("invite", String(64)),
    Column("busy", Boolean, nullable=False, index=True),
    Column("updated", BigInteger, nullable=False),
    Column("waited", BigInteger, nullable=False),
    Column("summary", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("seat", Integer, nullable=False),
)
