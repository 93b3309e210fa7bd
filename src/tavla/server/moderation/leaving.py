"""Taking an account out of all that it is waiting for or playing in."""

from __future__ import annotations

from tavla.server.core.transaction import Transaction
from tavla.server.play import matches, seek_removal
from tavla.server.tournaments import queries, running


def stop_seeking(transaction: Transaction, account: str) -> None:
    """Withdraw an account's seeks."""
    seek_removal.remove_all(transaction, account)


def leave_everything(transaction: Transaction, account: str) -> None:
    """End an account's seeks, matches and tournaments, at no cost to anybody else.

    Its opponent wins a match that has begun, and one that has not is aborted.
    """
    stop_seeking(transaction, account)
    for row in matches.running_for(transaction.db, account):
        matches.call_off(transaction, row.code, against=account)
    for code in queries.codes_of(transaction.db, account):
        _, tournament = queries.read(transaction.db, code)
        if not tournament.has_ended:
            _leave_tournament(transaction, code, account)


def _leave_tournament(transaction: Transaction, code: str, account: str) -> None:
    with running.directing(transaction, code) as (row, director):
        tournament = director.tournament
        index = tournament.index_of_account(account)
        if row.organiser == account and running.needs_its_organiser(tournament):
            director.cancel()
        elif index is not None and not tournament.has_ended:
            director.withdraw(index, for_good=True)
