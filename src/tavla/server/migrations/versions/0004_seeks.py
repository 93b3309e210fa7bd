"""Replace the queue for pairing with seeks. Whoever was in it is queued again by his next poll."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, String

revision = "4"
down_revision = "3"


def upgrade() -> None:
    """Create the seeks, and let a match keep the names by which its players know its game."""
    op.drop_table("seekers")
    op.create_table(
        "seeks",
        Column("id", String, primary_key=True),
        Column("account", String, nullable=False, index=True),
        Column("terms", JSON, nullable=False),
        Column("lengths", BigInteger, nullable=False),
        Column("queue", String, nullable=False),
        Column("game", String, nullable=False),
        Column("rating", Double, nullable=False),
        Column("is_daily", Boolean, nullable=False),
        Column("is_bot", Boolean, nullable=False),
        Column("accepts_bots", Boolean, nullable=False),
        Column("status", String, nullable=False),
        Column("match", String),
        Column("created", BigInteger, nullable=False),
        Column("since", BigInteger, nullable=False),
        Column("kept_until", BigInteger, nullable=False),
        Column("due", BigInteger, index=True),
        Column("ends", BigInteger, index=True),
    )
    op.create_index("seek_queues", "seeks", ["status", "queue", "rating"])
    op.add_column("matches", Column("own_games", JSON))
    op.create_index("listed_matches", "matches", ["is_listed", "status", "created"])
