"""Which seeks meet, and when, with time in hand."""

import pytest
import sqlalchemy as sa

from tavla.protocol.features import VERSION_1, UpdateNeededError, features_of_this_release
from tavla.rules import Settings
from tavla.rules.variants import GAME_KEYS
from tavla.server.core import attendance, schema
from tavla.server.core.database import file_url
from tavla.server.core.feeds import Reading
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.moderation import blocks, bots
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.lobby import feeds, seek_views, seeking, upkeep
from tavla.server.lobby import seek as stored
from tavla.server.lobby.seek_shapes import Acceptance, SeekRequest
from tavla.server.play import matches, ratings, rematches
from tavla.server.play.pools import games_with_rules, rules_key
from tests.support.server_data import server_data_on


class Lobby:
    """Players who seek. They are online until they leave."""

    def __init__(self, data):
        self.data = data
        self.work = data.work
        self.db = data.work.db
        self._online = set()

    def player(self, name="Guest", rating=None, pool="tavla", is_bot=False):
        login = self.data.guest(name)
        account = {"account": login.person.id}
        if rating:
            standing = {"variant": pool, "rating": rating, "experience": 0}
            self.db.execute(schema.ratings.insert(), account | standing)
        if is_bot:
            self.db.execute(bots.insert(), account | {"created": 0})
        self.come(login)
        return login

    def come(self, login):
        self._online.add(login.person.id)
        attendance.store(self.work, "node", self._online)

    def leave(self, login):
        self._online.remove(login.person.id)
        attendance.store(self.work, "node", self._online)

    def seek(self, login=None, variant="tavla", **terms):
        account = (login or self.player()).person.id
        return seeking.post(self.work, account, SeekRequest(variant=variant, **terms))

    def accept(self, login, seek, understood=None, **wish):
        understood = understood or features_of_this_release()
        return seeking.accept(self.work, login.person.id, seek.id, Acceptance(**wish), understood)

    def wait(self, seconds):
        self.work.now += round(1000 * seconds)
        while changes := upkeep.changes_due(self.db, self.work.now):
            for change in changes:
                change(self.work)

    def status(self, seek):
        fresh = stored.with_id(self.db, seek.id)
        return fresh and fresh.status

    def shown(self):
        return feeds.lobby(Reading(self.db, "", self.work.now, self.work.wall))


@pytest.fixture
def lobby(tmp_path):
    with server_data_on(file_url(tmp_path / "tavla.db")) as opened:
        yield Lobby(opened)


def test_the_nearest_rating_is_chosen_over_the_longest_wait(lobby):
    assert lobby.seek(lobby.player("Low", 1420)).match is None
    lobby.wait(0.1)
    assert lobby.seek(lobby.player("High", 1560)).match is None
    code = lobby.seek(lobby.player("Middle", 1500)).match
    assert sorted(lobby.data.view(code).players) == ["High", "Middle"]


def test_a_gap_of_250_points_is_accepted_after_five_seconds_with_no_work_before(lobby):
    low = lobby.seek(lobby.player("Low", 1500))
    high = lobby.seek(lobby.player("High", 1750))
    assert upkeep.changes_due(lobby.db, lobby.work.now + 4999) == []
    lobby.wait(5)
    assert [lobby.status(low), lobby.status(high)] == ["paired", "paired"]


def test_a_seek_whose_expected_opponent_leaves_waits_for_the_next(lobby):
    near = lobby.seek(lobby.player(rating=1750))
    far = lobby.seek(lobby.player(rating=1100))
    own = lobby.seek(lobby.player(rating=1500))
    seeking.cancel(lobby.work, near.account, near.id)
    lobby.wait(5)
    assert lobby.status(own) == "open"
    lobby.wait(5)
    assert [lobby.status(own), lobby.status(far)] == ["paired", "paired"]


@pytest.mark.parametrize(
    "other",
    [{"lengths": [3]}, {"rated": False}, {"clock": "fast"}, {"days": 1}, {"variant": "takhteh"}],
)
def test_seeks_whose_terms_differ_do_not_meet(lobby, other):
    lobby.seek(lengths=[1, 5])
    assert lobby.seek(**other).match is None


def test_the_longest_length_that_both_accept_is_played(lobby):
    lobby.seek(lengths=[1, 3, 5, 31])
    assert lobby.data.view(lobby.seek(lengths=[3, 5, 7]).match).terms["length"] == 5


def test_these_games_have_the_same_rules():
    names = {tuple(games_with_rules(rules_key(Settings(key)))) for key in GAME_KEYS}
    shared = {each for each in names if len(each) > 1}
    assert shared == {("tavla", "portes", "frangieh"), ("plakoto", "mahbusa")}


def test_a_shared_match_has_a_name_that_both_apps_know_and_each_sees_his_own(lobby):
    ayla = lobby.player()
    reza = lobby.player()
    lobby.seek(reza, "takhteh")
    code = lobby.seek(ayla, "tavla", options={"no_hit_and_run": True}).match

    def game_for(login):
        terms = lobby.data.view(code, login).terms
        return terms["variant"], terms["options"]

    assert game_for(None) == game_for(ayla) == ("tavla", {"no_hit_and_run": True})
    assert game_for(reza) == ("takhteh", {})
    for first_to_ask, other in ((ayla, reza), (reza, ayla)):
        matches.call_off(lobby.work, code)
        earlier = code
        code = rematches.rematch(lobby.work, earlier, first_to_ask.person)
        rematches.rematch(lobby.work, earlier, other.person)
        assert [game_for(ayla)[0], game_for(reza)[0]] == ["tavla", "takhteh"]


def test_each_player_is_rated_in_the_game_that_he_asked_for(lobby):
    ayla = lobby.player("Ayla", 1600, "tavla")
    nikos = lobby.player("Nikos", 1400, "portes")
    code = lobby.accept(nikos, lobby.seek(ayla), variant="portes")
    loser = lobby.data.view(code, ayla).side
    moves = lobby.data.play_at(code, plays=10, loser=loser).result.ratings
    assert [moves[loser][0], moves[1 - loser][0]] == [1600, 1400]

    def rating(login, pool):
        return ratings.standing(lobby.db, login.person.id, pool).rating

    assert rating(ayla, "tavla") < 1600
    assert rating(nikos, "portes") > 1400
    assert rating(ayla, "portes") == rating(nikos, "tavla") == 1500
    [result] = lobby.shown().results
    assert result.players[result.winner].id == nikos.person.id


def test_a_live_seek_rests_while_its_owner_is_away_and_then_ends(lobby):
    owner = lobby.player()
    seek = lobby.seek(owner)
    lobby.wait(600)
    lobby.leave(owner)
    lobby.wait(1)
    assert (lobby.status(seek), lobby.shown().seeks) == ("away", [])
    assert lobby.accept(lobby.player(), seek) is None
    assert lobby.seek().match is None
    lobby.wait(40)
    lobby.come(owner)
    lobby.wait(1)
    assert lobby.status(seek) == "paired"

    second = lobby.seek(owner, "fevga")
    lobby.leave(owner)
    lobby.wait(7)
    lobby.wait(45)
    assert lobby.status(second) is None


def test_daily_seeks_wait_a_fortnight_for_their_absent_owner_and_are_limited(lobby):
    owner = lobby.player()
    first, *others = [lobby.seek(owner, days=3, lengths=[length]) for length in range(1, 6)]
    with pytest.raises(RefusalError, match="5 daily seeks"):
        lobby.seek(owner, days=7)
    lobby.leave(owner)
    lobby.wait(13 * DAY_MS / 1000)
    assert lobby.data.view(lobby.accept(lobby.player(), first)).terms["days"] == 3
    assert {lobby.status(seek) for seek in others} == {"open"}
    lobby.wait(DAY_MS / 1000)
    assert stored.owned_by(lobby.db, owner.person.id) == []


def test_a_live_seek_ends_when_its_owner_posts_another_or_sits_down_to_a_live_match(lobby):
    owner = lobby.player()
    daily = lobby.seek(owner, days=1)
    first = lobby.seek(owner)
    assert lobby.seek(owner).id == first.id
    second = lobby.seek(owner, "fevga")
    lobby.data.seat(lobby.player(), owner, days=1)
    assert [lobby.status(first), lobby.status(second)] == [None, "open"]
    lobby.data.seat(owner, lobby.player())
    assert [lobby.status(second), lobby.status(daily)] == [None, "open"]


@pytest.mark.parametrize("blocker", [0, 1])
def test_blocked_players_do_not_meet_and_only_the_blocker_s_lists_change(lobby, blocker):
    pair = [lobby.player(), lobby.player()]
    ids = [login.person.id for login in pair]
    block = {"account": ids[blocker], "blocked": ids[1 - blocker], "created": 0}
    lobby.db.execute(blocks.insert(), block)
    seek = lobby.seek(pair[0])
    is_blocker = blocker == 1
    assert len(seek_views.open_to(lobby.db, ids[1], None, 10)) == (0 if is_blocker else 1)
    hidden = feeds.own_seeks(Reading(lobby.db, ids[1], 0, 0)).hidden
    assert hidden == ([ids[0]] if is_blocker else [])
    assert lobby.accept(pair[1], seek) is None
    assert lobby.seek(pair[1]).match is None


def test_a_bot_is_marked_and_meets_only_seeks_that_accept_bots(lobby):
    bot = lobby.player("Bot", is_bot=True)
    wary = lobby.seek(lengths=[1])
    with pytest.raises(RefusalError, match="does not accept bots"):
        lobby.accept(bot, wary)
    assert lobby.seek(bot, lengths=[1, 3, 5]).match is None
    assert lobby.seek(lengths=[3]).match is None
    assert [seek.player.name for seek in lobby.shown().seeks if seek.player.is_bot] == ["Bot"]
    assert lobby.seek(lengths=[5], accepts_bots=True).match


def test_an_acceptance_must_fit_the_seek_and_the_app(lobby):
    owner = lobby.player()
    other = lobby.player()
    seek = lobby.seek(owner, "frangieh", lengths=[3, 5])
    for login, wish in ((owner, {}), (other, {"length": 7}), (other, {"variant": "takhteh"})):
        with pytest.raises(RefusalError):
            lobby.accept(login, seek, **wish)
    with pytest.raises(UpdateNeededError):
        lobby.accept(other, seek, VERSION_1)
    code = lobby.accept(other, seek, VERSION_1, variant="portes", length=3)
    assert lobby.data.view(code).terms["length"] == 3
    assert seeking.cancel(lobby.work, owner.person.id, seek.id) == code


def test_the_seek_of_a_player_with_too_many_tables_ends_and_holds_nobody_up(lobby):
    busy = lobby.player()
    seek = lobby.seek(busy)
    for _ in range(20):
        matches.open_table(lobby.work, busy.person, seek.terms)
    assert lobby.seek().match is None
    assert lobby.status(seek) is None
    assert lobby.accept(lobby.player(), lobby.seek(busy, days=1))


def test_a_crowd_costs_a_seeker_no_more_queries_and_hides_no_other_game(lobby):
    def statements_of_a_seek(rating):
        player = lobby.player(rating=rating)
        statements = []

        def note(connection, cursor, statement, values, *_):
            statements.append((statement, values))

        sa.event.listen(lobby.db, "before_cursor_execute", note)
        lobby.seek(player)
        sa.event.remove(lobby.db, "before_cursor_execute", note)
        return statements

    lobby.seek(lobby.player(rating=1000))
    few = statements_of_a_seek(1200)
    for rating in range(1400, 9400, 200):
        lobby.seek(lobby.player(rating=rating))
    many = statements_of_a_seek(9400)
    assert len(many) == len(few)
    for statement, values in many:
        plan = lobby.db.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()
        assert not [step for step in plan if "SCAN seeks" in step.detail], statement

    lobby.work.now += 1
    lobby.seek(variant="gioul")
    shown = lobby.shown()
    assert (shown.seek_count, len(shown.seeks), shown.online_count) == (44, 24, 44)
    assert shown.seeks[-1].terms["variant"] == "gioul"
