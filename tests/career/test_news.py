"""What the career tells a player who comes back: his streak, his gauntlet and his pass."""

import json

import pytest

from tavla.app.career.view import career_view
from tavla.career.catalogue import JACKPOT, Amount
from tavla.career.merging import merged
from tavla.career.open_career import OpenCareer
from tavla.career.state import read_state
from tests.support.careers import LOSS, WARES, WIN, moment, reopened
from tests.support.cases import SAMPLES

AFTER_THE_PASS = moment("2026-04-10")
FIRST, SECOND, *_ = (key for key in WARES if WARES[key]["kind"] == "board" and WARES[key]["price"])


@pytest.mark.parametrize(("days", "date", "lost"), [(3, 13, 0), (3, 14, 3), (1, 14, 0)])
def test_a_lost_streak_is_told_until_the_next_begins(days, date, lost):
    visit = None
    for day in range(days):
        visit = reopened(visit, moment(f"2026-03-{10 + day}"))
        visit.career.claim()
    visit = reopened(visit, moment(f"2026-03-{date}"))
    assert career_view(visit)["streak"]["lost"] == lost
    visit.career.claim()
    assert career_view(visit)["streak"]["lost"] == 0


def climbed(results, device=""):
    visit = reopened()
    for number, stats in enumerate(results):
        gauntlet = visit.gauntlet
        gauntlet.enter(f"{device}{number}", "tavla", gauntlet.ladder[gauntlet.run["rung"]].name)
        visit.settle(f"{device}{number}", 1, stats)
    return visit


def test_each_rung_pays_once_a_day_whatever_the_tries_and_devices():
    phone = climbed([WIN, LOSS, WIN, WIN, LOSS])
    assert phone.career.wallet.under("rung/") == [(50, 0, 0), (100, 0, 0)]
    ladder = career_view(phone)["gauntlet"]["ladder"]
    assert [rung["is_paid"] for rung in ladder] == [True, True, False]
    tablet = climbed([WIN] * 3, "tablet")
    wallet = OpenCareer(merged(phone.close(), tablet.close()), moment(), WARES).career.wallet
    assert wallet.under("rung/") + wallet.under("jackpot/") == [(50, 0, 0), (100, 0, 0), JACKPOT]


def test_the_next_gauntlet_comes_at_the_local_midnight_once_the_free_try_is_over():
    spent = [career_view(climbed(run))["gauntlet"]["is_spent"] for run in ([], [WIN], [LOSS])]
    assert spent == [False, False, True]
    view = career_view(reopened(now=moment("2026-03-10 23:00", "Asia/Tehran")))
    assert view["tomorrow"] == moment("2026-03-11 00:00", "Asia/Tehran")["time"]


def with_the_pass(*themes):
    visit = reopened()
    visit.career.wallet.pay("grant/gift", Amount(coins=50_000, gems=5000))
    visit.entitlements.buy_pass()
    for theme in themes:
        visit.bazaar.buy(theme)
    return visit


@pytest.mark.parametrize(
    ("worn_in_turn", "board", "told"),
    [
        ([FIRST, SECOND, FIRST, "royale", "royale"], FIRST, "board_returned"),
        ([FIRST, "walnut", "royale"], "walnut", "board_returned"),
        (["royale", SECOND], SECOND, "nothing_returned"),
    ],
)
def test_the_end_of_the_pass_is_told_and_the_previous_board_comes_back(worn_in_turn, board, told):
    visit = with_the_pass(*worn_in_turn)
    assert career_view(visit)["perks"]["pass_ended"] is None
    view = career_view(reopened(visit, AFTER_THE_PASS))
    assert (view["worn"], view["perks"]["pass_ended"]) == ([board], told)


def test_a_career_that_kept_no_previous_board_gets_the_last_one_bought():
    visit = with_the_pass(FIRST, SECOND, "coral", "royale")
    del visit.career.state["worn_before_pass"]
    assert reopened(visit, AFTER_THE_PASS).bazaar.in_use["board"] == SECOND


def test_each_pass_s_end_is_told_once_on_all_devices():
    phone = with_the_pass()
    phone.notices.dismiss("pass_ended")  # a stale tab, while the pass runs
    phone = reopened(phone, AFTER_THE_PASS)
    tablet = reopened(phone)
    assert phone.notices.has_pass_ended
    phone.notices.dismiss("pass_ended")
    both = OpenCareer(merged(tablet.close(), phone.close()), AFTER_THE_PASS, WARES)
    assert not both.notices.has_pass_ended
    both.entitlements.buy_pass()
    assert reopened(both, moment("2026-06-01")).notices.has_pass_ended


@pytest.mark.parametrize("name", ["career-v1.json", "career-v1-challenge.json"])
@pytest.mark.parametrize("date", ["2026-03-10", "2026-03-11", "2027-01-01"])
def test_a_stored_career_opens_with_its_ledger_as_it_was(name, date):
    """The first sample's progress is of missions that its day no longer has."""
    stored = json.loads((SAMPLES / name).read_text())
    state = OpenCareer(read_state(stored), moment(date), WARES).close()
    assert {cause: list(row) for cause, row in state["ledger"].items()} == stored["ledger"]
    assert state["seats"] == stored["seats"]
