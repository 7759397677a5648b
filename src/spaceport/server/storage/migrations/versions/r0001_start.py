"""Tables, their entries and their chat."""

import sqlalchemy as sa
from alembic import op

revision = "r0001_start"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("hosted", sa.Boolean, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("wake_at", sa.BigInteger, index=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_index("ix_tables_hosted", "tables", ["hosted", "updated"])
    for name in ("entries", "chat"):
        op.create_table(
            name,
            sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
            sa.Column("seq", sa.Integer, primary_key=True),
            sa.Column("body", sa.Text, nullable=False),
        )
