"""The first schema."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    String,
    Text,
)

revision = "1"
down_revision = None


def upgrade() -> None:
    """Create every table."""
    op.create_table(
        "accounts",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("login_name", String, unique=True),
        Column("password", String),
        Column("created", BigInteger, nullable=False),
    )
    op.create_table(
        "logins",
        Column("id", String, primary_key=True),
        Column("account", String, nullable=False, index=True),
        Column("created", BigInteger, nullable=False),
    )
    op.create_table(
        "profiles",
        Column("account", String, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("contents", LargeBinary, nullable=False),
    )
    op.create_table(
        "ratings",
        Column("account", String, primary_key=True),
        Column("variant", String, primary_key=True),
        Column("rating", Double, nullable=False),
        Column("experience", Integer, nullable=False),
        Index("leaders", "variant", "rating"),
    )
    op.create_table(
        "matches",
        Column("code", String, primary_key=True),
        Column("terms", JSON, nullable=False),
        Column("players", JSON, nullable=False),
        Column("first", String, index=True),
        Column("second", String, index=True),
        Column("status", String, nullable=False, index=True),
        Column("seq", Integer, nullable=False),
        Column("is_listed", Boolean, nullable=False),
        Column("tournament", String),
        Column("created", BigInteger, nullable=False),
        Column("changed", BigInteger, nullable=False, index=True),
        Column("deadline", BigInteger),
        Column("patience", BigInteger),
        Column("has_play", Boolean, nullable=False),
        Column("first_away", BigInteger),
        Column("second_away", BigInteger),
        Column("result", JSON),
        Column("rematch", String),
    )
    op.create_table(
        "entries",
        Column("match", String, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seals",
        Column("match", String, primary_key=True),
        Column("secret", LargeBinary, nullable=False),
    )
    op.create_table(
        "seekers",
        Column("account", String, primary_key=True),
        Column("variant", String, nullable=False),
        Column("length", Integer, nullable=False),
        Column("rating", Double, nullable=False),
        Column("since", BigInteger, nullable=False),
        Column("seen", BigInteger, nullable=False),
        Column("match", String),
    )
    op.create_table(
        "pulse",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("wall", BigInteger, nullable=False),
        Column("downtime", BigInteger, nullable=False),
    )
    op.create_table(
        "nodes",
        Column("id", String, primary_key=True),
        Column("seen", BigInteger, nullable=False),
    )
    op.create_table(
        "visits",
        Column("id", String, primary_key=True),
        Column("match", String, nullable=False, index=True),
        Column("side", Integer, nullable=False),
        Column("node", String, nullable=False),
    )
    op.create_table(
        "tournaments",
        Column("code", String, primary_key=True),
        Column("organiser", String, index=True),
        Column("is_listed", Boolean, nullable=False, index=True),
        Column("created", BigInteger, nullable=False),
        Column("due", BigInteger, index=True),
        Column("terms", JSON, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "entrants",
        Column("account", String, primary_key=True),
        Column("tournament", String, primary_key=True),
    )
    op.create_table(
        "purchases",
        Column("id", String, primary_key=True),
        Column("account", String, index=True),
        Column("goods", JSON, nullable=False),
        Column("payment", String),
        Column("paid", BigInteger),
    )
    op.create_table(
        "refunds",
        Column("payment", String, primary_key=True),
    )
