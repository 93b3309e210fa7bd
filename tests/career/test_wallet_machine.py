"""Any run of matches, purchases, claims, reloads, repeats, imports and clock changes."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tavla.app.career.view import career_view
from tavla.career import catalogue
from tavla.career.calendar import DAY
from tavla.career.catalogue import VENUES, Amount
from tavla.career.merging import merged
from tavla.career.open_career import OpenCareer
from tavla.career.state import read_state, without_running_matches
from tavla.career.wallet import CareerError
from tests.support.careers import LOSS, WARES, WIN, moment, reopened

HOUR = DAY // 24


class Player(RuleBasedStateMachine):
    """Keeps its own account of what it was promised, to hold the ledger against."""

    def __init__(self):
        super().__init__()
        self.now, self.visit = moment(), reopened()
        self.visit.career.wallet.pay("grant/start", Amount(gems=150, xp=200))
        self.running, self.prizes, self.stakes, self.claimed_dates = {}, 0, 0, set()
        self.seen, self.matches, self.copy = {}, 0, None

    def do(self, command):
        """A refused command stores nothing, and a repeated one changes nothing."""
        self.visit = reopened(self.visit, self.now, has_store=True)
        trial = reopened(self.visit, has_store=True)
        with suppress(CareerError):
            command(trial)
            again = reopened(trial, has_store=True)
            command(again)
            assert reopened(again).close() == reopened(trial).close()
            self.visit = trial
            return True
        return False

    def next_match(self):
        self.matches += 1
        return f"m{self.matches}"

    @rule(table=st.sampled_from(list(VENUES)))
    def sit(self, table):
        match = self.next_match()
        if self.do(lambda visit: visit.career.pay_stake(match, table)):
            self.running[match] = VENUES[table].stake
            self.stakes += VENUES[table].stake
        elif table == "tea_house":
            assert any(self.running.values())  # nobody is locked out

    @rule(table=st.sampled_from(list(VENUES)))
    def challenge(self, table):
        match = self.next_match()
        if self.do(lambda visit: visit.career.challenge(match, table)):
            self.running[match] = 0

    @rule(notice=st.sampled_from(["pass_ended", "suggestion"]))
    def dismiss(self, notice):
        self.do(lambda visit: visit.notices.dismiss(notice))

    @rule()
    def enter_the_gauntlet(self):
        match, run = self.next_match(), reopened(self.visit, self.now).gauntlet
        rival = run.ladder[run.run["rung"] % 3].name
        if self.do(lambda visit: visit.gauntlet.enter(match, "fevga", rival)):
            self.running[match] = 0

    @precondition(lambda self: self.running)
    @rule(deeds=st.sampled_from([WIN, WIN, LOSS, Counter()]), data=st.data())
    def finish(self, deeds, data):
        match = data.draw(st.sampled_from(sorted(self.running)))
        assert self.do(lambda visit: visit.settle(match, 3, deeds))
        self.prizes += 2 * self.running.pop(match) * deeds["wins"]

    @rule()
    def claim(self):
        self.do(lambda visit: visit.career.claim())
        self.claimed_dates.add(self.visit.career.day)

    @rule(key=st.sampled_from(list(WARES)))
    def buy(self, key):
        if self.do(lambda visit: visit.bazaar.buy(key)):
            assert key in self.visit.bazaar.worn

    @rule()
    def buy_the_pass(self):
        self.do(lambda visit: visit.entitlements.buy_pass())

    @rule(name=st.sampled_from("ab"), refunded=st.booleans())
    def purchase(self, name, refunded):
        grant = {"time": 0, "gems": 200, "pass_days": 0, "no_ads": False, "refunded": refunded}
        self.do(lambda visit: visit.entitlements.receive(name, grant))

    @rule(
        hours=st.integers(-60, 60) | st.sampled_from([-9000, 9000]), offset=st.integers(-720, 840)
    )
    def change_the_clock(self, hours, offset):
        self.now = {"time": self.now["time"] + hours * HOUR, "offset": offset}
        self.do(lambda _: None)

    @rule()
    def export(self):
        self.copy = without_running_matches(self.visit.close())
        read_state(self.copy)

    @precondition(lambda self: self.copy)
    @rule()
    def import_the_copy(self):
        before = deepcopy(self.visit.close()["ledger"])
        self.visit = OpenCareer(merged(self.visit.close(), deepcopy(self.copy)), self.now, WARES)
        assert self.visit.career.state["ledger"] == before

    @invariant()
    def the_balance_is_the_ledger_and_never_negative(self):
        ledger, total = self.visit.close()["ledger"], Amount()
        for row in ledger.values():
            total = Amount(*(a + b for a, b in zip(total, row, strict=True)))
            assert min(total) >= 0
        assert career_view(self.visit)["balance"] == total._asdict()

    @invariant()
    def entries_are_only_ever_added(self):
        ledger = {cause: tuple(row) for cause, row in self.visit.close()["ledger"].items()}
        assert list(ledger.items())[: len(self.seen)] == list(self.seen.items())
        self.seen = ledger

    @invariant()
    def each_reward_is_paid_once(self):
        wallet, level = self.visit.career.wallet, self.visit.career.level
        self.visit.close()
        assert sum(row.coins for row in wallet.under("match/")) == self.prizes
        assert sum(row.coins for row in wallet.under("stake/")) == -self.stakes
        assert len(wallet.under("streak/")) == len(self.claimed_dates)
        assert wallet.under("level/") == [catalogue.LEVEL_REWARD] * (level - 1)
        assert all(-sum(row.gems for row in wallet.under(f"refund/{n}/")) <= 200 for n in "ab")


TestPlayer = Player.TestCase
TestPlayer.settings = settings(
    max_examples=40, stateful_step_count=50, derandomize=True, deadline=None, database=None
)
