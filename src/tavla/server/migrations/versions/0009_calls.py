"""Give each tournament a revision."""

import json

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    """Create the table, with a row for each tournament that there is."""
    revisions = op.create_table(
        "tournament_revisions",
        sa.Column("tournament", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("stamp", sa.String, nullable=False),
        sa.Column("rests_until", sa.BigInteger, nullable=False),
        sa.Column("has_ended", sa.Boolean, nullable=False),
    )
    stored = op.get_bind().execute(sa.text("SELECT code, document FROM tournaments"))
    rows = [
        {
            "tournament": code,
            "number": 1,
            "stamp": "migrated",
            "rests_until": 0,
            "has_ended": json.loads(document)["status"] in ("finished", "cancelled"),
        }
        for code, document in stored
    ]
    if rows:
        op.bulk_insert(revisions, rows)
