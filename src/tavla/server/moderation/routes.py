"""The players' routes: reports, blocks, declaring a bot, and hearing from the operator."""

from __future__ import annotations

from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Query

from tavla.server.core import conduct, identity
from tavla.server.core.dependencies import LoginDep, NodeDep, TokenDep
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.moderation import bans
from tavla.server.core.shapes import Code

from . import blocking, bots, notices, reporting, scenes
from .shapes import (
    AccountId,
    Ban,
    BlockedPlayer,
    LoginState,
    Reportable,
    ReportRequest,
    Scene,
)

router = APIRouter(tags=["conduct"])


@router.get("/reportable")
async def reportable(
    node: NodeDep, login: LoginDep, scene: Annotated[Scene, Query()]
) -> list[Reportable]:
    """List whom the caller can report or block at a `match`, in a `tournament`, or by id."""

    def read(db: sa.Connection) -> list[Reportable]:
        blocked = conduct.blocked_by(db, login.person.id)
        return [
            Reportable(id=person.id, name=person.name, is_blocked=person.id in blocked)
            for person in scenes.people_at(db, scene)
            if person.id != login.person.id
        ]

    return await node.read(read)


@router.post("/reports", status_code=204)
async def report(node: NodeDep, login: LoginDep, request: ReportRequest) -> None:
    """Report a player or a tournament to the operator. The accused is not told."""
    node.limits.spend("reports", login.person.id)
    await node.write(partial(reporting.file, reporter=login.person.id, request=request))


@router.get("/account/blocks")
async def own_blocks(node: NodeDep, login: LoginDep) -> list[BlockedPlayer]:
    """List those whom the caller has blocked."""
    return await node.read(partial(blocking.blocked_by, account=login.person.id))


@router.put("/account/blocks/{player}", status_code=204)
async def block(node: NodeDep, login: LoginDep, player: AccountId) -> None:
    """Block a player. Neither can then join, challenge or be paired with the other."""
    node.limits.spend("blocks", login.person.id)
    await node.write(partial(blocking.block, account=login.person.id, other=player))


@router.delete("/account/blocks/{player}", status_code=204)
async def unblock(node: NodeDep, login: LoginDep, player: AccountId) -> None:
    """Lift the caller's block of a player."""
    await node.write(partial(blocking.unblock, account=login.person.id, other=player))


@router.put("/account/bot", status_code=204)
async def declare_bot(node: NodeDep, login: LoginDep) -> None:
    """Declare that a program plays for this account. That cannot be taken back.

    While the account has a running match, or a place in a tournament, this is refused with
    `still_playing`, because its opponents have not agreed to play a bot.
    """
    await node.write(partial(bots.declare, account=login.person.id))


@router.delete("/account/notices/{code}", status_code=204)
async def dismiss_notice(node: NodeDep, login: LoginDep, code: Code) -> None:
    """Mark one of the caller's notices as read."""
    await node.write(partial(notices.dismiss, account=login.person.id, code=code))


@router.get("/login")
async def login_state(node: NodeDep, token: TokenDep) -> LoginState:
    """Say whether the caller's token is still signed in, and whether its account is banned."""

    def read(db: sa.Connection) -> LoginState:
        try:
            login = identity.login_of(db, token, may_be_banned=True)
        except RefusalError:
            return LoginState(is_signed_in=False, ban=None)
        query = bans.select().filter_by(account=login.person.id).where(conduct.ban_is_in_force())
        row = db.execute(query).mappings().first()
        return LoginState(is_signed_in=True, ban=Ban.model_validate(dict(row)) if row else None)

    return await node.read(read)
