"""Record who has a live connection, and what writes have yet to announce."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    """Create the tables."""
    op.create_table(
        "attendance",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("node", sa.String, primary_key=True, index=True),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("due", sa.BigInteger, nullable=False),
        sa.Column("notes", sa.JSON, nullable=False),
    )
