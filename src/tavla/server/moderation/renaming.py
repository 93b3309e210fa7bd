"""Giving an account another name wherever the server shows it."""

from __future__ import annotations

import json

import sqlalchemy as sa

from tavla.server.accounts import naming
from tavla.server.core.friends_feed import touch_friends_of
from tavla.server.core.identity import Login, Person
from tavla.server.core.schema import accounts, entries, matches
from tavla.server.core.transaction import Transaction
from tavla.server.play.match_log import Row
from tavla.server.play.matches import guests_of, played_by, side_of, touch_tables
from tavla.server.play.player_names import LAST_ENTRY_WITH_NAMES
from tavla.server.tournaments import queries as tournaments
from tavla.server.tournaments import running


def rename_everywhere(transaction: Transaction, renamed: Person) -> None:
    """Rename an account, its seats and its entries. Raise RefusalError if the name is taken."""
    db = transaction.db
    is_guest = db.scalar(sa.select(accounts.c.password).filter_by(id=renamed.id)) is None
    if not is_guest:
        _move_claim(db, renamed)
    db.execute(accounts.update().filter_by(id=renamed.id).values(name=renamed.name))
    for row in db.execute(matches.select().where(played_by(renamed.id))).all():
        _rename_seat(db, row, renamed, is_guest=is_guest)
        if row.status != "over":
            touch_tables(transaction, row.code)
    for code in tournaments.codes_of(db, renamed.id):
        with running.directing(transaction, code) as (_, director):
            for player in director.tournament.players:
                if player.account == renamed.id:
                    player.name = renamed.name
    challenges = matches.update().filter_by(second=renamed.id)
    db.execute(challenges.where(matches.c.challenged.is_not(None)).values(challenged=renamed.name))
    touch_friends_of(transaction, [renamed.id])
    tournaments.touch_organised_by(transaction, renamed.id)
    transaction.touch("lobby")


def _move_claim(db: sa.Connection, renamed: Person) -> None:
    account, name = renamed
    as_a_new_claim = Login("", renamed, has_password=False)
    naming.require_free(db, as_a_new_claim, name)
    naming.store_claim(db, account, name)


def _rename_seat(db: sa.Connection, row: Row, renamed: Person, *, is_guest: bool) -> None:
    side = side_of(row, renamed.id)
    if side is None:
        return
    players = list(row.players)
    players[side] = renamed.name
    guests = guests_of(row)
    guests[side] = is_guest
    db.execute(matches.update().filter_by(code=row.code).values(players=players, guests=guests))
    with_names = entries.select().filter_by(match=row.code)
    for entry in db.execute(with_names.where(entries.c.seq <= LAST_ENTRY_WITH_NAMES)).all():
        body = json.loads(entry.body)
        if side < len(body.get("players", ())):
            body["players"][side] = renamed.name
            body["renamed"] = sorted({*body.get("renamed", ()), int(side)})
            update = entries.update().filter_by(match=row.code, seq=entry.seq)
            db.execute(update.values(body=json.dumps(body)))
