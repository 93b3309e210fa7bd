"""Writing a `tavla-account` file a piece at a time, since a whole one may not fit in memory."""

from __future__ import annotations

import base64
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import IO, NamedTuple

import sqlalchemy as sa
from pydantic_core import to_json

from tavla.server.core import conduct_data, schema
from tavla.server.core.database import Database
from tavla.server.core.identity import Login
from tavla.server.daily import subscriptions
from tavla.server.lobby.seek import owned_by
from tavla.server.lobby.seek_views import own_view
from tavla.server.people import approaches, friends
from tavla.server.play import match_log, matches
from tavla.server.play.shapes import match_view
from tavla.server.store import purchases
from tavla.server.tournaments import queries as tournaments

from . import queries
from .transfers import pieces_of

# Each feature's part of the file: its key, and what reads it for an account.
_PARTS: dict[str, Callable[[sa.Connection, str], object]] = {
    "tournaments": tournaments.codes_of,
    "purchases": purchases.grants_of,
    "seeks": lambda db, account: [own_view(seek) for seek in owned_by(db, account)],
    "conduct": conduct_data.export_of,
    "notifications": subscriptions.exported,
    "friends": friends.friends_of,
    "approaches": approaches.made_by,
}


class Outline(NamedTuple):
    """The file's small fields, and the codes of the matches that will follow them."""

    fields: dict[str, object]
    match_codes: list[str]


def outline_of(db: sa.Connection, login: Login) -> Outline:
    """Read everything but the profile and the matches themselves."""
    account = login.person.id
    fields = {
        "format": "tavla-account",
        "version": 1,
        "account": queries.account_view(db, login),
        **{key: read(db, account) for key, read in _PARTS.items()},
    }
    played = sa.select(schema.matches.c.code).where(matches.played_by(account))
    return Outline(fields, list(db.scalars(played)))


async def json_pieces(
    database: Database, login: Login, outline: Outline, profile: IO[bytes]
) -> AsyncIterator[bytes]:
    """Yield one JSON object: the outline's fields, `profile` in base64, and then `matches`."""
    yield to_json(outline.fields).removesuffix(b"}") + b',"profile":"'
    async for piece in pieces_of(profile):
        yield base64.b64encode(piece)
    yield b'","matches":['
    separator = b""
    for code in outline.match_codes:
        yield separator + await database.read(partial(_match_json, code=code, login=login))
        separator = b","
    yield b"]}"


def _match_json(db: sa.Connection, code: str, login: Login) -> bytes:
    view = match_view(match_log.row_of(db, code), login)
    return to_json({"match": view, "log": match_log.entries_of(db, code)})
