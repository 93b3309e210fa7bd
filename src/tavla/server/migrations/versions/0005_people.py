"""Add friends, challenges, recovery codes and the names of devices."""

from alembic import op
from sqlalchemy import BigInteger, Column, Index, String

revision = "5"
down_revision = "4"


def upgrade() -> None:
    """Create the tables, which all begin empty."""
    op.add_column("matches", Column("challenged", String))
    op.create_table(
        "friendships",
        Column("account", String, primary_key=True),
        Column("other", String, primary_key=True),
        Column("relation", String, nullable=False),
        Column("since", BigInteger, nullable=False),
    )
    op.create_table(
        "approaches",
        Column("id", String, primary_key=True),
        Column("account", String, nullable=False),
        Column("other", String, nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("at", BigInteger, nullable=False),
        Index("own_approaches", "account", "other"),
    )
    op.create_table("friends_only", Column("account", String, primary_key=True))
    op.create_table(
        "recovery_codes",
        Column("account", String, primary_key=True),
        Column("hash", String, nullable=False),
        Column("created", BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        Column("login", String, primary_key=True),
        Column("account", String, nullable=False),
        Column("browser", String),
        Column("system", String),
        Column("last_used", BigInteger, nullable=False, index=True),
    )
