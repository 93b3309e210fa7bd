"""Voiding a running match whose seed a player can show, because it ended before a restore."""

from __future__ import annotations

import hmac

from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction

from . import match_log, matches


def void_for_known_seed(transaction: Transaction, code: str, account: str, seed: bytes) -> None:
    """End a match with no result, or raise RefusalError. One that is over stays as it is."""
    db = transaction.db
    row = match_log.row_of(db, code)
    if matches.side_of(row, account) is None:
        raise RefusalError("forbidden", "only a match's players can show its seed")
    if row.status == "over":
        return
    seal = match_log.seal_of(db, code)
    if seal is None or not hmac.compare_digest(seal.seed, seed):
        raise RefusalError("bad_seed", "that is not the house's seed for this match")
    matches.call_off(transaction, code)
    result = match_log.row_of(db, code).result
    match_log.update_row(db, code, result=result | {"was_seed_known": True})
