"""Recovery codes, with which the owner of a name replaces a password that he has forgotten."""

from __future__ import annotations

import unicodedata
from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core.codes import new_code
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.people import recovery_codes
from tavla.server.core.transaction import Transaction

from . import passwords

_GROUP_LENGTH = 4


class NewCode(NamedTuple):
    """A code as its owner is shown it, and the hash that is stored in its place."""

    text: str
    hash: str


async def draw(address: str | None) -> NewCode:
    """Return a new code of sixteen characters, which holds 79 random bits."""
    letters = new_code() + new_code()
    starts = range(0, len(letters), _GROUP_LENGTH)
    text = "-".join(letters[start : start + _GROUP_LENGTH] for start in starts)
    return NewCode(text, await passwords.hash_of(letters, address))


def letters_of(typed: str) -> str:
    """Return a typed code without its case, its spaces and its dashes.

    An Arabic or a Persian keyboard has digits of its own, which count as ours.
    """
    characters = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return "".join(str(unicodedata.digit(character, character)) for character in characters)


def hash_for(db: sa.Connection, account: str) -> str | None:
    """Return the hash of an account's code, if it has one."""
    stored: str | None = db.scalar(sa.select(recovery_codes.c.hash).filter_by(account=account))
    return stored


def made_at(db: sa.Connection, account: str) -> int | None:
    """Return when an account's code was made, if it has one."""
    made: int | None = db.scalar(sa.select(recovery_codes.c.created).filter_by(account=account))
    return made


def keep(transaction: Transaction, account: str, code_hash: str) -> None:
    """Give an account a code, in place of any that it had."""
    discard(transaction.db, account)
    row = {"account": account, "hash": code_hash, "created": transaction.wall}
    transaction.db.execute(recovery_codes.insert(), row)


def discard(db: sa.Connection, account: str) -> None:
    """End an account's code. Whoever knew its old password may have made it."""
    db.execute(recovery_codes.delete().filter_by(account=account))


def wrong_code() -> RefusalError:
    """Return the refusal for a code that is wrong or used up, and for an unknown name."""
    return RefusalError("bad_recovery_code", "the name or the recovery code is wrong")
