"""Appending to logs on PostgreSQL in one statement, which needs no transaction around it.

That is one round trip in place of five, and no row stays locked while a node is slow or hangs.
"""

from __future__ import annotations

import json
from collections.abc import Sequence

import sqlalchemy as sa

from . import match_log
from .referee import Draft

# Like every other writer, it takes the entries' keys first and then the rows in order of code.
_APPEND = """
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


def append(db: sa.Connection, drafts: Sequence[tuple[str, Draft]], now: int) -> None:
    """Do what `match_log.append` does."""
    entry_rows, match_rows = match_log.rows_of(drafts, now)
    columns = ", ".join(name for name in match_rows[0] if name != "match")
    by_code = {row["match"]: row for row in match_rows}
    values = {"entries": json.dumps(entry_rows), "matches": json.dumps(by_code)}
    db.exec_driver_sql(_APPEND.format(columns=columns), values)
