"""The routes for guests, passwords and logins, and for deleting an account."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from tavla.server.core import conduct_data, device_use, names
from tavla.server.core.dependencies import AnyLoginDep, LoginDep, NodeDep
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.identity import Login
from tavla.server.core.node import Node
from tavla.server.core.rate_limits import network_of
from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction

from . import deletion, naming, passwords, queries, recovery
from .password_attempts import PasswordAttempts
from .shapes import (
    AccountView,
    Claim,
    Confirmation,
    Credentials,
    NameChange,
    Newcomer,
    Recovered,
    Recovery,
    RecoveryCode,
    Token,
)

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
    device_use.note_token(request, token)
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
    device_use.note_token(request, token)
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
    for device in account.logins:
        if device.is_this:  # its name is stored only a moment after its first request
            user_agent = device_use.user_agent_of(request)
            device.browser, device.system = await asyncio.to_thread(device_use.name_of, user_agent)
    account.ratings = [each for each in account.ratings if reader.can_name(each.variant)]
    account.matches = [each for each in account.matches if reader.can_name(each.terms["variant"])]
    return account


@router.put(
    "/account/password",
    response_model=RecoveryCode,
    responses={204: {"description": "No recovery code was asked for"}},
)
async def set_password(
    node: NodeDep, attempts: _AttemptsDep, request: Request, login: LoginDep, claim: Claim
) -> RecoveryCode | Response:
    """Add or change the caller's password, claim a name, and sign every other device out.

    Changing a password needs `old_password`. If another account has claimed the name, or one that
    looks like it, the request is refused with `name_taken`. Any earlier recovery code ends, and
    with `wants_recovery_code` the answer holds the next. While the account has a `name_lock`, any
    other name is refused with `name_locked`.
    """
    name = names.checked_name(claim.name)
    address = node.limits.limited_address(request.client)
    if login.has_password:
        await _confirm(node, attempts, request, login, claim.old_password)
    node.limits.spend_from("passwords", request.client)
    new_hash = await passwords.hash_of(claim.password, address)
    code = await recovery.draw(address) if claim.wants_recovery_code else None

    def store(transaction: Transaction) -> None:
        queries.require_login(transaction.db, login.id)  # the owner may have recovered it meanwhile
        queries.set_password(transaction, login, name, new_hash)
        if claim.password != claim.old_password:
            conduct_data.forget_password_reset(transaction, login.person.id)
        if code:
            recovery.keep(transaction, login.person.id, code.hash)

    await node.write(store)
    attempts.trust(names.key_of(name), network_of(request.client))
    return RecoveryCode(recovery_code=code.text) if code else Response(status_code=204)


@router.put("/account/name", status_code=204)
async def change_name(
    node: NodeDep, attempts: _AttemptsDep, request: Request, login: LoginDep, change: NameChange
) -> None:
    """Change the caller's name. His password, his recovery code and his devices stay as they are.

    It needs his password. A name is refused as by `PUT /account/password`.
    """
    if not login.has_password:
        raise RefusalError("forbidden", "a guest chooses his name when he adds a password")
    name = names.checked_name(change.name)
    await _confirm(node, attempts, request, login, change.password)

    def store(transaction: Transaction) -> None:
        queries.require_login(transaction.db, login.id)
        naming.claim(transaction, login, name)

    await node.write(store)
    attempts.trust(names.key_of(name), network_of(request.client))


@router.post("/account/recovery-code")
async def make_recovery_code(
    node: NodeDep, attempts: _AttemptsDep, request: Request, login: LoginDep, given: Confirmation
) -> RecoveryCode:
    """Give the caller a recovery code, in place of any that he had. It needs his password."""
    if not login.has_password:
        raise RefusalError("forbidden", "only an account with a password has a recovery code")
    await _confirm(node, attempts, request, login, given.password)
    code = await recovery.draw(node.limits.limited_address(request.client))

    def store(transaction: Transaction) -> None:
        queries.require_login(transaction.db, login.id)
        recovery.keep(transaction, login.person.id, code.hash)

    await node.write(store)
    return RecoveryCode(recovery_code=code.text)


@router.post("/recoveries")
async def recover(
    node: NodeDep, attempts: _AttemptsDep, request: Request, given: Recovery
) -> Recovered:
    """Replace a forgotten password, sign every device out, and sign this one in.

    The code is used up, and the answer holds the next. A wrong code and an unknown name are both
    refused with `bad_recovery_code`. A try counts towards the limits on passwords.
    """
    name = names.sign_in_name(given.name)
    node.limits.spend_from("passwords", request.client)
    address = node.limits.limited_address(request.client)
    owner = await node.read(lambda db: queries.owner_of(db, name))
    account = owner.account if owner else ""
    used_hash = await node.read(lambda db: recovery.hash_for(db, account))
    try:
        async with attempts.attempt(names.key_of(name), network_of(request.client)):
            await passwords.verify(used_hash, recovery.letters_of(given.code), address)
    except RefusalError as error:
        raise (recovery.wrong_code() if error.code == "wrong_password" else error) from None
    password_hash = await passwords.hash_of(given.password, address)
    next_code = await recovery.draw(address)

    def store(transaction: Transaction) -> str:
        if recovery.hash_for(transaction.db, account) != used_hash:  # two requests had one code
            raise recovery.wrong_code()
        queries.replace_password(transaction, account, password_hash)
        conduct_data.forget_password_reset(transaction, account)
        recovery.keep(transaction, account, next_code.hash)
        return queries.log_in(transaction, account)

    return Recovered(token=await node.write(store), recovery_code=next_code.text)


@router.delete("/account", status_code=204)
async def delete_account(node: NodeDep, login: AnyLoginDep) -> None:
    """Delete the caller's account, and resign its running matches.

    Its matches stay for its opponents' sake, without its name.
    """
    await node.write(lambda transaction: deletion.delete(transaction, login.person.id))


async def _confirm(
    node: Node, attempts: PasswordAttempts, request: Request, login: Login, password: str
) -> None:
    """Raise RefusalError unless a signed-in caller has given his own password."""
    key = names.key_of(login.person.name)
    attempts.trust(key, login.id)
    node.limits.spend_from("passwords", request.client)
    address = node.limits.limited_address(request.client)
    async with attempts.attempt(key, login.id):
        await _authenticate(node, login.person.name, password, address)


async def _authenticate(node: Node, name: str, password: str, address: str | None) -> str:
    """Return the account that a name and password belong to, or raise RefusalError."""
    owner = await node.read(lambda db: queries.owner_of(db, name))
    await passwords.verify(owner.password_hash if owner else None, password, address)
    assert owner  # no password is right for a name that nobody has claimed
    return owner.account
