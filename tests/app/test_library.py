import json
from base64 import b64decode
from functools import partial

import pytest

from tavla.app.profile import read_profile
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records import FormatError
from tests.app import tour
from tests.support.cases import SAMPLES
from tests.support.match_files import cut_short, short_match, written, zipped

ask = tour.asker(partial(answer, Commands(load_net)))
MATCH = short_match(1, "Ann_Lee", "Bob", date="2026-03-14", event="City Open", round="3")
MAT = written(MATCH)
ROWS = json.loads((SAMPLES / "library-v1.json").read_text(encoding="utf-8"))
STUDY = next(row for key, row in ROWS.items() if key.startswith("study/"))


def facts_of(file):
    return ask("study", file)["facts"]


def test_a_match_has_the_same_facts_in_each_format():
    facts = facts_of(MAT)
    assert facts == facts_of(written(MATCH, ".sgf"))
    assert (facts["date"], facts["event"], facts["round"]) == ("2026-03-14", "City Open", "3")
    assert facts["score"][facts["winner"]] > 0
    assert facts["name_keys"][0] == ask("own_names", names=[" ANN  lee"])[0]["key"]
    name = ask("export_name", MAT, extension=".sgf")
    assert name == "2026-03-14_Ann-Lee-vs-Bob_hypergammon_1pt_City-Open_round-3.sgf"


def test_a_copy_that_is_cut_short_is_known_by_its_start():
    whole = facts_of(MAT)
    cut = facts_of(cut_short(MAT))
    assert (cut["opening"], cut["winner"]) == (whole["opening"], None)
    assert cut["identity"] != whole["identity"]
    assert cut["actions"] < whole["actions"]
    files = (MAT, cut_short(MAT), written(short_match(2, "Ann_Lee", "Bob")))
    same, also, other = (ask("start_identity", file, actions=cut["actions"]) for file in files)
    assert same == also != other


def test_blank_and_repeated_names_are_dropped():
    names = ask("own_names", names=["Işık", " ", "IŞIK", "Bob"])
    assert [each["name"] for each in names] == ["Işık", "Bob"]


def test_a_zip_is_unpacked_in_parts_and_goes_on_where_it_stopped():
    files = {f"{number:03}.mat": str(number).encode() for number in range(130)}
    archive = zipped(files | {"notes.docx": b"", "z.zip": b"PK\x03\x04"})
    ask("open_zip", archive, path="all.zip", skip=0)
    first = ask("unpack_more")
    ask("open_zip", archive, path="all.zip", skip=len(first))
    *rest, refused = ask("unpack_more")
    assert ask("unpack_more") == []
    assert 0 < len(first) < len(files)
    assert [b64decode(file["base64"]) for file in first + rest] == list(files.values())
    assert refused["name"] == "all.zip/z.zip"
    assert "damaged" in refused["cause"]


def test_the_latest_matches_are_those_last_played_and_each_counts_once():
    def study(name, date, pr):
        facts = STUDY["facts"] | {"identity": date, "date": date}
        return STUDY | {"id": name, "facts": facts, "side": 0, "prs": [pr, 0], "decisions": [9, 9]}

    studies = [
        study("a", "2026-02-01", 8),
        study("b", "2025-01-01", 2),
        study("c", "2026-02-01", 8),
    ]
    assert ask("pr_history", studies=studies) == {"prs": [2, 8], "overall": 5}


def profile_with(study, own_names):
    rows = {"studies": [study | {"file": "AAAA"}], "puzzles": [], "own_names": own_names}
    outline = ask("export_profile", settings={}, **rows)
    return outline["before"] + outline["after"]


def test_version_1_names_and_facts_travel_in_a_profile():
    read = json.loads(json.dumps(read_profile(profile_with(STUDY, ROWS["library/names"]))))
    assert read["own_names"] == ROWS["library/names"]
    assert read["studies"] == [STUDY | {"file": "AAAA"}]


@pytest.mark.parametrize(
    ("study", "names", "cause"),
    [
        (STUDY | {"facts": STUDY["facts"] | {"players": 3}}, None, "players"),
        (STUDY, ROWS["library/names"] | {"names": ["Ann"]}, "names"),
    ],
)
def test_damaged_names_or_facts_are_refused(study, names, cause):
    with pytest.raises(FormatError, match=cause):
        read_profile(profile_with(study, names))


def test_the_facts_count_the_faults_of_a_file():
    assert facts_of(MAT)["faults"] == 0
    assert facts_of(cut_short(MAT))["faults"] > 0
