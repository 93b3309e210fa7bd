"""The routes for challenges and rematches, and for declining or withdrawing a table."""

from __future__ import annotations

from fastapi import APIRouter

from tavla.protocol.features import require_can_follow
from tavla.server.core.dependencies import LoginDep, NodeDep, UnderstoodDep
from tavla.server.core.shapes import Code
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log
from tavla.server.play.match_log import Row
from tavla.server.play.shapes import MatchView, TermsRequest, match_view

from . import offers
from .shapes import Challenges, PlayerId

router = APIRouter(tags=["matches"])


@router.post("/players/{player}/challenge")
async def challenge(
    node: NodeDep,
    login: LoginDep,
    understood: UnderstoodDep,
    player: PlayerId,
    requested: TermsRequest,
) -> MatchView:
    """Open a table that is kept for one player. He accepts by joining it.

    It is safe to repeat. A challenge to him on other terms takes the place of one that waits.
    """
    terms = requested.terms()
    require_can_follow(terms, understood)
    node.limits.spend("challenges", login.person.id)

    def open_it(transaction: Transaction) -> Row:
        code = offers.challenge(transaction, login.person, player, terms)
        return match_log.row_of(transaction.db, code)

    return match_view(await node.write(open_it), login)


@router.get("/account/challenges")
async def own_challenges(node: NodeDep, login: LoginDep) -> Challenges:
    """List the latest challenges by and to the caller that wait, or that came to nothing."""
    rows = await node.read(lambda db: offers.unplayed_challenges(db, login.person.id))
    return Challenges(challenges=[match_view(row, login) for row in rows])


@router.post("/matches/{code}/rematch")
async def rematch(
    node: NodeDep, login: LoginDep, understood: UnderstoodDep, code: Code
) -> MatchView:
    """Offer a rematch of a finished match, or accept the one on offer, and return the new match.

    Only the finished match's players may ask.
    """

    def offer_or_accept(transaction: Transaction) -> Row:
        terms = match_log.row_of(transaction.db, code).terms
        require_can_follow(terms, understood)
        return match_log.row_of(transaction.db, offers.rematch(transaction, code, login.person))

    return match_view(await node.write(offer_or_accept), login)


@router.post("/matches/{code}/decline")
async def decline(node: NodeDep, login: LoginDep, code: Code) -> MatchView:
    """Withdraw the caller's open table, or decline one that is kept for him.

    The match's `closed_as` then says which. It is safe to repeat. Once both players have sat
    down, the request is refused with `already_seated`.
    """

    def close_it(transaction: Transaction) -> Row:
        offers.decline(transaction, code, login.person.id)
        return match_log.row_of(transaction.db, code)

    return match_view(await node.write(close_it), login)
