"""A person with a mouse, in a browser that Selenium drives."""

import json
import time
from contextlib import suppress

from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tavla.records import MatchRecord
from tests.browser.person import LONGEST_WAIT_MS, READY
from tests.support.page_store import STORE, rows_of

_POLL_SECONDS = 0.1
_QUICK_AND_SILENT = json.dumps({"speed": "instant", "sound": False})
_UNFINISHED = (".part", ".wkdownload")
_LISTEN_FOR_ERRORS = """window.errors ??= [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
# This is no exception: the browser only says that it has left some sizes for the next frame.
_HARMLESS = "ResizeObserver loop"
_NAMED = """const [name] = arguments;
const control = [...document.querySelectorAll("button, a, input")].find((each) =>
  (each.ariaLabel ?? each.textContent).replace(/[\u2066-\u2069]/g, "").trim() === name);
control?.scrollIntoView({ block: "nearest" });
return control?.matches('[aria-disabled="true"], [data-held]') ? null : control;"""
_CENTRE = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];"""
_STACKS = """return [...document.querySelectorAll("[data-place]")]
  .map((place) => [Number(place.dataset.place), place.dataset.stack ?? ""]);"""
# The page ignores a press that could be the second half of a double tap on another button.
_DOUBLE_TAP_SECONDS = 0.6


class Visitor:
    def __init__(self, browser, url):
        self.browser = browser
        self.driver = browser.driver
        self.run = browser.driver.execute_script
        self.url = url
        self._errors = []
        self._leave()
        self.run("localStorage['tavla-royale'] = arguments[0]", _QUICK_AND_SILENT)

    def _leave(self):
        """Go to a page of the site that runs nothing."""
        self._errors = self.errors()
        self.driver.get(self.url + "licences/pyodide.txt")

    def errors(self):
        """The exceptions that nothing has caught, from the end of each load onwards."""
        latest = self.run("return window.errors ?? []")
        return self._errors + [error for error in latest if _HARMLESS not in error]

    def visit(self, where=""):
        self._leave()
        self.driver.get(self.url + where)
        self._arrive()

    def reload(self):
        """Firefox's driver would reload by force, which goes around the service worker."""
        self._errors = self.errors()
        self.run("window.isOld = true; setTimeout(() => location.reload())")
        self.until(self._is_new, "the page to load again")
        self._arrive()

    def _is_new(self):
        with suppress(WebDriverException):  # the old page can go while the script runs
            return self.run("return !window.isOld && document.readyState === 'complete'")
        return False

    def _arrive(self):
        self.run(_LISTEN_FOR_ERRORS)
        self.wait_for("h1")

    def until(self, look, awaited):
        wait = WebDriverWait(self.driver, LONGEST_WAIT_MS / 1000, _POLL_SECONDS)
        try:
            return wait.until(lambda _: look())
        except TimeoutException:
            raise AssertionError(f"waited in vain for {awaited}, and saw:\n{self.text()}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self):
        return self.run("return document.body.innerText")

    def sees(self, text):
        self.until(lambda: text in self.text(), repr(text))

    def _mouse_to(self, element):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*self.run(_CENTRE, element))
        return actions

    def click(self, element):
        self._mouse_to(element).click().perform()

    def press(self, name):
        """Click the button, the link or the option that has this name."""
        self.until(lambda: self.run(_NAMED, name), repr(name))
        time.sleep(_DOUBLE_TAP_SECONDS)
        self.click(self.until(lambda: self.run(_NAMED, name), repr(name)))

    def point(self, number):
        """White's point."""
        return self.wait_for(f'[data-place="{number - 1}"]')

    def pick_up(self, source, over):
        self._mouse_to(source).click_and_hold().perform()
        self._mouse_to(over).perform()

    def let_go(self):
        ActionChains(self.driver).release().perform()

    def stacks(self):
        """The checkers on each place. The points are places 0 to 23."""
        return dict(self.run(_STACKS))

    def wait_for_turn(self):
        """True once the player may act, and False once the match has ended."""
        self.wait_for(f"{READY}, .stamp")
        return not self.all(".stamp")

    def act(self):
        """Do the next thing that the screen offers: a whole play, a roll or a take."""
        seq = self.wait_for(".table").get_dom_attribute("data-seq")
        while sources := self.all("[data-source]"):
            self._step_from(sources[0])
        self.click(self.wait_for('[data-primary][aria-disabled="false"]'))
        self.until(lambda: not self.all(f'.table[data-seq="{seq}"]'), "the action to be taken")

    def _step_from(self, source):
        before = self.stacks()
        self.click(source)
        self.click(self.until(lambda: self.all("[data-target]"), "a target")[-1])
        self.until(lambda: self.stacks() != before, "the checker to move")

    def stored(self, items=None):
        """Everything in the page's store, after putting `items` there."""
        return json.loads(
            self.run(f"return ({STORE})([JSON.parse(arguments[0])])", json.dumps(items or {}))
        )

    def keep(self, *tables):
        self.stored(rows_of(tables))

    def records(self):
        stored = self.stored()
        return [MatchRecord.from_json(stored[key]) for key in stored if key.startswith("record/")]

    def download(self, button):
        """Press the button, and return the path of the file that the browser saves."""
        before = set(self.browser.downloads.iterdir())

        def finished_file():
            new = set(self.browser.downloads.iterdir()) - before
            is_finished = len(new) == 1 and all(path.suffix not in _UNFINISHED for path in new)
            return is_finished and next((path for path in new if path.stat().st_size), None)

        self.press(button)
        return self.until(finished_file, "a download")
