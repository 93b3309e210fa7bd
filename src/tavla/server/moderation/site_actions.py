"""What an operator can do to results, tournaments, reports and the list of words."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.protocol.messages import DELETED
from tavla.server.core import name_list, names
from tavla.server.core.name_spellings import plain_spelling
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import matches, rating_changes, ratings, tournaments
from tavla.server.core.schema.moderation import name_words, reports
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log
from tavla.server.play.matches import touch_tables
from tavla.server.tournaments import running
from tavla.server.tournaments.revisions import was_removed

from . import action_log, notices, reporting
from .action_log import Operator
from .operator_shapes import WordChange

MOST_WORDS = 5000

_FEWEST_LETTERS = 2


def void(transaction: Transaction, by: Operator, code: str) -> None:
    """Void a finished match's result, and give both players their rating and experience back.

    The match's log stays as it was played, and later matches are not rated again. A report about
    it stays open, since the player has yet to be dealt with.
    """
    db = transaction.db
    row = match_log.row_of(db, code)
    if not row.result or row.result["winner"] is None:
        raise RefusalError("no_result", "that match has no result to void")
    if row.result.get("is_voided"):
        raise RefusalError("already_done", "that result has been voided already")
    unrated = {"is_voided": True, "ratings": None, "rated_length": None, "rating_limit": None}
    db.execute(matches.update().filter_by(code=code).values(result=row.result | unrated))
    for account in filter(None, (row.first, row.second)):
        _give_rating_back(db, account, code)
        notices.send(transaction, account, "voided", code)
    touch_tables(transaction, code)
    action_log.record(transaction, by, "void", code)


def remove_tournament(transaction: Transaction, by: Operator, code: str) -> None:
    """Cancel and unlist a tournament, and erase all that its organiser has typed into it.

    Its page stays, because its matches lead there.
    """
    with running.directing(transaction, code) as (row, director):
        tournament = director.tournament
        title = tournament.rules.name
        if was_removed(tournament):
            raise RefusalError("already_done", "that tournament has been removed already")
        if not tournament.has_ended:
            director.cancel()
        tournament.rules.name = DELETED
        tournament.rules.is_public = False
        for player in tournament.players:
            if player.account is None:
                player.name = DELETED
    transaction.db.execute(tournaments.update().filter_by(code=code).values(organiser=None))
    transaction.touch("lobby")
    if row.organiser:
        notices.send(transaction, row.organiser, "tournament_removed", title)
    about_it = (reports.c.tournament == code) & reports.c.is_about_tournament
    reporting.close_where(transaction, "removed", about_it)
    action_log.record(transaction, by, "remove_tournament", code, title, account=row.organiser)


def dismiss(transaction: Transaction, by: Operator, code: str) -> None:
    """Close a report with no action."""
    if not transaction.db.scalar(sa.select(reports.c.code).filter_by(code=code)):
        raise RefusalError("not_found", "there is no report with that code")
    if not reporting.close_where(transaction, "dismissed", reports.c.code == code):
        raise RefusalError("already_done", "that report has been closed already")
    action_log.record(transaction, by, "dismiss", code)


def change_word(transaction: Transaction, by: Operator, change: WordChange) -> None:
    """Put a word on the list, change its kind or take it off. Names in use stay as they are."""
    db = transaction.db
    listed = name_list.listed_words(db)
    key = names.key_of(change.word)
    word = next((each for each in listed if names.key_of(each) == key), change.word.lower())
    if len("".join(plain_spelling(word))) < _FEWEST_LETTERS:
        raise RefusalError("bad_word", f"a word needs at least {_FEWEST_LETTERS} letters")
    if word not in listed and change.kind is None:
        raise RefusalError("already_done", "that word is not on the list")
    if word not in listed and len(listed) >= MOST_WORDS:
        raise RefusalError("bad_word", f"the list may have {MOST_WORDS:,} words")
    db.execute(name_words.delete().filter_by(word=word))
    if change.kind != name_list.built_in_words().get(word):
        db.execute(name_words.insert().values(word=word, kind=change.kind))
    action_log.record(transaction, by, "word", word, change.kind or "removed")


def _give_rating_back(db: sa.Connection, account: str, code: str) -> None:
    of_the_match = rating_changes.delete().filter_by(account=account, match=code)
    for change in db.execute(of_the_match.returning(rating_changes)).all():
        restored = {
            "rating": ratings.c.rating - change.gain,
            "experience": ratings.c.experience - change.experience,
        }
        db.execute(
            ratings.update().filter_by(account=account, variant=change.variant).values(restored)
        )
