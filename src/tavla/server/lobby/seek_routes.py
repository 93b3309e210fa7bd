"""The routes for finding a stranger to play: seeks, and the first release's pairing."""

from __future__ import annotations

from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Request

from tavla.protocol.features import require_can_follow
from tavla.rules import Settings
from tavla.server.core.dependencies import (
    LoginDep,
    NodeDep,
    OptionalLoginDep,
    UnderstoodDep,
    polled,
)
from tavla.server.core.node import Node
from tavla.server.core.refusals import RefusalError
from tavla.server.core.shapes import Code
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log
from tavla.server.play.match_log import Row
from tavla.server.play.pools import rules_key
from tavla.server.play.shapes import MatchView, match_view

from . import seek as stored
from . import seek_views, seeking
from .seek import Seek
from .seek_shapes import Acceptance, OwnSeek, SeekRequest, SeekView
from .shapes import Found, Seeking
from .upkeep import SeekUpkeep

router = APIRouter(tags=["seeks"])

_MOST_LISTED = 100


async def _upkeep(request: Request) -> SeekUpkeep:
    upkeep: SeekUpkeep = request.app.state.seek_upkeep
    return upkeep


_UpkeepDep = Annotated[SeekUpkeep, Depends(_upkeep)]


@router.post("/seeks")
async def post_seek(
    node: NodeDep,
    upkeep: _UpkeepDep,
    login: LoginDep,
    understood: UnderstoodDep,
    requested: SeekRequest,
) -> OwnSeek:
    """Offer a match to any stranger. `match` is a code if one was waiting. It is safe to repeat.

    A live seek replaces the caller's last. It lasts while he has a live connection, or asks for
    it every two seconds.
    """
    require_can_follow(requested.terms(), understood)
    account = login.person.id
    seek = await node.read(lambda db: seeking.already_posted(db, account, requested))
    seek = seek or await _post(node, account, requested)
    upkeep.note_poll(seek)
    return seek_views.own_view(seek)


@router.get("/seeks")
async def open_seeks(
    node: NodeDep, login: OptionalLoginDep, variant: str | None = None
) -> list[SeekView]:
    """List the hundred oldest seeks that the caller could accept, or those with a game's rules."""
    account = login.person.id if login else None
    game = rules_key(Settings(variant)) if variant else None

    def read(db: sa.Connection) -> list[SeekView]:
        return seek_views.views_of(db, seek_views.open_to(db, account, game, _MOST_LISTED))

    return await node.read(read)


@router.get("/seeks/{code}")
async def own_seek(node: NodeDep, upkeep: _UpkeepDep, login: LoginDep, code: Code) -> OwnSeek:
    """Show one of the caller's seeks. Asking keeps it open, as a live connection would."""
    seek = await node.read(lambda db: seeking.own_seek(db, login.person.id, code))
    upkeep.note_poll(seek)
    return seek_views.own_view(seek)


@router.delete("/seeks/{code}")
async def cancel_seek(node: NodeDep, login: LoginDep, code: Code) -> Found:
    """End one of the caller's seeks. `match` is a code if it was paired first."""
    node.limits.spend("changes to seeks", login.person.id)
    cancel = partial(seeking.cancel, account=login.person.id, seek_id=code)
    return Found(match=await node.write(cancel))


@router.post("/seeks/{code}/accept")
async def accept_seek(
    node: NodeDep,
    login: LoginDep,
    understood: UnderstoodDep,
    code: Code,
    wish: Acceptance,
) -> MatchView:
    """Begin a match with a seek's owner. It is safe to repeat.

    A seek that has ended, or that somebody else took first, is refused with `seek_gone`.
    """
    account = login.person.id
    node.limits.spend("changes to seeks", account)

    def accept(transaction: Transaction) -> Row | None:
        match = seeking.accept(transaction, account, code, wish, understood)
        return match_log.row_of(transaction.db, match) if match else None

    row = await node.write(accept)
    if row is None:
        raise RefusalError("seek_gone", "that seek is no longer open")
    return match_view(row, login)


@router.put("/pairing")
@polled
async def seek(
    node: NodeDep,
    upkeep: _UpkeepDep,
    login: LoginDep,
    understood: UnderstoodDep,
    requested: Seeking,
) -> Found:
    """Look for an opponent for a rated match. `match` is null until one is found.

    Ask again every two seconds to stay in the queue. This is a seek with the normal clock.
    """
    wanted = SeekRequest(variant=requested.variant, lengths=[requested.length])
    require_can_follow(wanted.terms(), understood)
    account = login.person.id

    def read_earlier(db: sa.Connection) -> Seek | None:
        calling = (own for own in stored.owned_by(db, account) if seeking.is_calling(db, own))
        return seeking.already_posted(db, account, wanted) or next(calling, None)

    own = await node.read(read_earlier) or await _post(node, account, wanted)
    upkeep.note_poll(own)
    return Found(match=own.match)


@router.delete("/pairing", status_code=204)
async def stop_seeking(node: NodeDep, login: LoginDep) -> None:
    """End the caller's live seek."""
    account = login.person.id
    owned = await node.read(lambda db: stored.owned_by(db, account))
    if any(not own.is_daily for own in owned):
        await node.write(partial(seeking.leave_queue, account=account))


async def _post(node: Node, account: str, requested: SeekRequest) -> Seek:
    node.limits.spend("changes to seeks", account)
    return await node.write(partial(seeking.post, account=account, requested=requested))
