"""Changing how stored matches show a player, after he claims his name or deletes his account."""

from __future__ import annotations

import json

import sqlalchemy as sa

from tavla.protocol.messages import DELETED
from tavla.rules import Side
from tavla.server.core.guests import is_shown_as
from tavla.server.core.identity import Person
from tavla.server.core.schema import entries, matches

from .matches import SEATS, guests_of, played_by, side_of

# Entry 1 names the host. Entry 2 names both players, or a slightly later one in a daily match.
LAST_ENTRY_WITH_NAMES = 10


def unmark_guest(db: sa.Connection, person: Person) -> None:
    """Take the guest's mark off the seats where somebody played under the name he now claims."""
    for row in db.execute(matches.select().where(played_by(person.id))).all():
        side = side_of(row, person.id)
        guests = guests_of(row)
        if side is not None and guests[side] and is_shown_as(person.name, row.players[side]):
            guests[side] = False
            db.execute(matches.update().filter_by(code=row.code).values(guests=guests))


def erase(db: sa.Connection, account: str) -> None:
    """Take an account's id and name out of every match that it played, and out of their logs."""
    challenges = matches.update().where(matches.c.challenged.is_not(None))
    db.execute(challenges.filter_by(second=account).values(challenged=DELETED))
    for side in Side:
        _erase_from_side(db, account, side)


def _erase_from_side(db: sa.Connection, account: str, side: Side) -> None:
    seat = SEATS[side]
    played = db.execute(sa.select(matches.c.code, matches.c.players).where(seat == account))
    new_players = {
        row.code: [DELETED if index == side else name for index, name in enumerate(row.players)]
        for row in played
    }
    if not new_players:
        return
    _rename_in_logs(db, sa.select(matches.c.code).where(seat == account), new_players)
    new_rows = [
        {"of": code, "players": players, seat.name: None} for code, players in new_players.items()
    ]
    db.execute(matches.update().where(matches.c.code == sa.bindparam("of")), new_rows)


def _rename_in_logs(
    db: sa.Connection, codes: sa.Select[str], new_players: dict[str, list[str]]
) -> None:
    first_entries = entries.select().where(
        entries.c.match.in_(codes), entries.c.seq <= LAST_ENTRY_WITH_NAMES
    )
    new_entries = []
    for entry in db.execute(first_entries):
        players = new_players[entry.match]
        body = json.loads(entry.body)
        if "players" in body:
            body["players"] = players[: len(body["players"])]
            new_entries.append({"of": entry.match, "number": entry.seq, "body": json.dumps(body)})
    update = entries.update().where(
        entries.c.match == sa.bindparam("of"), entries.c.seq == sa.bindparam("number")
    )
    db.execute(update, new_entries)
