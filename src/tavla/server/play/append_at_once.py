"""Appending to many logs with a fixed number of statements, which take their rows as JSON.

On PostgreSQL it is one statement, which needs no transaction around it. That is one round trip in
place of five, and no row stays locked while a node is slow or hangs.

On SQLite, a thread must win Python's lock back after each statement. With one for each row, a busy
node would make a batch slow, and so the next batch larger and slower still.
"""

from __future__ import annotations

import json
from collections.abc import Sequence

import sqlalchemy as sa

from . import match_log
from .referee import Draft

# Like every other writer, it takes the entries' keys first and then the rows in order of code.
_POSTGRES_APPEND = """
WITH stored AS (
    INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, %(entries)s::json)
    RETURNING match
), locked AS (
    SELECT code FROM matches WHERE code = ANY (ARRAY(SELECT match FROM stored))
    ORDER BY code COLLATE "C" FOR UPDATE
)
UPDATE matches SET ({columns}) = (
    SELECT {columns} FROM jsonb_populate_record(NULL::matches, %(matches)s::jsonb -> matches.code)
) WHERE code = ANY (ARRAY(SELECT code FROM locked))
"""

_SQLITE_INSERT = """
INSERT INTO entries (match, seq, body)
SELECT json_extract(value, '$.match'), json_extract(value, '$.seq'), json_extract(value, '$.body')
FROM json_each(?)
"""
_SQLITE_UPDATE = "UPDATE matches SET {settings} FROM json_each(?) WHERE code = key"
# SQLite rewrites the four indexes of the status whenever it is set, even to the same value.
_SQLITE_UPDATE_STATUS = """
UPDATE matches SET status = json_extract(value, '$.status')
FROM json_each(?) WHERE code = key AND status != json_extract(value, '$.status')
"""


def append(db: sa.Connection, drafts: Sequence[tuple[str, Draft]], now: int) -> None:
    """Do what `match_log.append` does."""
    entry_rows, match_rows = match_log.rows_of(drafts, now)
    columns = [name for name in match_rows[0] if name != "match"]
    entries = json.dumps(entry_rows)
    matches = json.dumps({row["match"]: row for row in match_rows})
    if db.dialect.name == "postgresql":
        statement = _POSTGRES_APPEND.format(columns=", ".join(columns))
        db.exec_driver_sql(statement, {"entries": entries, "matches": matches})
        return
    settings = [f"{name} = json_extract(value, '$.{name}')" for name in columns if name != "status"]
    db.exec_driver_sql(_SQLITE_INSERT, (entries,))
    db.exec_driver_sql(_SQLITE_UPDATE.format(settings=", ".join(settings)), (matches,))
    db.exec_driver_sql(_SQLITE_UPDATE_STATUS, (matches,))
