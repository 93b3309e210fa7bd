"""The tables of accounts, matches, nodes, tournaments and purchases."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("login_name", String, unique=True),  # set along with a password
    Column("password", String),
    Column("created", BigInteger, nullable=False),
)
# The keys by which the look-alikes of a claimed name are found.
name_shapes = Table(
    "name_shapes",
    metadata,
    Column("account", String, primary_key=True),
    Column("shape", String, primary_key=True, index=True),
)
# One row for each signed-in device.
logins = Table(
    "logins",
    metadata,
    Column("id", String, primary_key=True),  # the SHA-256 of its token
    Column("account", String, nullable=False, index=True),
    Column("created", BigInteger, nullable=False),
)
# The gzipped `tavla-profile` that an account keeps for its devices.
profiles = Table(
    "profiles",
    metadata,
    Column("account", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("contents", LargeBinary, nullable=False),
)
ratings = Table(
    "ratings",
    metadata,
    Column("account", String, primary_key=True),
    Column("variant", String, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("experience", Integer, nullable=False),
    Index("leaders", "variant", "rating"),
)
# What each rated match did to each of its players.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("account", String, primary_key=True),
    Column("variant", String, primary_key=True),
    Column("match", String, primary_key=True),
    Column("opponent", String),
    Column("is_opponent_new", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("gain", Double, nullable=False),
    Column("experience", Integer, nullable=False),
)
# A match's row is an index to its log, which is the truth.
matches = Table(
    "matches",
    metadata,
    Column("code", String, primary_key=True),
    Column("terms", JSON, nullable=False),
    Column("players", JSON, nullable=False),
    Column("first", String),  # the account of side 0
    Column("second", String),  # of side 1; while the table is open, the only one who may join
    Column("status", String, nullable=False, index=True),
    Column("seq", Integer, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    Column("tournament", String),
    Column("created", BigInteger, nullable=False),
    Column("changed", BigInteger, nullable=False, index=True),
    Column("deadline", BigInteger),
    Column("patience", BigInteger),  # how long an absence may last, if that can end it
    Column("has_play", Boolean, nullable=False),
    Column("first_away", BigInteger),  # since when side 0 has had no socket
    Column("second_away", BigInteger),
    Column("result", JSON),
    Column("rematch", String),
    Column("guests", JSON),  # for each of the players, whether the name is not his own
    Column("commitment", String, index=True),  # of its dice, by which a device knows the match
    Column("has_winner", Boolean),  # by walkover too
    Column("own_games", JSON),  # each side's variant and options, if they asked by different names
    Index("listed_matches", "is_listed", "status", "created"),
    Column("challenged", String),  # the name of the player whom a challenge is kept for
    Column("bots", JSON),  # for each of the players, or the one challenged, whether he is a program
    Index("first_history", "first", "has_winner", "created", "code"),
    Index("second_history", "second", "has_winner", "created", "code"),
    Index("first_seats", "first", "status"),
    Index("second_seats", "second", "status"),
)
# The matches' logs, one entry as JSON in each row.
entries = Table(
    "entries",
    metadata,
    Column("match", String, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)
# The secrets of running matches stand apart, so that a backup can leave them out.
seals = Table(
    "seals",
    metadata,
    Column("match", String, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
)
# One row: the latest beat of any node, and all the downtime before it.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("wall", BigInteger, nullable=False),
    Column("downtime", BigInteger, nullable=False),
)
# When each node last vouched for its sockets.
nodes = Table(
    "nodes",
    metadata,
    Column("id", String, primary_key=True),
    Column("seen", BigInteger, nullable=False),
)
# The players' open sockets.
visits = Table(
    "visits",
    metadata,
    Column("id", String, primary_key=True),
    Column("match", String, nullable=False, index=True),
    Column("side", Integer, nullable=False),
    Column("node", String, nullable=False),
)
# The accounts that have a live connection, and the node that serves each.
attendance = Table(
    "attendance",
    metadata,
    Column("account", String, primary_key=True),
    Column("node", String, primary_key=True, index=True),
)
tournaments = Table(
    "tournaments",
    metadata,
    Column("code", String, primary_key=True),
    Column("organiser", String, index=True),
    Column("is_listed", Boolean, nullable=False, index=True),
    Column("created", BigInteger, nullable=False),
    Column("due", BigInteger, index=True),  # when housekeeping should next look at it
    Column("terms", JSON, nullable=False),
    Column("document", Text, nullable=False),
)
# An index from each account to the tournaments whose documents list it.
entrants = Table(
    "entrants",
    metadata,
    Column("account", String, primary_key=True),
    Column("tournament", String, primary_key=True),
)
purchases = Table(
    "purchases",
    metadata,
    Column("id", String, primary_key=True),  # the provider's, for the checkout
    Column("account", String, index=True),
    Column("goods", JSON, nullable=False),
    Column("payment", String),
    Column("paid", BigInteger),
    Column("asked", BigInteger),  # when the provider was last asked whether it is paid
    Column("closed", BigInteger),  # when the provider said that it never will be
)
refunds = Table(
    "refunds",
    metadata,
    Column("payment", String, primary_key=True),
    Column("noted", BigInteger),  # empty in rows of revision 2, which may stand for a lost dispute
)
disputes = Table(
    "disputes",
    metadata,
    Column("payment", String, primary_key=True),
    Column("id", String, primary_key=True),  # the provider's
    Column("was_lost", Boolean, nullable=False),
    Column("is_won", Boolean, nullable=False),
)
