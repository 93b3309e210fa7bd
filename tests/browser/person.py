"""A person at the page: finds controls by role and name, and taps them."""

import json
import re
from datetime import UTC, datetime, timedelta
from random import Random

from playwright.sync_api import expect

from tavla.career.wallet import Wallet
from tavla.records import MatchRecord
from tests.support.page_store import STORE, mode_of, rows_of

# Waits only catch a page that hangs, so they leave room for a whole review on a slow, busy machine.
LONGEST_WAIT_MS = 90_000
expect.set_options(timeout=LONGEST_WAIT_MS)

WHITE_OFF_PLACE = 26  # the points are places 0 to 23
READY = '.table[data-busy="false"]'
STAMP = "Dice Fairness ✓ Verified"
# Scrolling can bring a control under the finger. The double-tap guard then needs a frame to mark
# it as held, or the tap would be ignored where it should wait.
_BRING_INTO_VIEW = "control => (control.scrollIntoViewIfNeeded(), navigator.maxTouchPoints)"
_LISTED_AS = {"Portes": "Tavla", "Frangieh": "Tavla", "Takhteh": "Tavla", "Mahbusa": "Plakoto"}


class Person:
    def __init__(self, page, url, seed=0):
        self.page = page
        self.url = url
        self.random = Random(seed)
        self.errors = []
        self.requests = []
        self.origins = [url]
        page.set_default_timeout(LONGEST_WAIT_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.context.on("request", lambda request: self.requests.append(request.url))

    def requests_to_other_origins(self):
        return [url for url in self.requests if not any(ours in url for ours in self.origins)]

    def prefer(self, **settings):
        """Settings for a first visit. They do not overwrite what the page has saved since."""
        self._seed_local_storage("tavla-royale", settings)
        return self

    def _seed_local_storage(self, key, value):
        text = json.dumps(json.dumps(value))
        self.page.add_init_script(f'try {{ localStorage["{key}"] ??= {text} }} catch {{}}')

    def visit(self, where=""):
        self.page.goto(self.url + where)
        expect(self.page.locator("h1")).to_be_attached()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.touch(self.button(name))

    def touch(self, locator):
        if locator.evaluate(_BRING_INTO_VIEW):
            locator.tap()
        else:
            locator.click()

    def tap_after_a_pause(self, name):
        """For a button that may appear beside the last tap, where a quick one is ignored."""
        self.button(name).wait_for()
        self.page.wait_for_timeout(600)
        self.tap(name)

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def choose_game(self, name):
        """In New Match, where a game that is not the player's own is folded away."""
        more_games = self.page.get_by_text("More games")
        more_games.wait_for()
        card = self.page.get_by_role("radio", name=name, exact=True)
        if not card.count():
            self.touch(more_games)
            # The game may now be under the finger, where a quick second tap is ignored.
            self.page.wait_for_timeout(600)
        if card.count():
            card.check()
        else:
            self.choose(_LISTED_AS[name])
            self.tap(name)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def is_on(self, heading):
        expect(self.page.get_by_role("heading", name=heading, exact=True, level=1)).to_be_attached()

    def place(self, point):
        """White's point, or "off"."""
        index = WHITE_OFF_PLACE if point == "off" else point - 1
        return self.page.locator(f'[data-place="{index}"]')

    def move(self, source, target):
        self.touch(self.place(source).and_(self.page.locator("[data-source]")))
        self.touch(self.place(target).and_(self.page.locator("[data-target]")))

    def centre(self, point):
        box = self.place(point).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stacks(self):
        script = "all => all.map(p => [Number(p.dataset.place), p.dataset.stack ?? ''])"
        return dict(self.page.locator("[data-place]").evaluate_all(script))

    def dice(self):
        return self.page.locator("[data-dice]").get_attribute("data-dice")

    def wait_for_turn(self):
        """True once the player may act, and False once the match has ended."""
        self.page.locator(f"{READY}, .stamp").wait_for()
        return not self.page.locator(".stamp").count()

    def act(self):
        """Do the next thing that the screen offers: a whole play, a roll or a take."""
        seq = self.page.locator(".table").get_attribute("data-seq")
        self.stage_a_play()
        self.touch(self.page.locator('[data-primary][aria-disabled="false"]'))
        self.page.locator(f'.table[data-seq="{seq}"]').wait_for(state="detached")

    def stage_a_play(self):
        while (sources := self.page.locator("[data-source]")).count():
            self._tap_at(sources.first)
            self._tap_at(self.page.locator("[data-target]").last)

    def _tap_at(self, locator):
        box = locator.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play_to_the_end(self):
        while self.wait_for_turn():
            self.act()
        self.is_on("Result")
        self.sees(STAMP)

    def start_match(self, variant, length, level, start=None):
        """Go from Home through New Match to the board. `start` is a starting position's text."""
        self.tap("New Match")
        self.choose_game(variant)
        for choice in (length, level):
            self.choose(choice)
        if start:
            self.touch(self.page.get_by_text("Starting position"))
            self.page.get_by_role("textbox", name="Starting position").fill(start)
        self.tap("Start")

    def give_up(self):
        """In Pass & Play each player has a button, and the first gives up."""
        self.tap("Resign")
        self.touch(self.page.get_by_role("button", name="Give up the match").first)

    def name_self(self, name, button="Continue"):
        self.page.get_by_label("Your name").fill(name)
        self.tap(button)

    def sign_in_as(self, account):
        """Arrive with an account's token, as if the device had signed in earlier."""
        login = {"version": 1, "token": account.token}
        self._seed_local_storage("tavla-royale-login", login)

    def wallet(self):
        return Wallet(self.stored()["career"]["state"]["ledger"])

    def sees_balance(self, currency, amount):
        shown = self.page.locator(f".purse .{currency}")
        expect(shown).to_have_attribute("aria-label", f"{amount:,} {currency}")

    def forgive(self, text):
        """Forget the errors so far that hold `text`, because the test has caused them."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def give_file(self, data):
        file = {"name": "file", "mimeType": "application/octet-stream", "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        self.requests[:] = [url for url in self.requests if not url.startswith("blob:")]
        return download.value.path().read_bytes()

    def stored(self, items=None):
        """Everything in the page's store, after putting `items` there."""
        return json.loads(self.page.evaluate(STORE, [items or {}]))

    def records(self):
        stored = self.stored()
        return [MatchRecord.from_json(stored[key]) for key in stored if key.startswith("record/")]

    def keep(self, *tables, mode=None):
        """Put matches into the store, as if they had been played here."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(content_type="text/html", body=blank)
        )
        self.page.goto(self.url + "blank")
        self.page.unroute("**/blank")
        self.stored(rows_of(tables, mode))

    def sit_at(self, table, query="", reserves=None):
        """Store a running match and open it, so that a test starts at the moment it is about."""
        self.keep(table)
        if reserves:
            self.stored({"current/pass": self.stored()["current/pass"] | {"clock": reserves}})
        self.visit(f"{query}#/match/{mode_of(table)}")
        self.page.locator(".table .board").wait_for()


def stop_time(person):
    """From here the page's time passes only when the test says so."""
    person.page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=30))


def in_whites_numbers(play):
    """Black's play as the match screen writes it, in a game where the two sides run head on."""
    return re.sub(r"(?<![(\d])\d+", lambda point: str(25 - int(point[0])), play)
