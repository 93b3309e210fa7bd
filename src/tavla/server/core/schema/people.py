"""The tables of friends, challenges, recovery codes and devices."""

from sqlalchemy import BigInteger, Column, Index, String, Table

from .base import metadata

# Each friendship, and each request for one, has a row for both of its players.
friendships = Table(
    "friendships",
    metadata,
    Column("account", String, primary_key=True),
    Column("other", String, primary_key=True),
    Column("relation", String, nullable=False),  # "friends", "asked" or "was_asked"
    Column("since", BigInteger, nullable=False),
)
# The latest times that one player asked something of another, by which pestering is limited.
approaches = Table(
    "approaches",
    metadata,
    Column("id", String, primary_key=True),  # the table's code, if he offered a table
    Column("account", String, nullable=False),
    Column("other", String, nullable=False, index=True),
    Column("kind", String, nullable=False),  # "challenge", "rematch" or "friendship"
    Column("at", BigInteger, nullable=False),
    Index("own_approaches", "account", "other"),
)
# The accounts that take challenges only from their friends.
friends_only = Table(
    "friends_only",
    metadata,
    Column("account", String, primary_key=True),
)
recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("account", String, primary_key=True),
    Column("hash", String, nullable=False),
    Column("created", BigInteger, nullable=False),
)
# What is known of each login that has made a request.
devices = Table(
    "devices",
    metadata,
    Column("login", String, primary_key=True),
    Column("account", String, nullable=False),
    Column("browser", String),
    Column("system", String),
    Column("last_used", BigInteger, nullable=False, index=True),
)
