"""The routes for tables for friends, and matches to watch."""

from __future__ import annotations

import sqlalchemy as sa
from fastapi import APIRouter

from tavla.protocol.features import Features, require_can_follow
from tavla.server.core.dependencies import (
    LoginDep,
    NodeDep,
    OptionalLoginDep,
    UnderstoodDep,
    polled,
)
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.shapes import Code
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches
from tavla.server.play.match_log import Row
from tavla.server.play.shapes import MatchView, TermsRequest, match_view

from . import queries

router = APIRouter(tags=["matches"])


@router.post("/matches")
async def open_table(
    node: NodeDep, login: LoginDep, understood: UnderstoodDep, requested: TermsRequest
) -> MatchView:
    """Open a table with the caller as side 0. A friend takes the other seat by its `code`."""
    terms = requested.terms()
    require_can_follow(terms, understood)

    def open_it(transaction: Transaction) -> Row:
        code = matches.open_table(transaction, login.person, terms)
        return match_log.row_of(transaction.db, code)

    return match_view(await node.write(open_it), login)


@router.get("/matches")
@polled
async def matches_to_watch(
    node: NodeDep, login: OptionalLoginDep, reader: ReaderDep
) -> list[MatchView]:
    """List the twenty latest running matches that came from pairing or a public tournament."""
    account = login.person.id if login else None
    rows = await node.read(lambda db: queries.matches_to_watch(db, account))
    return [match_view(row, login) for row in rows if reader.can_name(row.terms["variant"])]


@router.post("/matches/{code}/join")
async def join(node: NodeDep, login: LoginDep, understood: UnderstoodDep, code: Code) -> MatchView:
    """Take a table's second seat, as side 1.

    For a player who already has a seat, nothing changes. If both seats are taken by others, the
    request is refused with `table_full`.
    """

    def take_seat(transaction: Transaction) -> Row:
        _require_can_sit_at(transaction.db, code, understood)
        matches.join(transaction, code, login.person)
        return match_log.row_of(transaction.db, code)

    return match_view(await node.write(take_seat), login)


@router.get("/origin")
async def origin(node: NodeDep) -> str:
    """Return the origin at which other devices reach this server, for use in invitations.

    It is empty if the server does not know it.
    """
    return node.config.public_url.rstrip("/")


def _require_can_sit_at(db: sa.Connection, code: str, understood: Features) -> None:
    terms = match_log.row_of(db, code).terms
    require_can_follow(terms, understood)
