"""The tables of seeks."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, String, Table

from .base import metadata

# Offers to play a stranger. A paired one stays a while, so that its owner can learn the match.
seeks = Table(
    "seeks",
    metadata,
    Column("id", String, primary_key=True),
    Column("account", String, nullable=False, index=True),
    Column("terms", JSON, nullable=False),  # at the longest of its lengths
    Column("lengths", BigInteger, nullable=False),  # bit n is set if it accepts a match to n
    Column("queue", String, nullable=False),  # the same for seeks whose terms agree
    Column("game", String, nullable=False),  # the same for seeks whose rules agree
    Column("rating", Double, nullable=False),
    Column("is_daily", Boolean, nullable=False),
    Column("is_bot", Boolean, nullable=False),
    Column("accepts_bots", Boolean, nullable=False),
    Column("status", String, nullable=False),  # open, away or paired
    Column("match", String),
    Column("created", BigInteger, nullable=False),  # a date; the times below leave out downtime
    Column("since", BigInteger, nullable=False),
    Column("kept_until", BigInteger, nullable=False),  # till then it needs no live connection
    Column("due", BigInteger, index=True),  # when an opponent's rating will be near enough
    Column("ends", BigInteger, index=True),
    Index("seek_queues", "status", "queue", "rating"),
)
