"""The routes that move an account's large data: its profile, and its export."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack
from typing import IO, Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from tavla.server.core.database import Database
from tavla.server.core.dependencies import AnyLoginDep, LoginDep, NodeDep
from tavla.server.core.refusals import RefusalError
from tavla.server.core.shapes import answers_with_file, takes_file
from tavla.server.core.transaction import Transaction

from . import export, profiles, queries
from .shapes import Revision
from .transfers import Download, Transfers, pieces_of

router = APIRouter(tags=["accounts"])

_GZIP_MAGIC = b"\x1f\x8b"


async def _transfers(request: Request) -> Transfers:
    transfers: Transfers = request.app.state.transfers
    return transfers


_TransfersDep = Annotated[Transfers, Depends(_transfers)]


@router.get("/account/profile", **answers_with_file("application/gzip"))
async def get_profile(
    node: NodeDep, transfers: _TransfersDep, request: Request, login: AnyLoginDep
) -> Response:
    """Download the gzipped profile that the caller last saved.

    The header `X-Revision` gives its revision. If he has saved none, that is 0 and the body is
    empty.
    """
    account = login.person.id
    address = node.limits.limited_address(request.client)
    with ExitStack() as held:
        file = held.enter_context(transfers.begin(address, account))
        revision = await _copy_profile(node.database, transfers, account, file)
        headers = {"X-Revision": str(revision), "Content-Length": str(file.tell())}
        return Download(pieces_of(file), held, "application/gzip", headers)


@router.put("/account/profile", **takes_file("application/gzip"))
async def keep_profile(
    node: NodeDep,
    transfers: _TransfersDep,
    request: Request,
    login: LoginDep,
    revision: Annotated[int, Query(ge=0)],
) -> Revision:
    """Save the body, a gzipped `tavla-profile`, and return its new revision.

    `revision` is that of the profile to replace, or 0 for the first. If another device has saved
    since, the request is refused with `conflict`. Only an account with a password keeps a profile.
    """
    if not login.has_password:
        raise RefusalError("forbidden", "only an account with a password keeps a profile")
    account = login.person.id
    node.limits.spend("saved profiles", account)
    address = node.limits.limited_address(request.client)
    size = int(request.headers.get("content-length", 0))

    def require_acceptable(db: sa.Connection) -> None:
        profiles.require_revision(db, account, revision)
        profiles.require_room(db, account, size, node.quota)

    def store(transaction: Transaction) -> int:
        queries.require_login(transaction.db, login.id)  # an upload can outlast its login
        return profiles.copy_in(transaction.db, account, revision, file)

    with transfers.begin(address, account) as file:
        await _receive_gzip(request, file)
        async with transfers.copy_lock:
            await node.read(require_acceptable)
            return Revision(revision=await node.write(store))


@router.get("/account/export", **answers_with_file("application/json"))
async def export_account(
    node: NodeDep, transfers: _TransfersDep, request: Request, login: AnyLoginDep
) -> StreamingResponse:
    """Download all that the server holds about the caller, as `tavla-account` JSON."""
    account = login.person.id
    address = node.limits.limited_address(request.client)
    with ExitStack() as held:
        profile = held.enter_context(transfers.begin(address, account))
        node.limits.spend("exports", account)
        await _copy_profile(node.database, transfers, account, profile)
        outline = await node.read(lambda db: export.outline_of(db, login))
        pieces = export.json_pieces(node.database, login, outline, profile)
        return Download(pieces, held, "application/json")


async def _receive_gzip(request: Request, file: IO[bytes]) -> None:
    async for piece in request.stream():
        await asyncio.to_thread(file.write, piece)
    file.seek(0)
    if file.read(len(_GZIP_MAGIC)) != _GZIP_MAGIC:
        raise RefusalError("bad_request", "a profile is sent gzipped")


async def _copy_profile(
    database: Database, transfers: Transfers, account: str, file: IO[bytes]
) -> int:
    async with transfers.copy_lock:
        return await database.read(lambda db: profiles.copy_out(db, account, file))
