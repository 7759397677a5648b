"""What is kept of a player's progress alone, beyond their results."""

import sqlalchemy as sa
from alembic import op

revision = "r0004_alone"
down_revision = "r0003_club"


def upgrade() -> None:
    op.create_table(
        "purchases",
        sa.Column("player_id", sa.String(16), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("item", sa.String(64), primary_key=True),
        sa.Column("price", sa.Integer, nullable=False),
    )
    op.create_table(
        "first_attempts",
        sa.Column("player_id", sa.String(16), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True, index=True),
        sa.Column("table_id", sa.String(32), nullable=False),
    )
