"""Telling a guest from the owner of a name."""

from __future__ import annotations

import re
from collections.abc import Mapping

import sqlalchemy as sa

from .schema import accounts

_NUMBER = re.compile(r" \(\d+\)$")  # how a tournament tells equal names apart
_CLAIMED = sa.select(accounts.c.id, accounts.c.name).where(
    accounts.c.id.in_(sa.bindparam("ids")), accounts.c.password.is_not(None)
)


def guests_among(db: sa.Connection, names: Mapping[str, str]) -> set[str]:
    """Return the accounts that have not claimed the name that `names` shows them under."""
    claimed = db.execute(_CLAIMED, {"ids": list(names)})
    owners = {row.id for row in claimed if is_shown_as(row.name, names[row.id])}
    return set(names) - owners


def is_shown_as(claimed: str, shown: str) -> bool:
    """Return whether `shown` is the claimed name in any case, or that name numbered: "Ali (2)"."""
    unnumbered = _NUMBER.sub("", shown)
    return claimed.casefold() in (shown.casefold(), unnumbered.casefold())
