import json
from collections import Counter
from functools import partial
from itertools import pairwise
from statistics import fmean

import pytest

from tavla.app.catalogue import catalogue as page_catalogue
from tavla.app.profile import read_profile
from tavla.app.service import Commands, answer
from tavla.career import catalogue, goals, playing_styles
from tavla.career.calendar import DAY
from tavla.career.match_stats import match_stats
from tavla.career.merging import merged
from tavla.career.open_career import OpenCareer
from tavla.career.state import read_state, without_running_matches
from tavla.career.wallet import CareerError
from tavla.coach.facts import Facts
from tavla.engine import Computer
from tavla.native.library import load_net
from tavla.records import FormatError, NewerVersionError
from tavla.rules import VARIANTS, Phase, Settings, Side, events
from tests.app.tour import asker, career_request
from tests.support.careers import BAZAAR, LOSS, THEMES, WARES, WIN, moment, reopened
from tests.support.cases import SAMPLES
from tests.support.tables import against, random_match, table_to_play


def claims(*moments):
    """The streak and the number of payments after claiming at each moment in turn."""
    visit = None
    for now in moments:
        visit = reopened(visit, moment(*now))
        visit.career.claim()
    return visit.career.streak, len(visit.career.wallet.under("streak/"))


LONDON, LOS_ANGELES, SYDNEY = "Europe/London", "America/Los_Angeles", "Australia/Sydney"
JOURNEYS = {
    "either side of midnight": ([("2026-03-10 23:59",), ("2026-03-11 00:00",)], (2, 2)),
    "both ends of a day": ([("2026-03-10 00:00",), ("2026-03-10 23:59",)], (1, 1)),
    "a day missed": ([("2026-03-10 23:59",), ("2026-03-12 00:00",)], (1, 2)),
    "spring forward": ([("2026-03-28 00:10", LONDON), ("2026-03-29 23:50", LONDON)], (2, 2)),
    "a day of 25 hours": ([("2026-10-25 00:05", LONDON), ("2026-10-25 23:55", LONDON)], (1, 1)),
    "fall back": ([("2026-10-24 00:05", LONDON), ("2026-10-25 23:55", LONDON)], (2, 2)),
    "a date lost in flight": (
        [("2026-03-09 21:00", LOS_ANGELES), ("2026-03-11 09:00", SYDNEY)],
        (2, 2),
    ),
    "a date met twice": (
        [
            ("2026-03-11 08:00", SYDNEY),
            ("2026-03-10 20:00", LOS_ANGELES),
            ("2026-03-11 09:00", LOS_ANGELES),
            ("2026-03-12 09:00", LOS_ANGELES),
        ],
        (2, 2),
    ),
    "set back a day": (
        [("2026-03-10",), ("2026-03-09",), ("2026-03-10",), ("2026-03-11",)],
        (2, 2),
    ),
    "set back years": (
        [("2026-03-10",), ("2001-01-01",), ("2026-03-10",), ("2026-03-11",)],
        (2, 2),
    ),
    "a fast clock put right": ([("2031-01-01",), ("2026-03-10",), ("2026-03-11",)], (2, 2)),
}


@pytest.mark.parametrize("name", JOURNEYS)
def test_the_streak_follows_an_honest_calendar(name):
    moments, expected = JOURNEYS[name]
    assert claims(*moments) == expected


def play(visit, name, stats, table="tea_house"):
    visit.career.pay_stake(name, table)
    visit.settle(name, 1, stats)


def test_a_stake_is_doubled_back_and_a_broke_player_is_refilled():
    visit = reopened()
    play(visit, "won", WIN)
    assert visit.career.wallet.ledger["match/won"] == (100, 0, 20)
    with pytest.raises(CareerError, match="level 3"):
        visit.career.pay_stake("early", "courtyard")
    for number in range(40):
        play(visit, str(number), Counter())
    assert 50 <= visit.career.wallet.balance.coins <= catalogue.REFILL_TO
    assert visit.career.wallet.balance.xp <= 60  # giving up earns nothing


def test_missions_pay_once_a_day_even_if_the_clock_goes_back():
    visit = reopened()
    for number, date in enumerate(["2026-03-10"] * 6 + ["2026-03-09"] * 6 + ["2026-03-10"] * 6):
        visit = reopened(visit, moment(date))
        play(visit, str(number), Counter(goal.stat for row in catalogue.DAILY for goal in row))
    assert len(visit.career.wallet.under("daily/")) == 3
    assert [goal["count"] for goal in view_of(visit, "2026-03-11")["daily_missions"]] == [0, 0, 0]


ask = asker(partial(answer, Commands(load_net)))


def view_of(visit, date):
    return ask("career", **career_request(visit.close(), moment(date), WARES))["view"]


def climb(visit, name, stats):
    run = visit.gauntlet
    run.enter(name, "plakoto", run.ladder[run.run["rung"]].name)
    visit.settle(name, 1, stats)


def test_the_gauntlet_has_one_free_try_and_may_be_finished_after_midnight():
    visit = reopened(now=moment("2026-03-10 23:50"))
    ladder = visit.gauntlet.ladder
    assert reopened(now=moment("2026-03-10 08:00", SYDNEY)).gauntlet.ladder == ladder
    for name, stats in {"a": WIN, "b": LOSS, "c": WIN, "d": WIN}.items():
        climb(visit, name, stats)
    assert visit.career.wallet.under("retry/") == [(-catalogue.RETRY, 0, 0)]
    visit = reopened(visit, moment("2026-03-11 00:10"))
    assert visit.gauntlet.ladder == ladder
    climb(visit, "e", WIN)
    assert visit.career.wallet.under("jackpot/") == [catalogue.JACKPOT]
    assert (visit.gauntlet.is_won, visit.gauntlet.cost) == (False, 0)  # and today's awaits


@pytest.mark.parametrize("variant", VARIANTS)
def test_stats_agree_with_the_boards_in_every_variant(variant):
    record = random_match(Settings(variant, 3), 5).record()
    stats, states = match_stats(record), list(record.replay())
    ends = [b.game for a, b in pairwise(states) if len(b.results) > len(a.results)]
    checkers = VARIANTS[variant].checkers
    plays = " ".join(e.play for e in record.events if isinstance(e, events.Move) and e.side == 0)
    assert stats["borne_off"] == sum(checkers - sum(g.board_for(Side.WHITE).mine) for g in ends)
    assert stats["games"] == len(ends)
    assert stats["games_won"] == sum(game.result.winner is Side.WHITE for game in ends)
    assert stats["wins"] == (record.winner is Side.WHITE)
    if VARIANTS[variant].contact == "pin":  # a checker that pins may move on in the same turn
        assert 0 < stats["pins"] <= plays.count("*")
    else:
        assert (stats["hits"], stats["pins"]) == (plays.count("*"), 0)
    assert stats["pips"] > 0


@pytest.mark.long
def test_each_style_shows_in_play():
    computer = Computer("expert", load_net, on_fallback=pytest.fail)
    states = random_match(Settings("tavla", 7), 1).record().replay()
    turns = [match for match in states if match.phase is Phase.PLAY][:300]

    def mean(name, style):
        plays = ((m.game, playing_styles.decide(name, computer, m, 1).play) for m in turns)
        facts = (Facts(game.variant, game.read_play(play).result) for game, play in plays)
        return fmean(playing_styles.STYLES[style](fact)[0] for fact in facts)

    for name, style in {c.style: c for rung in catalogue.GAUNTLET_RUNGS for c in rung}.values():
        assert mean(name, style) > mean("Computer", style)


def test_a_match_that_ended_before_a_crash_is_paid_by_the_next_command_and_only_then():
    table = table_to_play("tavla", "1:2/6:15", (6, 4), against("novice")).play("1/off 1/off")
    seated = ask(
        "career", **career_request(None, moment(), WARES, "pay_stake", venue="tea_house", match="m")
    )
    finished = {"m": table.record().to_json()}
    paid = ask("career", **career_request(seated["state"], moment(), WARES, finished=finished))
    again = ask("career", **career_request(paid["state"], moment(), WARES, finished=finished))
    assert paid["receipts"]["m"][1]["amount"] == {"coins": 100, "gems": 0, "xp": 25}
    assert (again["state"], again["receipts"]) == (paid["state"], {})


def test_reviews_are_limited_only_with_a_store_and_without_the_pass():
    assert reopened().entitlements.reviews_left is None
    visit = reopened(has_store=True)
    for match in "abca":
        visit.entitlements.use_review(match)
    with pytest.raises(CareerError):
        visit.entitlements.use_review("d")
    visit.entitlements.reward_ad("1", "review")
    assert visit.entitlements.reviews_left == 1
    now = visit.career.now
    grant = {"time": now["time"], "gems": 0, "pass_days": 30, "no_ads": False, "refunded": False}
    visit.entitlements.receive("pass", grant)
    visit.bazaar.buy("royale")
    for days, left, worn in ((29, None, ["royale"]), (30, 3, ["walnut"])):
        later = reopened(visit, now | {"time": now["time"] + days * DAY}, has_store=True)
        assert (later.entitlements.reviews_left, later.bazaar.worn) == (left, worn)


def test_refunded_gems_that_were_spent_are_owed_and_never_negative():
    visit = reopened()
    grant = {"time": 0, "gems": 30, "pass_days": 0, "no_ads": False, "refunded": False}
    visit.entitlements.receive("a", grant)
    visit.bazaar.buy("coral")
    for name, refunded, gems in (
        ("a", True, 0),
        ("a", False, 0),
        ("b", False, 10),
        ("c", True, 10),
        ("c", False, 10),
    ):
        visit.entitlements.receive(name, grant | {"refunded": refunded})
        visit = reopened(visit)
        assert visit.career.wallet.balance.gems == gems


def test_a_copy_returns_running_stakes_and_two_devices_merge_without_loss():
    phone = reopened()
    phone.career.wallet.pay("grant/gift", catalogue.Amount(gems=30))
    phone.career.pay_stake("running", "tea_house")
    tablet = reopened()
    tablet.career.state.update(without_running_matches(phone.close()))
    tablet = reopened(tablet)
    assert (phone.career.wallet.balance.coins, tablet.career.wallet.balance.coins) == (950, 1000)
    phone.bazaar.buy("coral")
    tablet.bazaar.buy("olive")
    both = merged(phone.close(), tablet.close())
    assert {"theme/coral", "theme/olive", "stake/running"} < set(read_state(both)["ledger"])
    assert merged(both, tablet.close()) == both


def test_stored_careers_and_older_profiles_open():
    sample = json.loads((SAMPLES / "career-v1.json").read_text())
    assert json.loads(json.dumps(read_state(sample))) == sample
    older = read_profile((SAMPLES / "profile-v1.json").read_bytes())
    assert (older["career"], bool(older["matches"]), bool(older["settings"])) == (None, True, True)
    for damage, error in (
        ({"version": 2}, NewerVersionError),
        ({"ledger": {"x": [-1, 0, 0]}}, FormatError),
        ({"ledger": {"x": [10**30, 0, 0]}}, FormatError),
        ({"ledger": {"x": [1, 0]}}, FormatError),
        ({"seats": {"m": "casino"}}, FormatError),
        ({"gauntlet": {"day": 0, "tries": 0, "rung": 3, "variant": None}}, FormatError),
        ({"deeds": []}, FormatError),
    ):
        with pytest.raises(error):
            read_state(sample | damage)


def test_the_catalogue_is_whole():
    for_sale = Counter(ware["kind"] for ware in WARES.values() if ware["price"])
    assert for_sale >= Counter(board=6, checkers=6, dice=4)
    assert len(goals.achievements()) >= 24
    known = (BAZAAR.parent / "board.css").read_text()
    for key, theme in THEMES.items():
        assert set(theme["names"]) == set(page_catalogue()["first_setups"])
        assert (BAZAAR / f"{key}.svg").exists() == (theme["ware"]["kind"] == "board")
        assert all(f"--{name}:" in known for name in theme["style"])
    assert [goals.level_at(xp) for xp in (0, 59, 60, 179, 180)] == [1, 1, 2, 2, 3]


def test_a_merge_keeps_a_streak_and_opens_the_next_gauntlet():
    phone = None
    for date in range(10, 15):
        phone = reopened(phone, moment(f"2026-03-{date}"))
        phone.career.claim()
    climb(phone, "a", WIN)
    copy = without_running_matches(phone.close())
    climb(phone, "b", WIN)
    climb(phone, "c", WIN)
    tablet = reopened(now=moment("2026-03-15"))
    tablet.career.claim()
    assert merged(tablet.close(), phone.close())["streak"] == 6
    assert (
        view_of(OpenCareer(merged(copy, phone.close()), moment("2026-03-14"), WARES), "2026-03-15")[
            "gauntlet"
        ]["is_won"]
        is False
    )
