"""Add daily games and their notifications."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    """Create the tables, and the indexes by which overdue matches are found."""
    op.create_index("match_deadlines", "matches", ["deadline"])
    op.create_index("match_absences", "matches", ["patience", "first_away"])
    op.create_table(
        "daily_seats",
        sa.Column("match", sa.String, primary_key=True),
        sa.Column("side", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("account", sa.String),
        sa.Column("task", sa.String),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("ended", sa.BigInteger),
    )
    op.create_index("daily_endings", "daily_seats", ["account", "ended"])
    op.create_table(
        "alerts",
        sa.Column("match", sa.String, primary_key=True),
        sa.Column("side", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("due", sa.BigInteger, nullable=False, index=True),
        sa.Column("was_postponed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("login", sa.String, primary_key=True),
        sa.Column("account", sa.String, nullable=False, index=True),
        sa.Column("endpoint", sa.String, nullable=False, unique=True),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("renewed", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private", sa.String, nullable=False),
        sa.Column("public", sa.String, nullable=False),
    )
    op.create_table(
        "restored_matches",
        sa.Column("match", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
    )
