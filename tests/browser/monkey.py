"""A seeded monkey: random taps, double taps, drags, Back, reloads and rotation."""

import json

from tavla.app.match.stored_match import resume, witness_of
from tavla.records import verify
from tests.app.pyodide import WEB
from tests.browser.person import READY

FAMILIES = {
    "hitting": "classic",
    "hyper": "hypergammon",
    "pinning": "plakoto",
    "fevga": "fevga",
    "nardi": "nardi",
    "gioul": "gioul",
    "acey": "aceydeucey",
}
_ENGLISH = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
_SEEDED_DICE = """crypto.getRandomValues = (bytes) => {
  let state = Number(localStorage.monkey ?? SEED);
  for (const i of bytes.keys()) bytes[i] = (state = (state * 48271) % 2147483647) >> 8;
  localStorage.monkey = state;
  return bytes;
};"""
_CENTRES = """(selector) => [...document.querySelectorAll(selector)]
  .map((e) => e.getBoundingClientRect())
  .filter((box) => box.width && box.top >= 0 && box.bottom <= innerHeight)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
_USEFUL = (
    'dialog button:not([aria-disabled="true"])',
    "[data-target]",
    "[data-source]",
    '.table [data-primary][aria-disabled="false"], footer [data-primary], .tile.primary',
    "header .icon",
)
_PATIENCE = 6  # actions away from the board, after which it is led Home


def rampage(person, variant, actions):
    """Returns how many events the monkey's matches came to."""
    page = person.page
    random = person.random
    page.add_init_script(_SEEDED_DICE.replace("SEED", str(random.randrange(1, 2**30))))
    person.visit("#/new")
    person.choose_game(_ENGLISH[f"variant.{variant}"])
    person.tap("Start")
    person.wait_for_turn()
    weights = {
        _useful_tap: 70,
        _any_tap: 9,
        _double_tap: 6,
        _drag: 7,
        _any_button: 4,
        _rotate: 2,
        _back: 1.2,
        _reload: 0.8,
    }
    away = 0
    for _ in range(actions):
        [move] = random.choices(list(weights), list(weights.values()))
        if move is _useful_tap and page.url.endswith("#/match"):
            _wait_until_useful(page)
        move(person)
        away = 0 if page.url.endswith("#/match") else away + 1
        if away > _PATIENCE:
            page.evaluate("location.hash = ''")
            away = 0
    return _finish(person)


def _wait_until_useful(page):
    """Other actions land at any moment. A page that never offers a next step is stuck."""
    page.wait_for_function(
        """() => !document.querySelector("main[data-busy]") || document.querySelector(
          'dialog, [data-source], [data-primary][aria-disabled="false"]')"""
    )


def _anywhere(person):
    size = person.page.viewport_size
    return person.random.uniform(0, size["width"] - 1), person.random.uniform(0, size["height"] - 1)


def _spot(person, *selectors):
    for selector in selectors:
        if centres := person.page.evaluate(_CENTRES, selector):
            return person.random.choice(centres)
    return _anywhere(person)


def _useful_tap(person):
    person.page.touchscreen.tap(*_spot(person, *_USEFUL))


def _any_tap(person):
    person.page.touchscreen.tap(*_anywhere(person))


def _any_button(person):
    person.page.touchscreen.tap(*_spot(person, "button:not([data-place])"))


def _double_tap(person):
    spot = _spot(person, *_USEFUL)
    for _ in range(2):
        person.page.touchscreen.tap(*spot)


def _drag(person):
    mouse = person.page.mouse
    mouse.move(*_spot(person, "[data-source]"))
    mouse.down()
    mouse.move(*_anywhere(person), steps=2)
    mouse.move(*_spot(person, person.random.choice(["[data-target]", "[data-place]"])))
    mouse.up()


def _rotate(person):
    size = person.page.viewport_size
    person.page.set_viewport_size({"width": size["height"], "height": size["width"]})


def _back(person):
    person.page.go_back()
    if not person.page.url.startswith(person.url):
        person.visit()


def _reload(person):
    person.page.reload()


def _finish(person):
    """It is not stuck if every running match can still be played on and given up."""
    for mode in ("computer", "pass", "gauntlet"):
        person.page.goto("about:blank")
        person.visit(f"?lang=en#/match/{mode}")
        person.page.locator(f"{READY}, .stamp, .home").wait_for()
        if person.page.locator(READY).count():
            person.give_up()
            person.sees("Dice Fairness ✓ Verified")
    stored = person.stored()
    records = person.records()
    begun = {key.removeprefix("header/") for key in stored if key.startswith("header/")}
    finished = {record.dice.commitment.hex() for record in records}
    assert finished
    assert begun == finished, [stored.get(f"header/{name}") for name in begun ^ finished]
    for record in records:
        name = record.dice.commitment.hex()
        events = [
            e for key in sorted(stored) if key.startswith(f"events/{name}") for e in stored[key]
        ]
        saved = {"header": stored[f"header/{name}"], "events": events}
        assert verify(record, witness_of(saved)) is None
        assert resume(saved).record() == record
    return sum(len(record.events) for record in records)
