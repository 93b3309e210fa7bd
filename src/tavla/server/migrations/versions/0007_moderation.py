"""Add reports, blocks, bans, bots, the operator's log and the reviews of rated matches."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    """Create the tables."""
    op.create_table(
        "blocks",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("blocked", sa.String, primary_key=True, index=True),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "bots",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "operators",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "bans",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("until", sa.BigInteger),
    )
    op.create_table(
        "reports",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("reporter", sa.String, index=True),
        sa.Column("accused", sa.String, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("match", sa.String),
        sa.Column("tournament", sa.String),
        sa.Column("is_about_tournament", sa.Boolean, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("closed", sa.BigInteger, index=True),
        sa.Column("outcome", sa.String),
    )
    op.create_table(
        "notices",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("account", sa.String, nullable=False, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "operator_actions",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("operator", sa.String, nullable=False),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("account", sa.String, index=True),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
    )
    op.create_table(
        "name_words",
        sa.Column("word", sa.String, primary_key=True),
        sa.Column("kind", sa.String),
    )
    op.create_table(
        "review_queue",
        sa.Column("match", sa.String, primary_key=True),
        sa.Column("created", sa.BigInteger, nullable=False, index=True),
        sa.Column("taken_until", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_table(
        "reviewed_play",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("match", sa.String, primary_key=True),
        sa.Column("variant", sa.String, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False, index=True),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Column("squares", sa.Double, nullable=False),
    )
