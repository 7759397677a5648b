"""The database as it is now. Any change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    select,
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

settings = Table(
    "settings",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text),
    Column("created", BigInteger, nullable=False),
    Column("host", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("signed_out_at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("secret", String(64), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("seen", BigInteger, nullable=False),
)

personal_links = Table(
    "personal_links",
    metadata,
    Column("secret", String(64), primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("by_host", Boolean, nullable=False),
    Column("created", BigInteger, nullable=False),
)

belongings = Table(
    "belongings",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("name", String(64), primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

purchases = Table(
    "purchases",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("item", String(64), primary_key=True),
    Column("price", Integer, nullable=False),
)

# It refers to no table, so that deleting one gives nobody a second attempt.
first_attempts = Table(
    "first_attempts",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    Column("table_id", String(32), nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True, index=True),
    Column("hidden", Boolean, nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id")),
    Column("version", BigInteger, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("seat", Integer),
    Column("due", BigInteger, nullable=False, index=True),
    Column("inviter", Text),
    Column("service", Text),
    Column("device_id", ForeignKey("devices.id")),
    Column("not_before", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("taken", Boolean, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device_id", ForeignKey("devices.id"), primary_key=True),
    Column("service", Text, nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", String(88), nullable=False),
    Column("auth", String(24), nullable=False, index=True),
)

mail_addresses = Table(
    "mail_addresses",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("address", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    Column("secret", String(32), nullable=False, index=True),
)

mail_requests = Table(
    "mail_requests",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("mailbox", String(64), nullable=False),
    Column("at", BigInteger, nullable=False),
)

chat_opt_outs = Table(
    "chat_opt_outs", metadata, Column("player_id", ForeignKey("players.id"), primary_key=True)
)

listings = Table(
    "listings",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("league_id", String(16), index=True),
    Column("maker", String(16)),
)

invitations = Table(
    "invitations",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("sender_id", ForeignKey("players.id"), nullable=False),
    Column("id", String(16), nullable=False),
    Column("declined", Boolean, nullable=False),
)

# These two refer to no table and no player, since others' ratings rest on them.
results = Table(
    "results",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("ended", BigInteger, nullable=False),
    Column("rated_in", Text),
    Column("league_id", String(16), index=True),
    Column("body", Text, nullable=False),
    Index("ix_results_rated_in", "rated_in", "ended"),
)

finishers = Table(
    "finishers",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("table_id", ForeignKey("results.table_id"), primary_key=True),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("starts", Date, nullable=False),
    Column("ends", Date, nullable=False),
    Column("invite", String(64), nullable=False, index=True),
)

league_members = Table(
    "league_members",
    metadata,
    Column("league_id", ForeignKey("leagues.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("number", Integer, nullable=False),
)


def delete_rows(connection: Connection, table: Table, row_id: str) -> None:
    """Deletes the row of that `id`, after all that refer to it, however indirectly."""
    _delete_where(connection, table, table.c.id == row_id)


def _delete_where(connection: Connection, table: Table, which: ColumnElement[bool]) -> None:
    for other in metadata.sorted_tables:
        for key in other.foreign_keys:
            if key.references(table):
                _delete_where(connection, other, key.parent.in_(select(key.column).where(which)))
    connection.execute(table.delete().where(which))


def insert_if_new(connection: Connection, table: Table, **row: object) -> None:
    """Of two processes that add a row with the same key, the first wins."""
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    connection.execute(insert(table).on_conflict_do_nothing(), row)
