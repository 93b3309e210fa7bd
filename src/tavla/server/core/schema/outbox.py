"""What writes have to announce, until Redis has carried it or all have had time to read it."""

from sqlalchemy import JSON, BigInteger, Column, String, Table

from .base import metadata

outbox = Table(
    "outbox",
    metadata,
    Column("id", String, primary_key=True),
    Column("due", BigInteger, nullable=False),  # the date from which nodes read it
    Column("notes", JSON, nullable=False),
)
