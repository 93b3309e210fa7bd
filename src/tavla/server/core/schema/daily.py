"""The tables of daily games and their notifications."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, String, Table

from .base import matches, metadata

# Housekeeping looks for overdue matches each second, and must not read those that merely wait.
Index("match_deadlines", matches.c.deadline)
Index("match_absences", matches.c.patience, matches.c.first_away)

# What a player's list shows of a daily match, so that making the list folds no log.
daily_seats = Table(
    "daily_seats",
    metadata,
    Column("match", String, primary_key=True),
    Column("side", Integer, primary_key=True, autoincrement=False),
    Column("account", String),
    Column("task", String),  # what the match waits for him to do, if anything
    Column("score", Integer, nullable=False),
    Column("deadline", BigInteger),
    Column("ended", BigInteger),  # the date
    Index("daily_endings", "account", "ended"),
)
# The notifications to come. Each is dropped when it is due, whether or not anybody wants it.
alerts = Table(
    "alerts",
    metadata,
    Column("match", String, primary_key=True),
    Column("side", Integer, primary_key=True, autoincrement=False),
    Column("kind", String, primary_key=True),
    Column("due", BigInteger, nullable=False, index=True),
    Column("was_postponed", Boolean, nullable=False),
)
# The devices that have asked for notifications.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("login", String, primary_key=True),
    Column("account", String, nullable=False, index=True),
    Column("endpoint", String, nullable=False, unique=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("language", String, nullable=False),
    Column("renewed", BigInteger, nullable=False),
)
# One row: the VAPID key pair with which every node signs its notifications, in base64url.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", String, nullable=False),
    Column("public", String, nullable=False),
)
# The running matches that a restore has brought back, and where each one's log then ended.
restored_matches = Table(
    "restored_matches",
    metadata,
    Column("match", String, primary_key=True),
    Column("seq", Integer, nullable=False),
)
