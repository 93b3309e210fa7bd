"""Who may meet whom: blocks, bans and bots, as every feature needs to know them."""

from __future__ import annotations

from collections.abc import Iterable

import sqlalchemy as sa

from .refusals import RefusalError
from .schema import accounts, matches
from .schema.moderation import bans, blocks, bots
from .timekeeping import DAY_MS, wall_time

_NEW_GUEST_DAYS = 7


def ban_is_in_force(wall: int | sa.BindParameter[int] | None = None) -> sa.ColumnElement[bool]:
    """Return the condition that a row of `bans` has not run out by `wall`, or else by now."""
    return bans.c.until.is_(None) | (bans.c.until > (wall_time() if wall is None else wall))


# Every pairing asks these, so they are built once.
_PAIR = (sa.bindparam("one", type_=sa.String), sa.bindparam("other", type_=sa.String))
_CANNOT_MEET = sa.select(
    sa.exists().where(blocks.c.account.in_(_PAIR), blocks.c.blocked.in_(_PAIR))
    | sa.exists().where(bans.c.account.in_(_PAIR), ban_is_in_force(sa.bindparam("wall")))
)
_KEPT_APART = sa.union(
    sa.select(blocks.c.blocked).filter_by(account=sa.bindparam("account")),
    sa.select(blocks.c.account).filter_by(blocked=sa.bindparam("account")),
)
_BOTS = sa.select(bots.c.account).where(bots.c.account.in_(sa.bindparam("ids")))


def may_meet(db: sa.Connection, one: str, other: str) -> bool:
    """Return whether neither account has blocked the other, and neither is banned."""
    return not db.scalar(_CANNOT_MEET, {"one": one, "other": other, "wall": wall_time()})


def require_may_meet(db: sa.Connection, one: str | None, other: str | None) -> None:
    """Raise RefusalError across a block or a ban. It does not say which, nor who has blocked."""
    if one and other and not may_meet(db, one, other):
        raise RefusalError("cannot_meet", "you and that player cannot play each other")


def require_may_enter(
    db: sa.Connection, account: str, organiser: str | None, *, is_public: bool
) -> None:
    """Raise RefusalError if a tournament's organiser has blocked an account, or it is a bot.

    Those who enter a public tournament have not agreed to meet bots, unless a bot organises it.
    """
    if is_public and bots_among(db, [account]) and not bots_among(db, [organiser]):
        raise RefusalError("forbidden", "a bot can enter a public tournament only if a bot runs it")
    if db.scalar(sa.select(blocks.c.account).filter_by(account=organiser, blocked=account)):
        raise RefusalError("forbidden", "you cannot enter this organiser's tournaments")


def may_talk_at(db: sa.Connection, code: str) -> bool:
    """Return whether the players of a match hear each other's phrases."""
    seats = sa.select(matches.c.first, matches.c.second).filter_by(code=code)
    first, second = db.execute(seats).one()
    return not (first and second) or may_meet(db, first, second)


def blocked_by(db: sa.Connection, account: str) -> set[str]:
    """Return the accounts that this one has blocked.

    A list leaves out only these. If it left out his blockers too, he could tell who they are.
    """
    return set(db.scalars(sa.select(blocks.c.blocked).filter_by(account=account)))


def kept_apart_from(db: sa.Connection, account: str) -> set[str]:
    """Return the accounts that this one has blocked, and those that have blocked it."""
    return set(db.scalars(_KEPT_APART, {"account": account}))


def bots_among(db: sa.Connection, ids: Iterable[str | None]) -> set[str]:
    """Return the accounts that have declared themselves bots."""
    known = [account for account in ids if account]
    return set(db.scalars(_BOTS, {"ids": known}))


def banned_among(db: sa.Connection, ids: Iterable[str | None]) -> set[str]:
    """Return the accounts that are banned now."""
    known = [account for account in ids if account]
    query = sa.select(bans.c.account).where(bans.c.account.in_(known), ban_is_in_force())
    return set(db.scalars(query))


def may_be_ranked(account: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    """Return the condition that an account belongs on a leaderboard: no bot, and not banned."""
    is_bot = sa.exists().where(bots.c.account == account)
    has_ban = sa.exists().where(bans.c.account == account, ban_is_in_force())
    return ~is_bot & ~has_ban


def require_may_list(db: sa.Connection, account: str, wall: int) -> None:
    """Raise RefusalError if an account is too new a guest to list a public tournament."""
    row = db.execute(accounts.select().filter_by(id=account)).one()
    if row.password is None and wall - row.created < _NEW_GUEST_DAYS * DAY_MS:
        needs = f"a password, or a guest account that is {_NEW_GUEST_DAYS} days old"
        raise RefusalError("new_guest", f"a public tournament needs {needs}")
