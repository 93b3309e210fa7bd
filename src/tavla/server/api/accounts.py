"""Guests, passwords and logins; and an account's profile, export and deletion."""

from __future__ import annotations

import asyncio
import base64
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, TypeVar

import sqlalchemy as sa
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from tavla.server import accounts, logs, matches, purchases, schema, tournaments
from tavla.server.accounts import Login
from tavla.server.node import Node
from tavla.server.refusals import RefusalError
from tavla.server.work import Work

from .callers import Here, Someone
from .shapes import Asked, MatchView, Name, match_view

T = TypeVar("T")

router = APIRouter(tags=["accounts"])

_HASHING = ThreadPoolExecutor(1, "argon2")  # each hash takes 64 MB
_Password = Annotated[str, Field(max_length=200)]


class Newcomer(Asked):
    """A guest's name need not be unique."""

    name: Name


class Credentials(Newcomer):
    """A name that an account has claimed, and its password."""

    password: _Password


class Claim(Newcomer):
    """A name to log in under and a new password. Changing one needs the old."""

    password: Annotated[str, Field(min_length=8, max_length=200)]
    old_password: _Password = ""


class Token(BaseModel):
    """Send it as `Authorization: Bearer TOKEN`."""

    token: str


class Rating(BaseModel):
    """In one variant."""

    variant: str
    rating: float
    experience: int


class Device(BaseModel):
    """One login."""

    id: str
    created: int
    is_this: bool


class AccountView(BaseModel):
    """`matches` are those that have not ended, and `profile` is the kept profile's revision."""

    id: str
    name: str
    has_password: bool
    ratings: list[Rating]
    logins: list[Device]
    matches: list[MatchView]
    profile: int


class Revision(BaseModel):
    """Of the kept profile."""

    revision: int


@router.post("/accounts")
async def become_a_guest(node: Here, request: Request, guest: Newcomer) -> Token:
    """A name is all that playing needs."""
    name = accounts.checked_name(guest.name)
    node.limits.spend_from("new accounts", request.client)
    return Token(token=await node.write(lambda work: accounts.create(work, name)))


@router.post("/logins")
async def log_in(node: Here, request: Request, given: Credentials) -> Token:
    """Sign another device in."""
    account = await _check(node, request, accounts.checked_name(given.name), given.password)
    return Token(token=await node.write(lambda work: accounts.log_in(work, account)))


@router.delete("/logins/{name}", status_code=204)
async def log_out(node: Here, login: Someone, name: str) -> None:
    """Revoke a login by its id, and close its sockets."""
    which = schema.logins.c.id == name.replace("\0", "")
    await node.write(lambda work: accounts.revoke(work, login.person.id, which))


@router.get("/account")
async def get_account(node: Here, login: Someone) -> AccountView:
    """The caller's."""
    return await node.read(lambda db: _view(db, login))


@router.put("/account/password", status_code=204)
async def set_password(node: Here, request: Request, login: Someone, claim: Claim) -> None:
    """Add or change the password. Every other device is signed out."""
    name = accounts.checked_name(claim.name)
    if login.has_password:
        await _check(node, request, login.person.name, claim.old_password)
    node.limits.spend_from("passwords", request.client)
    digest = await _slowly(lambda: accounts.hashed(claim.password))
    await node.write(lambda work: accounts.set_password(work, login, name, digest))


@router.get("/account/profile")
async def get_profile(node: Here, login: Someone) -> Response:
    """The bytes last saved, with their revision in `X-Revision`."""
    revision, contents = await node.read(lambda db: accounts.profile_of(db, login.person.id))
    return Response(contents, headers={"X-Revision": str(revision)}, media_type="application/gzip")


@router.put("/account/profile")
async def keep_profile(
    node: Here, request: Request, login: Someone, revision: Annotated[int, Query(ge=0)]
) -> Revision:
    """Save a gzipped `tavla-profile` over the one with this revision."""
    if not login.has_password:
        raise RefusalError("forbidden", "only an account with a password keeps a profile")
    node.limits.spend("saved profiles", login.person.id)
    account, contents = login.person.id, await request.body()
    if not contents.startswith(b"\x1f\x8b"):
        raise RefusalError("bad_request", "a profile is sent gzipped")
    kept = await node.write(lambda work: accounts.keep_profile(work, account, revision, contents))
    return Revision(revision=kept)


@router.get("/account/export")
async def export_account(node: Here, login: Someone) -> StreamingResponse:
    """All that the server holds about the caller, as `tavla-account` JSON."""
    account = login.person.id
    node.limits.spend("exports", account)

    def gather(db: sa.Connection) -> tuple[dict[str, object], list[logs.Row]]:
        head = {
            "format": "tavla-account",
            "version": 1,
            "account": _view(db, login),
            "tournaments": tournaments.codes_of(db, account),
            "purchases": purchases.grants_of(db, account),
            "profile": base64.b64encode(accounts.profile_of(db, account)[1]).decode(),
        }
        return head, list(db.execute(schema.matches.select().where(matches.played_by(account))))

    def write(db: sa.Connection, row: logs.Row) -> bytes:
        return to_json({"match": match_view(row, login), "log": logs.entries_of(db, row.code)})

    async def parts() -> AsyncIterator[bytes]:  # thousands of logs would not fit in memory at once
        yield to_json(head).removesuffix(b"}") + b',"matches":['
        for number, row in enumerate(played):
            yield b"," * bool(number) + await node.read(partial(write, row=row))
        yield b"]}"

    head, played = await node.read(gather)
    return StreamingResponse(parts(), media_type="application/json")


@router.delete("/account", status_code=204)
async def delete_account(node: Here, login: Someone) -> None:
    """Delete the account. Its matches stay, for its opponents' sake, without its name."""

    def delete(work: Work) -> None:
        account = login.person.id
        matches.forget(work, account)
        tournaments.forget(work, account)
        accounts.revoke(work, account, sa.true())
        work.db.execute(schema.purchases.update().filter_by(account=account).values(account=None))
        for table in (schema.profiles, schema.ratings, schema.seekers, schema.entrants):
            work.db.execute(table.delete().filter_by(account=account))
        work.db.execute(schema.accounts.delete().filter_by(id=account))

    await node.write(delete)


async def _check(node: Node, request: Request, name: str, password: str) -> str:
    node.limits.spend_from("passwords", request.client)
    node.limits.spend("passwords for one name", accounts.key_of(name))
    account, stored = await node.read(lambda db: accounts.credentials(db, name))
    await _slowly(lambda: accounts.require_password(stored, password))
    return account


async def _slowly(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_HASHING, work)


def _view(db: sa.Connection, login: Login) -> AccountView:
    account = login.person.id
    rated = db.execute(schema.ratings.select().filter_by(account=account)).mappings().all()
    devices = db.execute(schema.logins.select().filter_by(account=account)).all()
    return AccountView(
        id=account,
        name=login.person.name,
        has_password=login.has_password,
        ratings=[Rating.model_validate(dict(row)) for row in rated],
        logins=[
            Device(id=row.id, created=row.created, is_this=row.id == login.id) for row in devices
        ],
        matches=[match_view(row, login) for row in matches.running_for(db, account)],
        profile=accounts.revision_of(db, account),
    )
