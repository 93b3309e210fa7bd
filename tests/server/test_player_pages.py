"""A player's page, the seats of a table, and the rows of a leaderboard."""

import pytest
import sqlalchemy as sa

from tavla.server.accounts import deletion
from tavla.server.accounts.devices import devices_of
from tavla.server.core.schema import matches
from tavla.server.people import friends, offers, pages, players
from tavla.server.play import match_log, ratings
from tavla.server.play.shapes import TermsRequest
from tests.support.online_players import Account
from tests.support.server_data import server_data_on


def test_results_are_counted_from_each_player_s_side(house):
    ayla, bora, cem = (house.member(name) for name in ("Ayla", "Bora", "Cem"))
    house.play(ayla, bora, plays=2, loser=1)
    house.play(bora, ayla, plays=2, loser=0, rated=False)
    house.play(bora, ayla, plays=2, loser=1, variant="fevga")
    house.play(cem, ayla, plays=2, loser=0)
    house.seat(ayla, bora)
    page = pages.page_of(house.work.db, ayla.person.id, bora.person.id)
    assert (page.tally.won, page.tally.lost) == (3, 1)
    assert (page.head_to_head.won, page.head_to_head.lost) == (1, 2)
    assert [(each.variant, each.matches, each.rank) for each in page.ratings] == [
        ("tavla", 2, None),
        ("fevga", 1, None),
    ]
    own = pages.page_of(house.work.db, ayla.person.id, ayla.person.id)
    assert (own.is_caller, own.head_to_head, own.can_challenge) == (True, None, False)


def test_a_voided_result_is_neither_counted_nor_listed(house):
    ayla, bora = house.member("Ayla"), house.member("Bora")
    code = house.play(ayla, bora, plays=2, loser=1).code
    db = house.work.db
    voided = match_log.row_of(db, code).result | {"is_voided": True}
    db.execute(matches.update().filter_by(code=code).values(result=voided))
    account = ayla.person.id
    assert pages.page_of(db, account, None).tally.won == 0
    assert pages.matches_of(db, account, account, None, is_shared_only=False).matches == []


def test_a_private_match_is_listed_only_for_its_two_players(house):
    ayla, bora, cem = (house.member(name) for name in ("Ayla", "Bora", "Cem"))
    private = house.play(ayla, bora, plays=0, loser=1).code
    public = [house.play(cem, ayla, plays=0, loser=1).code for _ in range(21)][::-1]
    house.work.db.execute(matches.update().where(matches.c.code != private).values(is_listed=True))

    def listed(viewer, before=None, is_shared_only=False):
        page = pages.matches_of(
            house.work.db,
            ayla.person.id,
            viewer and viewer.person.id,
            before,
            is_shared_only=is_shared_only,
        )
        older = listed(viewer, page.next, is_shared_only) if page.next else []
        return [each.match.code for each in page.matches] + older

    assert listed(None) == listed(cem) == public
    assert listed(ayla) == listed(bora) == [*public, private]
    assert listed(bora, is_shared_only=True) == [private]
    assert listed(None, is_shared_only=True) == []


def test_the_graph_and_the_seats_agree_with_the_results(house):
    ayla, bora = house.member("Ayla"), house.member("Bora")
    played = [house.play(ayla, bora, plays=10, loser=loser) for loser in (1, 1, 0)]
    graph = pages.graph_of(house.work.db, ayla.person.id, "tavla")
    afters = [match.result.ratings[0][1] for match in played]
    assert [point.rating for point in graph] == pytest.approx([1500, *afters])
    assert pages.graph_of(house.work.db, ayla.person.id, "fevga") == []

    seats = pages.seats_of(house.work.db, played[1].code)
    assert [(seat.id, seat.rating, seat.is_provisional) for seat in seats] == [
        (login.person.id, before, True)
        for login, (before, _) in zip((ayla, bora), played[1].result.ratings, strict=True)
    ]
    running = pages.seats_of(house.work.db, house.seat(ayla, bora, variant="frangieh"))
    assert running[0].rating == pytest.approx(afters[-1], abs=0.01)


def test_a_long_graph_keeps_its_ends_and_its_extremes():
    values = [1500.0] * 5000
    values[1234], values[4321] = 1900.0, 1100.0
    kept = pages.kept_indexes(values)
    assert len(kept) == pages.MOST_POINTS
    assert {0, 1234, 4321, 4999} <= set(kept)
    assert pages.kept_indexes([1500.0, 1510.0, 1505.0]) == [0, 1, 2]


def test_a_leaderboard_counts_matches_and_ranks_only_the_established(house):
    winner, loser = house.member("Winner"), house.member("Loser")
    rivals = [house.member(f"Rival {letter}") for letter in "ABCD"]
    for rival in rivals:
        house.play(winner, rival, length=9, plays=18, loser=1)
        house.play(loser, rival, length=9, plays=18, loser=0)
    db = house.work.db
    assert [(row["name"], row["matches"]) for row in ratings.leaders(db, "tavla")] == [
        ("Winner", 4),
        ("Loser", 4),
    ]
    ranks = [ratings.rank(db, each.person.id, "tavla") for each in (winner, loser, rivals[0])]
    assert ranks == [1, 2, None]


def test_anybody_may_read_a_page_and_bad_addresses_are_refused(server, table):
    table = table(rated=True)
    visitor = Account(server)
    host, joiner = visitor.get(f"matches/{table.code}/seats")["seats"]
    page = visitor.get(f"players/{host['id']}")
    assert (page["player"]["name"], page["can_challenge"], joiner["rating"]) == ("Host", True, 1500)
    assert visitor.get(f"players/{host['id']}/matches") == {"matches": [], "next": None}
    assert visitor.refused("GET", f"players/{host['id']}/ratings/chess") == "bad_settings"
    for route in ("", "/matches", "/ratings/tavla"):
        assert visitor.refused("GET", f"players/0123{route}") == "not_found"
    assert visitor.refused("GET", "players/%00") == "bad_request"


@pytest.mark.long
def test_the_queries_about_players_run_on_postgresql(cluster):
    url = sa.make_url(cluster.fresh_settings()["database_url"])
    with server_data_on(url.set(drivername="postgresql+psycopg")) as house:
        db = house.work.db
        ayla, bora = house.member("Ayla"), house.member("Bora")
        own, other = ayla.person.id, bora.person.id
        code = house.play(ayla, bora, plays=10, loser=1).code
        friends.befriend(house.work, own, other)
        offered = offers.challenge(house.work, ayla.person, other, TermsRequest().terms())
        offers.decline(house.work, offered, other)
        assert [row.code for row in offers.unplayed_challenges(db, own)] == [offered]
        assert pages.page_of(db, other, own).head_to_head.won == 1
        [listed] = pages.matches_of(db, other, own, None, is_shared_only=False).matches
        assert listed.match.code == code
        assert len(pages.graph_of(db, own, "tavla")) == 2
        assert ratings.leaders(db, "tavla") == []
        assert [player.id for player in players.named(db, "BOR", own)] == [other]
        assert [device.is_this for device in devices_of(db, ayla)] == [True]
        deletion.delete(house.work, other)
        assert friends.friends_of(db, own).sent == []
