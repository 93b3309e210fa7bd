"""A draft's stored form, and the match file that it becomes."""

import json
import re
import subprocess
from contextlib import suppress
from random import Random

import pytest

from tavla.app.coach.real_dice import judging
from tavla.app.coach.real_dice.draft import MAX_GAMES
from tavla.app.profile.file import read_profile
from tavla.records import FormatError
from tavla.records.files import Transcript, read_match, write_match
from tavla.rules import ROTATIONS, Settings
from tavla.rules.variants import GAME_KEYS
from tests.app.pyodide import WEB
from tests.records.test_files import GNUBG
from tests.support.cases import SAMPLES
from tests.support.real_dice import (
    RefusedError,
    Scribe,
    answered,
    entries_of,
    shared_match,
    substance,
)
from tests.support.tables import random_match

KEPT = json.loads((SAMPLES / "draft-v1.json").read_text(encoding="utf-8"))
ENTERED_LIKE_OTHERS = ("frangieh", "takhteh", "gioul", "tabla")


def sample(**changes):
    scribe = Scribe()
    scribe.draft = KEPT["draft"] | changes
    return scribe.send(None, None)


def transcribed(original):
    settings = original.settings
    scribe = Scribe(settings.variant, settings.length, **settings.options)
    for action in entries_of(original):
        scribe.send(scribe.view["cursor"], action)
    return scribe


def assert_reopens_unchanged(scribe):
    file = scribe.file()
    scribe.draft = answered("draft_from_file", file, level=None)
    assert scribe.file() == file


@pytest.mark.long
@pytest.mark.parametrize("key", [key for key in GAME_KEYS if key not in ENTERED_LIKE_OTHERS])
def test_a_match_of_any_variant_is_entered_saved_and_reopened_whole(key):
    length = 3 if key in ROTATIONS else 1
    original = Transcript.of(random_match(Settings(key, length), seed=3).record())
    scribe = transcribed(original)
    assert scribe.view["is_won"]
    assert substance(scribe.transcript()) == substance(
        read_match(write_match(original, ".mat").encode())
    )
    assert scribe.transcript().warnings == ()
    assert_reopens_unchanged(scribe)


def test_a_real_match_with_illegal_plays_is_entered_as_it_was_played():
    original = shared_match("hedgehog-illegal-play.mat")
    scribe = transcribed(original)
    assert substance(scribe.transcript()) == substance(original)
    assert_reopens_unchanged(scribe)


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
def test_gnubg_reads_the_file(tmp_path):
    original = shared_match("gnubg-7pt.mat")
    (tmp_path / "ours.mat").write_bytes(transcribed(original).file())
    commands = "import mat ours.mat\nexport match mat theirs.mat\n"
    subprocess.run([GNUBG, "-t", "-q", "-r"], input=commands, text=True, cwd=tmp_path, check=True)
    assert substance(read_match((tmp_path / "theirs.mat").read_bytes())) == substance(original)


def any_action(view, random):
    """Mostly what the screen asks for, and otherwise anything at all."""
    roll = {"type": "roll", "dice": [random.randint(1, 6), random.randint(1, 6)]}
    if random.random() < 0.6:
        if view["awaits"] == "go_on":
            return {"type": "go_on"}
        if view["awaits"] == "naming":
            return {"type": "roll", "dice": [random.randint(1, 6)] * 2}
        if view["choice"]:
            return {"type": "notation", "text": random.choice(view["choice"]["candidates"])["play"]}
        return {"type": random.choice(["take", "pass"])} if view["awaits"] == "answer" else roll
    words = "double take pass beaver keep keep skip insert delete delete delete_rest take_back"
    shift = {"type": "move_checker", "source": random.randrange(28), "target": random.randrange(28)}
    resign = {"type": "resign", "side": 0, "value": random.choice([1, 2, 3, None])}
    return random.choice([roll, resign, *[shift] * 6, *({"type": word} for word in words.split())])


@pytest.mark.long
@pytest.mark.parametrize(
    ("key", "length", "level"),
    [
        ("classic", None, None),
        ("classic", 5, "novice"),
        ("tavli", 7, None),
        ("gioul", 7, "novice"),
        ("aceydeucey", 7, None),
    ],
)
def test_whatever_is_entered_a_draft_without_faults_is_saved_as_shown(key, length, level):
    random = Random(1)
    scribe = Scribe(key, length, level)
    saved = 0
    for _ in range(300):
        if random.random() < 0.1:
            scribe.go_to(random.randrange(12), game=random.randrange(scribe.view["games"]))
        with suppress(RefusedError):
            scribe.send(scribe.view["cursor"], any_action(scribe.view, random))
        if not scribe.view["faults"] and any(scribe.listed("play")) and random.random() < 0.2:
            transcript = scribe.transcript()
            # The reader rounds a match that was given up to a multiple of the cube.
            for read, shown in zip(transcript.score, scribe.view["final_score"], strict=True):
                assert read == shown or min(read, shown) >= length
            assert {warning.code for warning in transcript.warnings} <= {
                "illegal_play",
                "unfinished",
            }
            saved += 1
    assert saved > 0


def test_a_draft_of_version_1_opens_where_it_was_left():
    scribe = sample()
    assert scribe.draft == KEPT["draft"]
    assert (scribe.view["score"], scribe.view["choice"]["dice"]) == ([2, 0], [5, 2])
    saved = scribe.transcript()
    assert (saved.players, saved.details[:3]) == (
        ("Left", "Right"),
        ("2026-03-14", "Club night", "2"),
    )
    assert [warning.code for warning in saved.warnings] == ["illegal_play", "unfinished"]
    assert_reopens_unchanged(scribe)


def test_an_empty_draft_is_not_saved():
    with pytest.raises(RefusedError, match="draft_empty"):
        Scribe().enter("31").file()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"version": 2}, "newer_version"),
        ({"games": [[{"type": "turn", "dice": [7, 1]}]]}, "bad_dice"),
        ({"games": [[{"type": "turn", "dice": [3, 1], "hops": [[40, 2]]}]]}, "damaged"),
        ({"games": [[{"type": "dance"}]]}, "damaged"),
        ({"games": [[{"type": "double"}]] * (MAX_GAMES + 1)}, "damaged"),
        ({"details": None}, "damaged"),
    ],
)
def test_a_damaged_or_later_draft_is_refused(changes, code):
    with pytest.raises(RefusedError, match=code):
        sample(**changes)


def test_a_full_draft_takes_no_more():
    money = KEPT["draft"]["setup"] | {"length": None}
    scribe = sample(setup=money, games=KEPT["draft"]["games"][:1] * MAX_GAMES)
    with pytest.raises(RefusedError, match="draft_full"):
        scribe.enter("31")


def test_drafts_travel_in_a_profile():
    def exported(kept):
        outline = answered("export_profile", settings={}, studies=[], puzzles=[], drafts=[kept])
        return outline["before"] + outline["after"]

    assert json.loads(json.dumps(read_profile(exported(KEPT))["drafts"])) == [KEPT]
    unknown_game = KEPT["draft"] | {"setup": KEPT["draft"]["setup"] | {"variant": "chess"}}
    with pytest.raises(FormatError, match="a draft cannot be used"):
        read_profile(exported(KEPT | {"draft": unknown_game}))


def test_every_fault_has_a_sentence():
    english = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
    faults = {text for text in vars(judging).values() if re.match(r"fault\.", str(text))}
    assert faults == {key for key in english if key.startswith("fault.")}
