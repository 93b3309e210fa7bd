"""The routes for reading matches: their state, logs and records, and a player's history."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Path, Query, Response

from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.server.core.dependencies import LoginDep, NodeDep, OptionalLoginDep, polled
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.refusals import RefusalError
from tavla.server.core.shapes import Code, answers_with_file

from . import history, match_log
from .renamed_players import without_new_names
from .shapes import HistoryPage, MatchView, match_view

router = APIRouter(tags=["matches"])

_HISTORY_PAGE = 50
_LARGEST_HISTORY_PAGE = 100


@router.get("/account/matches")
async def own_history(
    node: NodeDep,
    login: LoginDep,
    before: Annotated[str | None, Query(pattern="^[0-9A-Z]{1,16}$")] = None,
    limit: Annotated[int, Query(ge=1, le=_LARGEST_HISTORY_PAGE)] = _HISTORY_PAGE,
) -> HistoryPage:
    """List the caller's finished matches that have a winner, the latest first.

    To get the following page, pass the answer's `next` as `before`.
    """

    def read_page(db: sa.Connection) -> HistoryPage:
        # One row more than the page holds shows whether another page follows.
        rows = history.page_of(db, login.person.id, before, limit + 1)
        views = [match_view(row, login) for row in rows[:limit]]
        return HistoryPage(matches=views, next=views[-1].code if len(rows) > limit else None)

    return await node.read(read_page)


@router.get("/commitments/{commitment}")
async def find_match(
    node: NodeDep,
    login: OptionalLoginDep,
    commitment: Annotated[str, Path(pattern="^[0-9a-f]{64}$")],
) -> MatchView | None:
    """Find the finished match whose dice had this commitment.

    The answer is null if no such match was played to a result on this server.
    """

    def find(db: sa.Connection) -> MatchView | None:
        row = history.with_commitment(db, commitment)
        return match_view(row, login) if row else None

    return await node.read(find)


@router.get("/matches/{code}")
@polled
async def get_match(
    node: NodeDep, login: OptionalLoginDep, reader: ReaderDep, code: Code
) -> MatchView:
    """Return a match's terms, players, status and result. Anybody who knows its code may ask."""

    def read_match(db: sa.Connection) -> MatchView:
        row = match_log.row_of(db, code)
        reader.require_can_show(row.terms)
        return match_view(row, login)

    return await node.read(read_match)


@router.get("/matches/{code}/log")
async def get_log(node: NodeDep, code: Code) -> list[dict[str, Any]]:
    """Return every entry of a match's log so far, in order."""

    def read_log(db: sa.Connection) -> list[dict[str, Any]]:
        match_log.row_of(db, code)
        return [dict(entry) for entry in match_log.entries_of(db, code)]

    return await node.read(read_log)


@router.get("/matches/{code}/record", **answers_with_file("application/json"))
async def get_record(node: NodeDep, reader: ReaderDep, code: Code) -> Response:
    """Download a finished match as a `tavla-match` file.

    A match that has no winner, or was a walkover, is refused with `no_record`.
    """

    def record_json(db: sa.Connection) -> str:
        row = match_log.row_of(db, code)
        reader.require_can_show(row.terms)
        if not row.result or row.result["winner"] is None:
            raise RefusalError("no_record", "only a match that has a winner has a record")
        started = datetime.fromtimestamp(row.created // 1000, UTC).isoformat()
        entries = without_new_names(match_log.entries_of(db, code))
        return WitnessedMatch.from_entries(entries).record(started).to_json()

    return Response(await node.read(record_json), media_type="application/json")
