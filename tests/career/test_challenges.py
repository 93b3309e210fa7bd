"""Opening a venue by beating its host, and the moves that a run of results suggests."""

from collections import Counter
from functools import partial

import pytest

from tavla.app.career.venue_catalogue import venue_views
from tavla.app.service import Commands, answer
from tavla.career.catalogue import XP_GAMMON, Amount
from tavla.career.goals import xp_for
from tavla.career.merging import merged
from tavla.career.state import without_running_matches
from tavla.career.wallet import CareerError
from tavla.engine import LEVELS
from tavla.native.library import load_net
from tavla.rules import Side, events
from tests.app.pyodide import WEB
from tests.app.tour import asker, career_request
from tests.support.careers import LOSS, WARES, WIN, moment, reopened
from tests.support.tables import against, table_to_play

ask = asker(partial(answer, Commands(load_net)))


def challenge(visit, match, venue, stats):
    visit.career.challenge(match, venue)
    visit = reopened(visit)
    visit.settle(match, 5, stats)
    return visit


def test_every_level_has_a_host_with_a_portrait():
    hosts = {view["fixed"]["level"]: view["host"] for view in venue_views()}
    assert list(hosts) == list(LEVELS)
    assert all((WEB / "ui" / "portraits" / f"{host}.svg").exists() for host in hosts.values())


def test_beating_a_host_opens_his_venue_and_those_below_and_pays_for_one_stake():
    visit = challenge(reopened(), "lost", "harbour", LOSS)
    visit = challenge(visit, "given up", "harbour", Counter())
    assert (visit.career.open_venues, visit.career.wallet.under("stake/")) == (["tea_house"], [])
    visit = challenge(visit, "won", "harbour", WIN)
    assert visit.career.level < 3
    assert visit.career.open_venues == ["tea_house", "courtyard", "harbour"]
    assert visit.career.wallet.under("host/") == [(800, 0, 0)]
    visit.career.pay_stake("next", "harbour")
    with pytest.raises(CareerError, match="open already"):
        visit.career.challenge("again", "courtyard")


def test_a_host_beaten_on_two_devices_pays_once():
    phone = challenge(reopened(), "a", "palace", WIN)
    tablet = challenge(reopened(), "b", "palace", WIN)
    both = merged(phone.close(), tablet.close())
    assert [row for cause, row in both["ledger"].items() if "host/" in cause] == [(4000, 0, 0)]


def test_a_running_challenge_stays_on_its_device():
    visit = reopened()
    visit.career.challenge("m", "palace")
    assert without_running_matches(visit.close())["seats"] == {}


@pytest.mark.parametrize(
    ("xp", "request_type", "venue", "opened_by"),
    [
        (0, "challenge_host", "palace", {"host/palace": "palace"}),
        (xp_for(3) - 1, "pay_stake", "tea_house", {"level/3": "courtyard"}),
        (xp_for(2) - 1, "pay_stake", "tea_house", {}),
    ],
)
def test_a_receipt_names_the_venue_that_its_match_opened(xp, request_type, venue, opened_by):
    visit = reopened()
    visit.career.wallet.pay("grant/xp", Amount(xp=xp))
    sit = career_request(visit.close(), moment(), WARES, request_type, venue=venue, match="m")
    table = table_to_play("tavla", "1:2/6:15", (6, 4), against("novice")).play("1/off 1/off")
    finished = {"m": table.record().to_json()}
    state = ask("career", **sit)["state"]
    paid = ask("career", **career_request(state, moment(), WARES, finished=finished))
    lines = paid["receipts"]["m"]
    assert {line["cause"]: line["opens"] for line in lines if "opens" in line} == opened_by


def after_playing(results, *, beaten="palace", coins=20_000):
    """`results` are such as "tea_house+" for a win there. `coins` are what he has afterwards."""
    visit = reopened()
    wallet = visit.career.wallet
    wallet.pay(f"host/{beaten}", Amount(coins=50_000))
    for number, result in enumerate(results):
        visit.career.pay_stake(str(number), result[:-1])
        visit.settle(str(number), 1, Counter(wins=1) if result[-1] == "+" else Counter())
    wallet.pay("grant/rest", Amount(coins=coins - wallet.balance.coins))
    return visit


RUNS = {
    "three wins": (["tea_house+"] * 3, {}, ("up", "courtyard")),
    "two wins": (["tea_house-", "tea_house+", "tea_house+"], {}, None),
    "three losses": (["harbour+", *["harbour-"] * 3], {}, ("down", "courtyard")),
    "wins at two venues": (["tea_house+", "tea_house+", "courtyard+"], {}, None),
    "nothing lower": (["tea_house-"] * 3, {}, None),
    "nothing higher": (["palace+"] * 3, {}, None),
    "a closed venue": (["courtyard+"] * 3, {"beaten": "courtyard"}, ("challenge", "harbour")),
    "under two stakes": (["courtyard+"] * 3, {"coins": 1599}, None),
    "two stakes": (["courtyard+"] * 3, {"coins": 1600}, ("up", "harbour")),
    "too poor for the next down": (["palace-"] * 3, {"coins": 799}, None),
}


@pytest.mark.parametrize("case", RUNS)
def test_a_run_of_results_suggests_a_move(case):
    results, options, expected = RUNS[case]
    found = after_playing(results, **options).notices.suggestion
    assert (found and (found["kind"], found["venue"])) == expected


def test_a_declined_suggestion_rests_for_the_day_and_none_comes_during_a_match():
    visit = after_playing(["tea_house+"] * 3)
    visit.notices.dismiss("suggestion")
    assert reopened(visit).notices.suggestion is None
    tomorrow = reopened(visit, moment("2026-03-11"))
    assert tomorrow.notices.suggestion
    tomorrow.career.pay_stake("running", "tea_house")
    assert tomorrow.notices.suggestion is None


def test_a_match_to_31_by_checkers_pays_the_xp_of_a_match_to_5():
    def xp_of(variant, length):
        table = table_to_play(variant, "1:2/6:15", (6, 4), against("novice"), length=length)
        table = table.play("1/off 1/off").apply(events.Forfeit(Side.BLACK))
        sit = career_request(None, moment(), WARES, "pay_stake", venue="tea_house", match="m")
        state = ask("career", **sit)["state"]
        finished = {"m": table.record().to_json()}
        paid = ask("career", **career_request(state, moment(), WARES, finished=finished))
        return Amount(*paid["state"]["ledger"]["match/m"]).xp

    assert xp_of("tawla31", 31) == xp_of("tavla", 5) - XP_GAMMON
