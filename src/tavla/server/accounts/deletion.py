"""Deleting an account from every feature."""

from __future__ import annotations

from collections.abc import Callable

from tavla.server.core import conduct_data, schema
from tavla.server.core.transaction import Transaction
from tavla.server.people import approaches, friends
from tavla.server.play import matches, player_names, seek_removal
from tavla.server.tournaments import running as tournaments

from . import queries

# What each feature does first, while the account still exists.
_STEPS: tuple[Callable[[Transaction, str], object], ...] = (
    seek_removal.remove_all,
    tournaments.forget,
    friends.forget,
    approaches.forget,
    conduct_data.forget,
    queries.revoke_all,
)
# The tables whose rows go with their `account`.
_DELETED_WITH_ACCOUNT = (
    schema.profiles,
    schema.ratings,
    schema.rating_changes,
    schema.name_shapes,
    schema.entrants,
    schema.people.friends_only,
    schema.people.recovery_codes,
    schema.daily.daily_seats,
    schema.daily.push_subscriptions,
)


def delete(transaction: Transaction, account: str) -> None:
    """Resign an account's running matches, withdraw it from tournaments, and delete it.

    Its matches, its purchases and its opponents' rating changes stay, but no longer name it.
    """
    db = transaction.db
    for row in matches.running_for(db, account):
        matches.call_off(transaction, row.code, against=account, is_own_wish=True)
    player_names.erase(db, account)
    for step in _STEPS:
        step(transaction, account)
    db.execute(schema.purchases.update().filter_by(account=account).values(account=None))
    db.execute(schema.rating_changes.update().filter_by(opponent=account).values(opponent=None))
    for table in _DELETED_WITH_ACCOUNT:
        db.execute(table.delete().filter_by(account=account))
    db.execute(schema.accounts.delete().filter_by(id=account))
