"""Keep with each match which of its players are bots."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    """Add the column, and fill it in for the matches of those who have declared themselves."""
    op.add_column("matches", sa.Column("bots", sa.JSON))
    db = op.get_bind()
    matches = sa.table(
        "matches",
        sa.column("code"),
        sa.column("first"),
        sa.column("second"),
        sa.column("bots", sa.JSON),
    )
    declared = sa.select(sa.table("bots", sa.column("account")))
    bots = set(db.scalars(declared))
    has_a_bot = matches.c.first.in_(declared) | matches.c.second.in_(declared)
    for row in db.execute(matches.select().where(has_a_bot)).all():
        marks = [row.first in bots, row.second in bots]
        db.execute(matches.update().where(matches.c.code == row.code).values(bots=marks))
