"""The tables of reports, blocks, bans and bots, and of the operator's work."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, String, Table, Text

from .base import metadata

blocks = Table(
    "blocks",
    metadata,
    Column("account", String, primary_key=True),
    Column("blocked", String, primary_key=True, index=True),
    Column("created", BigInteger, nullable=False),
)
# The accounts that have declared that a program plays for them.
bots = Table(
    "bots",
    metadata,
    Column("account", String, primary_key=True),
    Column("created", BigInteger, nullable=False),
)
operators = Table(
    "operators",
    metadata,
    Column("account", String, primary_key=True),
    Column("created", BigInteger, nullable=False),
)
bans = Table(
    "bans",
    metadata,
    Column("account", String, primary_key=True),
    Column("reason", String, nullable=False),
    Column("note", Text, nullable=False),  # the operator's words to the player
    Column("created", BigInteger, nullable=False),
    Column("until", BigInteger),
)
reports = Table(
    "reports",
    metadata,
    Column("code", String, primary_key=True),
    Column("reporter", String, index=True),
    Column("accused", String, index=True),
    Column("name", String, nullable=False),  # the name or the title, as the reporter saw it
    Column("reason", String, nullable=False),
    Column("note", Text, nullable=False),
    Column("match", String),
    Column("tournament", String),
    Column("is_about_tournament", Boolean, nullable=False),  # and not about a player in it
    Column("created", BigInteger, nullable=False),
    Column("closed", BigInteger, index=True),
    Column("outcome", String),
)
# What the operator has to tell a player, until he has read it.
notices = Table(
    "notices",
    metadata,
    Column("code", String, primary_key=True),
    Column("account", String, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("created", BigInteger, nullable=False),
)
operator_actions = Table(
    "operator_actions",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("operator", String, nullable=False),  # his name then, or the user of the command
    Column("source", String, nullable=False),
    Column("action", String, nullable=False),
    Column("account", String, index=True),  # whom it was done to
    Column("subject", String, nullable=False),
    Column("detail", Text, nullable=False),
)
# The operator's changes to the built-in list of words. An empty kind takes a word off it.
name_words = Table(
    "name_words",
    metadata,
    Column("word", String, primary_key=True),
    Column("kind", String),
)
# The rated matches that wait for their review. A node that takes one sets `taken_until`.
review_queue = Table(
    "review_queue",
    metadata,
    Column("match", String, primary_key=True),
    Column("created", BigInteger, nullable=False, index=True),
    Column("taken_until", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
)
# What one player lost by his decisions in one reviewed match.
reviewed_play = Table(
    "reviewed_play",
    metadata,
    Column("account", String, primary_key=True),
    Column("match", String, primary_key=True),
    Column("variant", String, nullable=False),
    Column("created", BigInteger, nullable=False, index=True),
    Column("decisions", Integer, nullable=False),
    Column("best", Integer, nullable=False),  # how many of them were the engine's own choice
    Column("loss", Double, nullable=False),
    Column("squares", Double, nullable=False),  # the sum of the squared losses
)
