"""The routes of tournaments, for players, spectators and organisers."""

from __future__ import annotations

from typing import Literal

import sqlalchemy as sa
from fastapi import APIRouter, Response

from tavla.protocol.features import require_can_play
from tavla.protocol.lengths import require_lengths
from tavla.protocol.log import settings_of
from tavla.server.core import names
from tavla.server.core.dependencies import (
    LoginDep,
    NodeDep,
    OptionalLoginDep,
    UnderstoodDep,
    polled,
)
from tavla.server.core.first_page import ReaderDep
from tavla.server.core.identity import Login
from tavla.server.core.refusals import RefusalError
from tavla.server.core.shapes import Code, answers_with_file
from tavla.server.core.timekeeping import wall_time
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log
from tavla.tournaments import spreadsheet
from tavla.tournaments.ended_games import EndedGame
from tavla.tournaments.model import Rules, TournamentError

from . import queries, revisions, running, steps, views
from .entrant_names import shown_names
from .shapes import StepRequest, TournamentRequest, TournamentSummary, TournamentView

router = APIRouter(tags=["tournaments"], prefix="/tournaments")


@router.post("", response_model=TournamentView)
async def create(node: NodeDep, login: LoginDep, plan: TournamentRequest) -> Response:
    """Create a tournament, with the caller as its organiser. Any account may do so."""
    if plan.terms.days:
        raise RefusalError("bad_request", "a tournament's matches cannot be daily")
    terms = plan.terms.terms(plan.patience)
    require_lengths(settings_of(terms), plan.lengths)
    rules = Rules.model_validate(plan.model_dump() | {"name": names.checked_name(plan.name)})
    node.limits.spend("new tournaments", login.person.id)

    code = await node.write(
        lambda transaction: queries.create(transaction, login.person.id, rules, terms)
    )
    return await node.read(lambda db: _view(db, revisions.latest(db, code), login))


@router.get("")
@polled
async def list_tournaments(
    node: NodeDep, login: OptionalLoginDep, reader: ReaderDep
) -> list[TournamentSummary]:
    """List the caller's own tournaments, and then the public ones that have not ended."""

    def read(db: sa.Connection) -> list[TournamentSummary]:
        codes = queries.listed(db, login.person.id if login else None)
        summaries = revisions.summaries(db, codes)
        return [each for each in summaries if reader.can_name(each.terms["variant"])]

    return await node.read(read)


@router.get("/{code}", response_model=TournamentView)
@polled
async def get_tournament(
    node: NodeDep, login: OptionalLoginDep, reader: ReaderDep, code: Code
) -> Response:
    """Show a tournament, with the steps that the caller can take. It needs no token."""

    def read(db: sa.Connection) -> Response:
        # Once the first page has been refused a typed code's table, it asks here for the code.
        if reader.is_first_page and (terms := match_log.terms_of(db, code)):
            reader.require_can_show(terms)
        revision = revisions.latest(db, code)
        is_on_boards = revision.tournament.rules.is_on_boards
        if not (is_on_boards and reader.can_name(revision.terms["variant"])):
            reader.require_can_show(revision.terms)
        return _view(db, revision, login)

    return await node.read(read)


@router.get("/{code}/{sheet}.csv", **answers_with_file("text/csv"))
async def get_results(node: NodeDep, code: Code, sheet: Literal["standings", "games"]) -> Response:
    """Download the standings or the games' results, for a spreadsheet."""
    write = spreadsheet.games_csv if sheet == "games" else spreadsheet.standings_csv

    def read(db: sa.Connection) -> str:
        tournament = revisions.latest(db, code).tournament
        return write(tournament, shown_names(db, tournament))

    headers = {"Content-Disposition": f'attachment; filename="{code}-{sheet}.csv"'}
    return Response(await node.read(read), media_type="text/csv", headers=headers)


@router.post("/{code}", response_model=TournamentView)
async def act(
    node: NodeDep, login: LoginDep, understood: UnderstoodDep, code: Code, step: StepRequest
) -> Response:
    """Take one step, such as entering or giving a result, and show the tournament after it."""

    def take(transaction: Transaction) -> None:
        db = transaction.db
        with running.directing(transaction, code) as (row, director):
            checks_himself_in = step.action == "check_in" and step.player is None
            will_play = step.action == "enter" or checks_himself_in
            if will_play and not director.tournament.rules.is_on_boards:
                require_can_play(settings_of(row.terms), understood)
            if step.may_end is None:
                steps.take(db, row, director, login.person, step)
                return
            ended = steps.take_and_list_ended_games(db, row, director, login.person, step)
            if unasked := [each.game for each in ended if each.game not in step.may_end]:
                raise RefusalError("unconfirmed", f"that would also end the games {unasked}")

    await node.write(take)
    return await node.read(lambda db: _view(db, revisions.latest(db, code), login))


@router.post("/{code}/preview")
async def preview(node: NodeDep, login: LoginDep, code: Code, step: StepRequest) -> list[EndedGame]:
    """List the running games that a step would end. A step that the draw forbids ends none."""

    def rehearse(db: sa.Connection) -> list[EndedGame]:
        row, director = running.director_of(db, code, wall_time())
        try:
            return steps.take_and_list_ended_games(db, row, director, login.person, step)
        except TournamentError:
            return []

    return await node.read(rehearse)


def _view(db: sa.Connection, revision: revisions.Revision, login: Login | None) -> Response:
    text = views.view_json(db, revision, login.person.id if login else None)
    return Response(text, media_type="application/json")
