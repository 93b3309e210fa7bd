"""The library: many files at once, the background's reviews, and History's search and deletion."""

import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tavla.records.files import Transcript, read_match
from tavla.rules import Settings
from tests.browser.person import Person
from tests.browser.test_for_everyone import AXE
from tests.support.cases import SAMPLES
from tests.support.fake_shop import open_shop
from tests.support.match_files import cut_short, short_match, written, zipped
from tests.support.online_players import eventually
from tests.support.tables import against, name_of, random_match

FINAL = short_match(1, "Ann", "<b>Bob</b>", date="2026-03-14", event="City Open", round="3")
CLUB = short_match(2, "Cem", "ANN", date="2025-01-02", site="Kadıköy")
ONLINE = short_match(3, "ann77", "Dee")
PLAYED = random_match(Settings("hypergammon"), 4, against("novice"))
DONE = "Nothing left to review"
FILL_STORAGE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.mend = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = function (value, key) {
    if (key.startsWith("review/")) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  };
}"""
PUT_BYTES = """(items) => new Promise((resolve) => {
  indexedDB.open("tavla-royale").onsuccess = ({ target: { result } }) => {
    const store = result.transaction("items", "readwrite").objectStore("items");
    for (const [key, bytes] of Object.entries(items)) store.put(new Uint8Array(bytes), key);
    store.transaction.oncomplete = () => resolve(result.close());
  };
})"""


def give(person, files, button="Choose files"):
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    person.page.get_by_label(button).set_input_files(given)


def rows(person, prefix):
    return {key: row for key, row in person.stored().items() if key.startswith(prefix)}


def name_button(person, name):
    return person.page.locator(".own-names button").filter(has_text=name).first


def axe_violations(person):
    found = person.page.evaluate("axe.run({preload: false})")["violations"]
    return [(violation["id"], violation["nodes"][0]["html"]) for violation in found]


@pytest.mark.long
def test_a_heap_of_files_becomes_his_library(person):
    page = person.page
    page.add_init_script(path=AXE)
    person.keep(PLAYED)
    person.visit("#/history")
    in_zip = {
        "a/cut.mat": cut_short(written(CLUB)),
        "a/final.sgf": written(FINAL, ".sgf"),
        "b/whole.mat": written(CLUB),
        "b/match.sgg": b"Game 1. 0-0/5\n",
        "b/photo.jpg": b"passed over",
    }
    own_export = written(Transcript.of(PLAYED.record()))
    loose = {"1.mat": written(FINAL), "2.mat": written(ONLINE), "3.mat": own_export}
    give(person, loose | {"all.zip": zipped(in_zip), "scan.pdf": b"%PDF-1.7"}, "Open a file")
    person.is_on("Library")
    person.sees("3 matches added. 3 files were copies of other matches.")
    person.sees(DONE)
    refusals = page.locator(".refusals li")
    expect(refusals).to_have_count(2)
    expect(refusals.filter(has_text="all.zip/b/match.sgg")).to_contain_text("GridGammon")
    expect(refusals.filter(has_text="scan.pdf")).to_contain_text("a PDF document")
    assert len(rows(person, "digest/")) == 4  # with the match that he played here

    expect(page.locator(".own-names button").first).to_contain_text("2 matches")
    person.touch(page.locator(".own-names button").first)
    person.sees("count as yours: 2 of 3")
    page.get_by_label("Another name").fill("ANN77")
    person.tap("Add")
    person.sees("count as yours: 3 of 3")
    assert axe_violations(person) == []

    person.tap("History")
    expect(page.locator(".tile-pr")).to_have_count(4)
    final = page.locator(".tile", has_text="Ann – <b>Bob</b>")
    expect(final).to_contain_text("City Open · Round 3\nMar 14, 2026")
    expect(page.locator(".tile", has_text="Cem")).to_contain_text("–".join(map(str, CLUB.score)))
    person.touch(final.get_by_role("button"))
    person.tap("Summary")
    person.sees("Mar 14, 2026 · City Open · Round 3")
    with page.expect_download() as download:
        person.tap("Export .mat")
    person.requests.clear()
    assert download.value.suggested_filename.startswith("2026-03-14_Ann-vs-b-Bob-b_")
    assert read_match(download.value.path().read_bytes()).details == FINAL.details

    page.go_back()
    eventually(lambda: not rows(person, "library/puzzles-due/"))
    sides = {key.split("/")[1]: row["side"] for key, row in rows(person, "study/").items()}
    puzzles = {(key.split("/")[1], int(key.split("/")[4])) for key in rows(person, "puzzle/")}
    assert len(puzzles) > 1
    assert puzzles <= set(sides.items())
    person.tap("Select")
    page.get_by_role("checkbox", name="Cem").check()
    assert axe_violations(person) == []
    person.tap("Select all")
    person.tap("Delete (4)")
    person.tap("Confirm")
    person.sees("Your finished matches will be kept here")
    kinds = {key.split("/")[0] for key in person.stored()}
    assert not kinds & {"study", "file", "review", "digest", "puzzle", "record", "events"}


@pytest.mark.long
def test_the_work_outlasts_a_full_disk_a_pause_a_reload_and_a_second_tab(person, tmp_path):
    (tmp_path / "deep").mkdir()
    for seed in range(8):
        (tmp_path / "deep" / f"{seed}.mat").write_bytes(
            written(short_match(seed, "Ann", seed * "B"))
        )
    (tmp_path / "notes.docx").write_bytes(b"passed over")
    page = person.page
    person.visit("#/library")
    page.evaluate(FILL_STORAGE)
    page.get_by_label("Choose a folder").set_input_files(tmp_path)
    person.sees("storage is full")
    person.sees("Paused: 8 to go")
    assert (len(rows(person, "file/")), len(rows(person, "digest/"))) == (8, 0)

    page.evaluate("mend()")
    person.tap("Resume")
    person.tap("Pause")
    person.sees("Paused:")
    page.reload()
    person.sees("Paused:")
    other = Person(page.context.new_page(), person.url)
    other.visit("#/library")
    other.tap("Resume")
    expect(person.button("Pause")).to_be_visible()
    other.page.close()
    person.sees(DONE)
    assert len(rows(person, "review/")) == 8
    assert other.errors == []


@pytest.mark.long
def test_stored_rows_of_each_release_are_brought_up_to_date_and_move_house(arrive):
    person = arrive()
    person.keep()
    stored = {}
    for sample in ("browser-v1.json", "library-v1.json"):
        stored |= json.loads((SAMPLES / sample).read_text(encoding="utf-8"))
    in_base64 = {key: row for key, row in stored.items() if key.startswith(("file/", "library/b"))}
    person.stored(stored)
    person.page.evaluate(PUT_BYTES, {key: list(b64decode(row)) for key, row in in_base64.items()})
    person.visit("#/library")
    person.sees("count as yours: 2 of 2")  # one was still in the inbox
    person.sees(DONE)
    assert len(rows(person, "digest/")) == 4  # and one against the computer, and one online
    person.visit("#/profile")
    profile = person.download("Export")

    other = arrive()
    other.visit("#/profile")
    other.give_file(profile)
    other.sees("Profile imported: 4 new matches")
    other.visit("#/library")
    expect(name_button(other, "Ann")).to_have_attribute("aria-pressed", "true")
    other.page.wait_for_function("() => !document.querySelector('.library-work')")
    assert rows(other, "digest/") == rows(person, "digest/")


@pytest.mark.long
def test_where_a_store_runs_figures_are_free_and_reviews_are_not(arrive):
    with open_shop() as shop:
        person = arrive(shop.server.url)
        person.origins.append(shop.url)
        person.keep(PLAYED)
        person.visit("#/library")
        give(person, {f"{n}.mat": written(m) for n, m in enumerate((FINAL, CLUB, ONLINE))})
        person.touch(name_button(person, "Ann"))
        person.sees(DONE)
        person.sees("uses one of the day’s reviews")
        assert len(rows(person, "digest/")) == 4
        assert rows(person, "review/") == rows(person, "puzzle/") == {}

        for key in rows(person, "file/"):
            person.visit(f"#/review/{key.removeprefix('file/')}")
            expect(person.page.get_by_text("Review deeper")).to_be_attached()
        person.visit(f"#/review/{name_of(PLAYED)}")
        person.sees("You have used today’s reviews")
        person.page.goto("about:blank")
