"""The table by which a node knows that a tournament has changed, without reading its document."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, String, Table

from .base import metadata

tournament_revisions = Table(
    "tournament_revisions",
    metadata,
    Column("tournament", String, primary_key=True),
    Column("number", Integer, nullable=False),
    # Caches go by this, because a number comes again after a transaction is rolled back.
    Column("stamp", String, nullable=False),
    Column("rests_until", BigInteger, nullable=False),  # housekeeping leaves it alone until then
    Column("has_ended", Boolean, nullable=False),
)
