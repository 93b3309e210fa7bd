import json
from functools import partial
from random import Random

import pytest

from tavla.app.profile import read_profile, reader
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records import FormatError
from tests.app.tour import asker
from tests.support.cases import SAMPLES

SAMPLE = (SAMPLES / "profile-v1.json").read_bytes()
PROFILE = json.loads(SAMPLE)
PROFILE_2 = json.loads((SAMPLES / "profile-v2.json").read_text(encoding="utf-8"))
BROWSER = json.loads((SAMPLES / "browser-v1.json").read_text(encoding="utf-8"))

ask = asker(partial(answer, Commands(load_net)))


def imported(data, part_bytes=1000, known=()):
    """Import a file as the page does. Return its contents, or the error."""
    ask("begin_import", job=1, known_matches=list(known))
    matches = []
    for start in range(0, len(data), part_bytes):
        found = ask("import_part", data[start : start + part_bytes], job=1)
        if "error" in found:
            return found
        matches += found
    rest = ask("finish_import", job=1)
    return rest if "error" in rest else rest | {"matches": matches + rest["matches"]}


def read_whole(data):
    try:
        return json.loads(json.dumps(read_profile(data)))
    except FormatError as error:
        return {"error": {"code": error.code, "detail": str(error)}}


def exported(contents):
    keys = ("settings", "studies", "puzzles", "career", "own_names", "drafts")
    rows = {key: contents.get(key) for key in keys}
    outline = ask("export_profile", **rows)
    records = outline["between"].join(match["record"] for match in contents["matches"])
    return json.loads(outline["before"] + records + outline["after"])


def stored_row(prefix):
    return next(row for key, row in BROWSER.items() if key.startswith(prefix))


def test_a_version_1_profile_goes_in_and_out_whole():
    contents = imported(SAMPLE)
    assert exported(contents) == PROFILE
    figures = ask("profile", matches=[match["summary"] for match in contents["matches"]])
    assert sum(tally["played"] for tally in figures["tallies"]) == 2


def test_a_version_2_profile_goes_in_and_out_whole():
    assert exported(imported(json.dumps(PROFILE_2).encode())) == PROFILE_2


@pytest.mark.parametrize(
    ("rows", "version"),
    [
        ({"puzzles": [stored_row("puzzle/") | {"leak": "missed_hit", "loss": 0.2}]}, 1),
        ({"puzzles": [stored_row("puzzle/") | {"note": "Count the shots"}]}, 2),
        ({"puzzles": [stored_row("puzzle/") | {"is_deleted": True}]}, 2),
        ({"own_names": PROFILE_2["own_names"]}, 2),
        ({"drafts": PROFILE_2["drafts"]}, 2),
    ],
)
def test_work_that_the_first_release_would_drop_from_a_backup_needs_version_2(rows, version):
    assert exported(imported(json.dumps(PROFILE | rows).encode()))["version"] == version


def test_the_keys_of_a_later_release_go_in_and_out():
    later = {"later": {"matches": [1.5]}}
    career = json.loads((SAMPLES / "career-v1.json").read_text(encoding="utf-8"))
    profile = PROFILE | {
        "settings": later,
        "studies": [stored_row("study/") | {"file": None} | later],
        "puzzles": [stored_row("puzzle/") | later],
        "career": career | {"seats": {}} | later,
    }
    assert exported(imported(json.dumps(profile).encode())) == profile


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("layout", [{}, {"indent": 2, "sort_keys": True}])
def test_each_match_is_given_up_as_it_arrives(encoding, layout):
    decoys = {"settings": {"matches": [{}], "text": 'ış "matches":[{ \\'}}
    data = json.dumps(PROFILE | decoys, ensure_ascii=False, **layout).encode(encoding)
    profile_reader = reader.ProfileReader([])
    parts = [profile_reader.feed(data[start : start + 97]) for start in range(0, len(data), 97)]
    assert [part for part in parts if part] == [[match] for match in read_profile(data)["matches"]]
    assert profile_reader.finish() == read_profile(data) | {"matches": []}


def test_a_match_that_the_device_has_is_passed_over():
    first, second = read_whole(SAMPLE)["matches"]
    assert imported(SAMPLE, known=[first["summary"]["id"]])["matches"] == [second]


def test_matches_behind_a_long_stretch_of_other_text_are_still_read(monkeypatch):
    monkeypatch.setattr(reader, "MAX_RECORD_BYTES", 500)
    assert imported(SAMPLE, part_bytes=300) == read_whole(SAMPLE)


def with_matches(*matches, **changes):
    return json.dumps(PROFILE | {"matches": matches} | changes, indent=1).encode()


BAD_FILES = {
    "it is empty": b"",
    "match 3: ": with_matches(*PROFILE["matches"], {}, PROFILE["matches"][0]),
    "match 2: ": with_matches(PROFILE["matches"][0], 5),
    "version 3 of tavla-profile": with_matches({}, version=3),
    "(line 1, column": SAMPLE[:-200],
    "not valid JSON": with_matches(*PROFILE["matches"])[:-200],
    "(byte 3000)": SAMPLE[:3000] + b"\xff" + SAMPLE[3000:],
    "levels deep": b'{"matches":[{"a":' + b"[" * 5000 + b"]" * 5000 + b"}]}",
}


@pytest.mark.parametrize("complaint", BAD_FILES)
def test_a_bad_file_is_refused_as_if_it_had_been_read_whole(complaint):
    refusal = imported(BAD_FILES[complaint])
    assert complaint in refusal["error"]["detail"]
    assert refusal == read_whole(BAD_FILES[complaint])


def test_random_damage_is_judged_alike_in_parts_and_whole():
    random = Random(15)
    punctuation = [place for place, byte in enumerate(SAMPLE) if byte in b'[]{}",:']
    for _ in range(200):
        place = random.choice(punctuation)
        damage = random.choice([b"", b",", b"]", b"}", b"{", b'"', b"\\", b"\n"])
        data = SAMPLE[:place] + damage + SAMPLE[place + random.randrange(2) :]
        in_parts = imported(data, part_bytes=random.randint(200, 4000))
        whole = read_whole(data)
        assert in_parts == whole or ("error" in in_parts and "error" in whole), data


def test_an_import_that_the_worker_has_lost_is_an_error():
    assert ask("import_part", SAMPLE, job=99)["error"]["detail"] == "the import was interrupted"


def study(pr, decisions=None, side=1):
    counts = {} if decisions is None else {"decisions": [7, decisions]}
    return {"date": "", "imported": False, "prs": [99, pr], "side": side, **counts}


PR_CASES = {
    "a long match weighs more": ([study(4, 90), study(24, 10)], 6),
    "an uncounted match is as long as the mean": ([study(1, 10), study(2, 30), study(7)], 3.5),
    "uncounted matches weigh the same": ([study(2), study(4)], 3),
    "only the latest fifty count": ([study(50, 1), *[study(2, 1)] * 50], 2),
    "a match with hints does not count": ([study(6, 5), study(0, 5) | {"was_helped": True}], 6),
    "a match needs a side and a PR": ([study(0, 5), study(None, 0), study(9, 5, side=None)], 0),
}


@pytest.mark.parametrize("case", PR_CASES)
def test_overall_pr(case):
    studies, overall = PR_CASES[case]
    studies = [each | {"id": str(number)} for number, each in enumerate(studies)]
    assert ask("pr_history", studies=studies)["overall"] == pytest.approx(overall)


def test_a_player_with_no_review_has_no_pr():
    assert ask("pr_history", studies=[study(None) | {"id": "1", "prs": []}]) is None


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [([6] * 6, "too_few"), ([20] * 6, "ordinary"), ([45, 15, 15, 15, 15, 15], "unusual")],
)
def test_the_verdict_on_the_dice(faces, verdict):
    match = stored_row("summary/") | {"faces": [faces, faces], "rolls": [60, 60]}
    rolls, _ = ask("profile", matches=[match])["rolls"]
    assert (rolls["verdict"], rolls["expected_doubles"]) == (verdict, 10)
