"""History, replay, Verify and the profile."""

import json

import pytest
from playwright.sync_api import expect

from tavla.records import MatchRecord
from tavla.rules import Settings
from tests.browser.person import STAMP
from tests.support.cases import SAMPLES
from tests.support.online_players import eventually
from tests.support.tables import against, name_of, random_match, table_to_play

SAMPLE = (SAMPLES / "match-v1.json").read_text(encoding="utf-8")
PROFILE = (SAMPLES / "profile-v1.json").read_bytes()
PLAYED = random_match(Settings("tavla"), 3, against("regular"))


def test_history_leads_to_the_export_and_the_replay(person):
    person.keep(PLAYED)
    person.visit()
    person.tap("History")
    person.touch(person.page.locator(".tile").first)
    assert MatchRecord.from_json(person.download("Export")) == PLAYED.record()
    person.tap("Replay")
    person.tap("Next")
    person.sees(next(event.play for event in PLAYED.events if hasattr(event, "play")))
    person.tap("Following game")
    expect(person.page.locator(".checker.off.side-" + str(int(PLAYED.match.winner)))).to_have_count(
        15
    )


def test_verify_says_which_check_it_made(person):
    person.keep(PLAYED)
    person.visit("#/verify")
    person.page.get_by_label("Match record").fill(SAMPLE)
    person.tap("Verify")
    person.sees(STAMP)
    person.sees("checked against itself alone")
    person.give_file(PLAYED.record().to_json().encode("utf-16"))
    person.sees("This device played the match")
    altered = json.loads(SAMPLE) | {"score": [7, 7]}
    for data, said in (
        (json.dumps(altered).encode(), "The score is given as 7-7"),
        (SAMPLE[:300].encode(), "not valid JSON"),
        (b"[" * 500_000, "nested more than"),
        (bytes(9_000_000), "too large"),
    ):
        person.give_file(data)
        person.sees(said)
        expect(person.page.get_by_text(STAMP)).to_have_count(0)


@pytest.mark.long
def test_a_profile_moves_to_another_device_without_its_running_match(arrive):
    old = arrive(corner="top_left")
    new = arrive()
    running = table_to_play("tavla", None, (6, 4), against("novice"))
    old.keep(PLAYED, running)
    old.visit("#/profile")
    old.sees("of 1")
    expect(old.page.locator(".histogram")).to_have_count(2)
    data = old.download("Export")
    assert running.dice.seal.seed.hex().encode() not in data
    new.visit("#/profile")
    for said in ("1 new match", "0 new matches"):
        new.give_file(data)
        new.sees(said)
    assert new.records() == [PLAYED.record()]
    new.visit("#/settings")
    expect(new.page.get_by_role("radio", name="Top left")).to_be_checked()


@pytest.mark.long
def test_a_bad_profile_is_refused_by_name_and_the_present_one_stays(person, tmp_path):
    person.keep(PLAYED)
    person.stored({"library/paused": True})  # or the background would store its review meanwhile
    person.visit("#/profile")
    before = person.stored(), person.page.evaluate("localStorage['tavla-royale']")

    def assert_is_refused(said):
        expect(person.page.get_by_role("alert")).to_contain_text(said)
        assert (person.stored(), person.page.evaluate("localStorage['tavla-royale']")) == before

    for data, said in (
        (PROFILE[:-200], "damaged"),
        (PROFILE.replace(b'"type":"move"', b'"type":"mope"'), "match 1"),
        (PROFILE.replace(b'"version":1', b'"version":3', 1), "newer version"),
        (SAMPLE.encode(), "tavla-profile"),
    ):
        expect(person.page.get_by_text(said)).to_have_count(0)
        person.give_file(data)
        assert_is_refused(said)

    huge = tmp_path / "profile.json"
    with huge.open("wb") as file:
        file.truncate(201_000_000)
    person.page.locator("input[type=file]").set_input_files(huge)
    assert_is_refused("too large")


def test_the_first_version_of_browser_storage_opens_whole(person):
    rows = json.loads((SAMPLES / "browser-v1.json").read_text(encoding="utf-8"))
    person.keep()
    person.stored(rows)
    for name in (key.removeprefix("record/") for key in rows if key.startswith("record/")):
        person.visit(f"#/verify/{name}")
        person.sees("This device played the match")
    person.visit("#/profile")
    person.sees("Matches reviewed: 1")
    person.sees("Due now: 1")
    person.visit("#/missions")
    expect(person.page.locator(".purse .coins")).to_have_text("1,000")
    person.visit("#/match")
    person.wait_for_turn()
    person.act()


def test_a_replay_goes_from_game_to_game(person):
    table = random_match(Settings("tavli", 5), 1, against("regular"))
    person.keep(table)
    person.visit(f"#/replay/{name_of(table)}")
    caption = person.page.locator(".move-list caption")
    person.page.get_by_label("Go to a game").select_option(label="Game 3")
    expect(caption).to_contain_text("Game 3 · Fevga")
    person.tap("Previous")
    expect(caption).to_contain_text("Game 2 · Plakoto")
    expect(person.page.locator(".legend")).to_contain_text("win")
    person.tap("Next")
    expect(person.page.locator(".move").first).to_have_attribute("aria-current", "true")
    expect(caption).to_contain_text("Game 3")


def test_a_profile_of_many_matches_goes_out_and_in_whole(person):
    settings = Settings("hypergammon")
    records = [random_match(settings, seed).record().to_dict() for seed in range(60)]
    profile = json.loads(PROFILE) | {"matches": records, "settings": {}}
    person.visit("#/profile")
    person.give_file(json.dumps(profile | {"matches": [*records, {}]}).encode())
    person.sees("match 61:")
    assert person.records() == []
    person.give_file(json.dumps(profile | {"matches": records[:30]}).encode("utf-16"))
    person.sees("30 new matches")
    person.give_file(json.dumps(profile).encode())
    eventually(lambda: len(person.records()) == 60)
    exported = json.loads(person.download("Export"))["matches"]
    assert sorted(map(json.dumps, exported)) == sorted(map(json.dumps, records))


@pytest.mark.long
def test_a_profile_past_the_limit_goes_out_in_files_that_each_go_in(arrive):
    records = [random_match(Settings("hypergammon"), seed).record().to_dict() for seed in range(60)]
    whole = json.dumps(json.loads(PROFILE) | {"matches": records, "settings": {}}).encode()
    limit = int(0.7 * len(json.dumps(records, separators=(",", ":"))))

    def lower_the_limit(route):
        script = route.fetch().text()
        route.fulfill(
            body=script.replace("largest_profile:2e8", f"largest_profile:{limit}"),
            content_type="text/javascript",
        )

    old = arrive()
    new = arrive()
    files = []
    old.visit("#/profile")
    old.give_file(whole)
    old.sees("60 new matches")
    old.page.route("**/assets/index-*.js", lower_the_limit)
    old.page.reload()
    old.page.on("download", lambda file: files.append(file))
    with old.page.expect_download(lambda file: file.suggested_filename.endswith("2-of-2.json")):
        old.tap("Export")
    new.visit("#/profile")
    for file, said in zip(files, ("25 new matches", "35 new matches"), strict=True):
        assert file.path().stat().st_size <= limit
        new.give_file(file.path().read_bytes())
        new.sees(said)
    assert new.records() == old.records()
