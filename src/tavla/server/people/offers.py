"""Tables that are kept for one player: challenges and rematches, and saying no to them."""

from __future__ import annotations

import json
from operator import attrgetter

import sqlalchemy as sa

from tavla.protocol.messages import Terms
from tavla.rules import Side
from tavla.server.core import conduct, schema
from tavla.server.core.identity import Person
from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches, rematches
from tavla.server.play.match_log import Row

from . import approaches, friends, players

MOST_FROM_STRANGERS = 10  # challenges that wait for one player's answer
_MOST_LISTED = 20


def may_challenge(db: sa.Connection, account: str | None, other: str) -> bool:
    """Return whether `other` takes challenges from an account, as far as the account may know."""
    if account and (account == other or not players.seem_open_to(db, account, [other])):
        return False
    is_friend = account is not None and _are_friends(db, account, other)
    return is_friend or not friends.takes_only_friends(db, other)


def challenge(transaction: Transaction, host: Person, other: str, terms: Terms) -> str:
    """Open a table that is kept for `other`, and return its code. Raise RefusalError if he may not.

    A challenge that still waits is the answer if its terms are the same, and is else withdrawn.
    """
    db = transaction.db
    challenged = players.player_of(db, other)
    approaches.require_may_approach(db, host.id, other)
    if not may_challenge(db, host.id, other):
        raise RefusalError("not_accepting", "that player takes challenges only from friends")
    waiting = {row.first: row for row in _kept_for(db, other) if row.challenged}
    if earlier := waiting.pop(host.id, None):
        if earlier.terms == json.loads(json.dumps(terms)):  # a stored clock is a list
            return str(earlier.code)
        decline(transaction, earlier.code, host.id)

    are_friends = _are_friends(db, host.id, other)
    approaches.require_may_offer(transaction, host.id, other, are_friends=are_friends)
    strangers = [each for each in waiting if not _are_friends(db, other, each)]
    if not are_friends and len(strangers) >= MOST_FROM_STRANGERS:
        detail = f"that player has {MOST_FROM_STRANGERS} challenges from strangers to answer"
        raise RefusalError("not_accepting", detail)

    code = matches.open_table(transaction, host, terms)
    bots = [bool(conduct.bots_among(db, [host.id])), challenged.is_bot]
    match_log.update_row(db, code, second=other, challenged=challenged.name, bots=bots)
    matches.touch_tables(transaction, code)
    approaches.note(transaction, host.id, other, "challenge", code)
    return code


def rematch(transaction: Transaction, code: str, person: Person) -> str:
    """Offer or accept a rematch within the limits on offers, and return its code."""
    db = transaction.db
    played = match_log.row_of(db, code)
    was_never_accepted = played.challenged and len(played.players) == 1
    if was_never_accepted and rematches.can_rematch(played, person.id):
        # Asking again is one more challenge, and has the same limits.
        return challenge(transaction, person, played.second, played.terms)
    rematch_code = rematches.rematch(transaction, code, person)
    opponent = played.second if person.id == played.first else played.first
    approaches.require_may_approach(db, person.id, opponent)
    if rematch_code != played.rematch:
        are_friends = _are_friends(db, person.id, opponent)
        approaches.require_may_offer(transaction, person.id, opponent, are_friends=are_friends)
        approaches.note(transaction, person.id, opponent, "rematch", rematch_code)
    return rematch_code


def decline(transaction: Transaction, code: str, account: str) -> None:
    """Close an open table, as its host or as the player whom it is kept for."""
    row = match_log.row_of(transaction.db, code)
    seats = (row.first, row.second)
    if account not in seats:
        raise RefusalError("forbidden", "only its host or the player it is kept for may close it")
    if len(row.players) == len(seats):
        raise RefusalError("already_seated", "both players have sat down at that table")
    if row.status != "open":
        return
    draft = matches.draft_of(transaction, code)
    draft.concede(Side(seats.index(account)), "aborted")
    matches.save(transaction, code, draft)
    if account == row.second:  # the log does not tell this from his never having answered
        result = match_log.row_of(transaction.db, code).result | {"is_declined": True}
        transaction.db.execute(schema.matches.update().filter_by(code=code), {"result": result})


def unplayed_challenges(db: sa.Connection, account: str) -> list[Row]:
    """Return the latest challenges by or to an account that wait, or that came to nothing."""
    made = schema.people.approaches
    tables = schema.matches.select().join(made, made.c.id == schema.matches.c.code)
    latest = tables.where(made.c.kind == "challenge").order_by(made.c.at.desc()).limit(_MOST_LISTED)
    rows = [
        *db.execute(latest.where(made.c.account == account)),
        *db.execute(latest.where(made.c.other == account)),
        *(row for row in matches.running_for(db, account) if row.challenged),
    ]
    unplayed = {row.code: row for row in rows if len(row.players) == 1}
    return sorted(unplayed.values(), key=attrgetter("created"), reverse=True)


def _kept_for(db: sa.Connection, account: str) -> list[Row]:
    return list(db.execute(schema.matches.select().filter_by(second=account, status="open")))


def _are_friends(db: sa.Connection, account: str, other: str) -> bool:
    return friends.relation_of(db, account, other) == "friends"
