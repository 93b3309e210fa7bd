"""The routes for tables for friends, pairing, matches to watch, and leaderboards."""

from __future__ import annotations

from functools import partial

import sqlalchemy as sa
from fastapi import APIRouter

from tavla.protocol.features import Features, require_can_follow, require_can_play
from tavla.protocol.lengths import require_lengths
from tavla.rules import Settings
from tavla.server.core.dependencies import LoginDep, NodeDep, OptionalLoginDep, UnderstoodDep
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.shapes import Code
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches, ratings
from tavla.server.play.match_log import Row
from tavla.server.play.pools import pool_of
from tavla.server.play.shapes import MatchView, TermsRequest, match_view

from . import pairing, queries
from .shapes import Found, Leader, OwnRating, Seeking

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
async def matches_to_watch(
    node: NodeDep, login: OptionalLoginDep, reader: ReaderDep
) -> list[MatchView]:
    """List the twenty latest running matches that came from pairing or a public tournament."""
    rows = await node.read(queries.matches_to_watch)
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


@router.post("/matches/{code}/rematch")
async def rematch(
    node: NodeDep, login: LoginDep, understood: UnderstoodDep, code: Code
) -> MatchView:
    """Offer a rematch of a finished match, or accept the one on offer, and return the new match.

    Only the finished match's players may ask.
    """

    def offer_or_accept(transaction: Transaction) -> Row:
        _require_can_sit_at(transaction.db, code, understood)
        rematch_code = matches.rematch(transaction, code, login.person)
        return match_log.row_of(transaction.db, rematch_code)

    return match_view(await node.write(offer_or_accept), login)


@router.get("/origin")
async def origin(node: NodeDep) -> str:
    """Return the origin at which other devices reach this server, for use in invitations.

    It is empty if the server does not know it.
    """
    return node.config.public_url.rstrip("/")


@router.put("/pairing")
async def seek(
    node: NodeDep, login: LoginDep, understood: UnderstoodDep, requested: Seeking
) -> Found:
    """Look for an opponent for a rated match. `match` is null until one is found.

    Ask again every two seconds to stay in the queue.
    """
    settings = Settings(requested.variant, requested.length)
    require_lengths(settings, [requested.length])
    require_can_play(settings, understood)
    seeking = partial(
        pairing.seek, person=login.person, variant=requested.variant, length=requested.length
    )
    return Found(match=await node.write(seeking))


@router.delete("/pairing", status_code=204)
async def stop_seeking(node: NodeDep, login: LoginDep) -> None:
    """Take the caller out of the queue for pairing."""
    await node.write(lambda transaction: pairing.leave_queue(transaction.db, login.person.id))


@router.get("/leaders/{variant}")
async def leaders(node: NodeDep, variant: str) -> list[Leader]:
    """List the fifty highest established ratings in a variant."""
    pool = _checked_pool_of(variant)
    rows = await node.read(lambda db: ratings.leaders(db, pool))
    return [Leader.model_validate(dict(row)) for row in rows]


@router.get("/account/ratings/{variant}")
async def own_rating(node: NodeDep, login: LoginDep, variant: str) -> OwnRating:
    """Return the caller's rating in a variant, and what it still needs to be listed."""
    pool = _checked_pool_of(variant)
    account = login.person.id

    def read_rating(db: sa.Connection) -> OwnRating:
        standing = ratings.standing(db, account, pool)
        needed = ratings.progress(db, account, pool)
        return OwnRating(
            id=account,
            rating=standing.rating,
            experience=standing.experience,
            experience_needed=needed.experience,
            opponents_needed=needed.opponents,
        )

    return await node.read(read_rating)


def _checked_pool_of(variant: str) -> str:
    Settings(variant)  # raises SettingsError if there is no such game
    return pool_of(variant)


def _require_can_sit_at(db: sa.Connection, code: str, understood: Features) -> None:
    terms = match_log.row_of(db, code).terms
    require_can_follow(terms, understood)
