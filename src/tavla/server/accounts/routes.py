"""The routes for guests, passwords and logins, and for deleting an account."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from tavla.server.core import names
from tavla.server.core.dependencies import AnyLoginDep, LoginDep, NodeDep
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.node import Node
from tavla.server.core.rate_limits import network_of

from . import deletion, passwords, queries
from .password_attempts import PasswordAttempts
from .shapes import AccountView, Claim, Credentials, Newcomer, Token

router = APIRouter(tags=["accounts"])


async def _password_attempts(request: Request) -> PasswordAttempts:
    attempts: PasswordAttempts = request.app.state.password_attempts
    return attempts


_AttemptsDep = Annotated[PasswordAttempts, Depends(_password_attempts)]


@router.post("/accounts")
async def become_a_guest(node: NodeDep, request: Request, guest: Newcomer) -> Token:
    """Create an account without a password, and return its token.

    The name need not be unique. A blank or reserved one is refused with `bad_name`.
    """
    name = names.checked_name(guest.name)
    node.limits.spend_from("new accounts", request.client)
    token = await node.write(lambda transaction: queries.create(transaction, name))
    return Token(token=token)


@router.post("/logins")
async def log_in(
    node: NodeDep, attempts: _AttemptsDep, request: Request, credentials: Credentials
) -> Token:
    """Sign in with a claimed name and its password, and return a token for this device.

    A wrong password and an unknown name are both refused with `wrong_password`.
    """
    name = names.sign_in_name(credentials.name)
    node.limits.spend_from("passwords", request.client)
    address = node.limits.limited_address(request.client)
    async with attempts.attempt(names.key_of(name), network_of(request.client)):
        account = await _authenticate(node, name, credentials.password, address)
    token = await node.write(lambda transaction: queries.log_in(transaction, account))
    return Token(token=token)


@router.delete("/logins/{name}", status_code=204)
async def log_out(node: NodeDep, login: LoginDep, name: str) -> None:
    """Sign one of the caller's devices out, and close its sockets.

    `name` is the `id` of one of the `logins` that `GET /account` lists.
    """
    await node.write(lambda transaction: queries.revoke(transaction, login.person.id, name))


@router.get("/account")
async def get_account(
    node: NodeDep, attempts: _AttemptsDep, request: Request, login: LoginDep, reader: ReaderDep
) -> AccountView:
    """Return the caller's account, with its ratings, its devices and its running matches."""
    if login.has_password:
        attempts.trust(names.key_of(login.person.name), network_of(request.client))
    account = await node.read(lambda db: queries.account_view(db, login))
    account.ratings = [each for each in account.ratings if reader.can_name(each.variant)]
    account.matches = [each for each in account.matches if reader.can_name(each.terms["variant"])]
    return account


@router.put("/account/password", status_code=204)
async def set_password(
    node: NodeDep, attempts: _AttemptsDep, request: Request, login: LoginDep, claim: Claim
) -> None:
    """Add or change the caller's password, claim a name, and sign every other device out.

    Changing a password needs `old_password`. If another account has claimed the name, or one that
    looks like it, the request is refused with `name_taken`.
    """
    name = names.checked_name(claim.name)
    address = node.limits.limited_address(request.client)
    if login.has_password:
        old_key = names.key_of(login.person.name)
        attempts.trust(old_key, login.id)
        node.limits.spend_from("passwords", request.client)
        async with attempts.attempt(old_key, login.id):
            await _authenticate(node, login.person.name, claim.old_password, address)
    node.limits.spend_from("passwords", request.client)
    new_hash = await passwords.hash_of(claim.password, address)
    await node.write(lambda transaction: queries.set_password(transaction, login, name, new_hash))
    attempts.trust(names.key_of(name), network_of(request.client))


@router.delete("/account", status_code=204)
async def delete_account(node: NodeDep, login: AnyLoginDep) -> None:
    """Delete the caller's account, and resign its running matches.

    Its matches stay for its opponents' sake, without its name.
    """
    await node.write(lambda transaction: deletion.delete(transaction, login.person.id))


async def _authenticate(node: Node, name: str, password: str, address: str | None) -> str:
    """Return the account that a name and password belong to, or raise RefusalError."""
    owner = await node.read(lambda db: queries.owner_of(db, name))
    await passwords.verify(owner.password_hash if owner else None, password, address)
    assert owner  # no password is right for a name that nobody has claimed
    return owner.account
