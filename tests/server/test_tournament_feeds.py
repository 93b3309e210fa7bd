"""Following a tournament, and the cache behind its routes."""

from random import Random

import pytest

from tavla.server.core.config import Config
from tavla.server.core.database import Database, url_of
from tavla.server.core.feeds import Reading
from tavla.server.core.schema import accounts
from tavla.server.core.transaction import Transaction
from tavla.server.play.shapes import TermsRequest
from tavla.server.tournaments import feeds, queries, revisions, running
from tavla.server.tournaments.shapes import TournamentView
from tavla.tournaments.model import Entrant, Rules
from tests.support.online_players import Account
from tests.support.tournament_players import Knockout

BOARD = "tournaments/{code}/board"
OWN = "account/tournaments"


def test_a_player_and_a_spectator_are_told_of_a_knockout_s_progress(server):
    cup = Knockout(server, ["North", "East", "South", "West"])
    with cup.players[0].live() as player, Account(server).live() as spectator:
        assert player.follow(OWN)["body"]["tournaments"][0]["situation"]["state"] == "entered"
        assert spectator.follow(OWN)["error"]["code"] == "unauthorised"
        assert spectator.follow(BOARD, "NOSUCH00")["error"]["code"] == "not_found"
        assert spectator.follow(BOARD, cup.code)["body"]["visitor_actions"]["allowed"] == ["enter"]
        games = cup.organiser.call("POST", cup.path, action="start")["games"]
        [game] = [game for game in games if 0 in game["players"]]
        [call] = cup.players[0].get("account/calls")["calls"]
        assert (call["why"], call["table"]["code"]) == ("paired", game["match"])
        assert call["until"] == cup.organiser.get(f"matches/{game['match']}/log")[1]["at"] + 180_000

        result = {"game": game["number"], "player": max(game["players"])}
        view = cup.organiser.call("POST", cup.path, action="result", **result)
        [own] = player.until(OWN, lambda body: body["tournaments"][0]["are_you_out"])["tournaments"]
        assert own["situation"]["state"] == "eliminated"
        board = spectator.until(BOARD, lambda body: body["revision"] == view["revision"])
    assert (board["games"], board["standings"][-1][:2]) == (view["games"], [0, 3])
    assert Account(server, "Stranger").get(OWN) == {"tournaments": []}


def test_one_caller_s_part_of_the_cached_view_never_reaches_another(server):
    cup = Knockout(server, ["North", "East"])
    views = [who.get(cup.path) for who in (cup.organiser, *cup.players, Account(server))]
    assert [view["you"] for view in views] == [None, 0, 1, None]
    assert [bool(view["organising"]) for view in views] == [True, False, False, False]
    for view in views:
        assert TournamentView.model_validate(view).model_dump(mode="json") == view
    cup.players[0].call("POST", cup.path, action="withdraw")
    assert [each["entered"] for each in cup.organiser.get("tournaments")][:1] == [1]


@pytest.fixture
def database(tmp_path):
    database = Database(url_of(Config(data=tmp_path)))
    database.migrate()
    yield database
    database.close()


def start_on_boards(transaction, kind, count):
    rules = Rules(name="Open", kind=kind, lengths=[1], is_on_boards=True)
    code = queries.create(transaction, "club", rules, TermsRequest().terms())
    with running.directing(transaction, code) as (_, director):
        for index in range(count):
            director.enter(Entrant(name=f"Player {index}", account=f"a{index}"))
        director.start()
    return code


def finish_games(transaction, code, count):
    with running.directing(transaction, code) as (_, director):
        for game in director.tournament.running[:count]:
            director.enter_result(game.number, Random(game.number).choice(game.players), (0, 0))


def test_a_full_arena_s_board_stays_small_and_a_result_disturbs_only_its_players(database):
    with database.transaction() as db:
        code = start_on_boards(Transaction(db, 0, 0), "arena", 256)
        for minute in range(1, 9):
            finish_games(Transaction(db, 0, 60_000 * minute), code, 128)
        board = feeds.tournament_board(Reading(db, code, 0, 0))
        assert (len(board.games), board.games_left_out > 1000) == (30, True)
        assert len(board.model_dump_json()) < 16_000

        one_result = Transaction(db, 0, 600_000)
        finish_games(one_result, code, 1)
        assert sorted(route for route, _ in one_result.touched) == [OWN, OWN, BOARD]
        kept = revisions.latest(db, code)
        no_news = Transaction(db, 0, 600_001)
        running.move_on(no_news, code)
        assert not no_news.touched
        assert revisions.latest(db, code) is kept


def test_a_large_knockout_s_board_keeps_the_rounds_that_are_being_played(database):
    with database.transaction() as db:
        transaction = Transaction(db, 0, 0)
        code = start_on_boards(transaction, "knockout", 256)
        for count in (128, 64):
            finish_games(transaction, code, count)
        board = feeds.tournament_board(Reading(db, code, 0, 0))
    assert ({game.round for game in board.games}, board.games_left_out) == ({2, 3}, 128)


def test_a_revision_that_was_rolled_back_is_not_served(database):
    with database.transaction() as db:
        code = start_on_boards(Transaction(db, 0, 0), "swiss", 4)
    with database.transaction() as db:
        finish_games(Transaction(db, 0, 0), code, 1)
        undone = revisions.latest(db, code)
        db.rollback()
    with database.transaction() as db:
        with running.directing(Transaction(db, 0, 0), code) as (_, director):
            director.pause()
        stored = revisions.latest(db, code)
    assert (stored.number, stored.tournament.status) == (undone.number, "paused")


def test_a_board_follows_its_organiser_s_name(database):
    with database.transaction() as db:
        db.execute(accounts.insert().values(id="club", name="Rude", created=0))
        code = start_on_boards(Transaction(db, 0, 0), "swiss", 4)
        before = feeds.tournament_board(Reading(db, code, 0, 0))
        db.execute(accounts.update().values(name="Polite"))
        renaming = Transaction(db, 0, 0)
        queries.touch_organised_by(renaming, "club")
        after = feeds.tournament_board(Reading(db, code, 0, 0))
        deletion = Transaction(db, 0, 0)
        queries.forget_organiser(deletion, "club")
    assert (before.organised_by.name, after.organised_by.name) == ("Rude", "Polite")
    assert after.revision == before.revision + 1
    assert set(renaming.touched) == set(deletion.touched) == {(BOARD, code)}
