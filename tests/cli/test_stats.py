"""`tavla stats`, and the details and names that `inspect` and `convert` give."""

import json
import os
from base64 import b64encode
from html.parser import HTMLParser

import pytest

from tavla.analysis import workers
from tavla.analysis.inputs import MAX_FOLDER_DEPTH, files_at
from tavla.cli import match_files
from tavla.cli.stats.command import stats
from tavla.engine.request import read_situation
from tavla.records import FormatError
from tavla.records.files import read_id, write_match
from tavla.records.files.archives import Allowance, MatchFile, Refusal
from tests.cli.test_commands import tavla
from tests.records.match_texts import read, zipped
from tests.support.cases import SAMPLES

ZOE = "Zoë Left"
SHORT = (SAMPLES / "short.mat").read_text(encoding="utf-8")
MARCH = '; [EventDate "2026.03.14"]\n; [Event "City Open"]\n' + SHORT
MAY = '; [EventDate "2026.05.01"]\n' + SHORT.replace("24/13", "13/2").replace(ZOE, "zoe99")


@pytest.fixture
def folder(tmp_path):
    """Three copies of one match, another under an alias, and one that she did not play."""
    (tmp_path / "old" / "deeper").mkdir(parents=True)
    (tmp_path / "a.mat").write_text(SHORT, encoding="utf-8")
    (tmp_path / "old" / "deeper" / "b.sgf").write_text(write_match(read(MARCH), ".sgf"), "utf-8")
    (tmp_path / "c.zip").write_bytes(zipped({"march.txt": MARCH, "may.mat": MAY}))
    (tmp_path / "record.json").write_bytes((SAMPLES / "match-v1.json").read_bytes())
    (tmp_path / "notes.odt").write_bytes(b"passed over")
    return tmp_path


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Only the tests that run the whole command pay for starting processes."""
    monkeypatch.setattr(workers, "cores", lambda: 1)


def figures(capsys, paths, *names):
    stats(paths, list(names), None, as_json=True, depth="quick")
    return json.loads(capsys.readouterr().out)


def test_the_command_counts_each_match_once_and_names_a_bad_file(folder):
    (folder / "old" / "bad.xg").write_bytes(b"RGMH")
    done = tavla("stats", folder, "--player", "zoë left", "--player", "ZOE99", "--json", status=2)
    found = json.loads(done.stdout)
    assert (found["matches"], found["duplicates"], found["undated"]) == (2, 2, 0)
    assert [row["month"] for row in found["by_month"]] == ["2026-03", "2026-05"]
    assert sum(row["decisions"] for row in found["by_month"]) == found["decisions"]
    top = found["leaks"][0]
    assert (top["kind"], top["errors"]) == ("wrong_pass", 2)
    assert 0 < 500 * top["loss"] / found["decisions"] < found["pr"]
    for example in (each for leak in found["leaks"] for each in leak["examples"]):
        assert example["file"].startswith(str(folder))
        assert read_situation(example["position"]).score
    assert found["unreadable"] == [
        {"file": str(folder / "old" / "bad.xg"), "cause": "its XG header is cut short"}
    ]
    assert "bad.xg: its XG header is cut short" in done.stderr


def test_a_name_that_matches_nobody_is_answered_with_those_found(folder):
    listed = r"are Right \(2\), Computer \(1\), Player \(1\), zoe99 \(1\), Zoë Left \(1\)$"
    with pytest.raises(FormatError, match=f"named 'Rihgt'. Did you mean 'Right'.*{listed}"):
        stats([folder], ["Rihgt"], None, as_json=True)
    with pytest.raises(FormatError, match=f"with --player NAME.*{listed}"):
        stats([folder], [], None, as_json=True)


def test_a_copy_under_other_names_does_not_hide_his_own(tmp_path, capsys):
    (tmp_path / "a.mat").write_text(MARCH.replace(ZOE, "Somebody"), encoding="utf-8")
    (tmp_path / "b.mat").write_text(SHORT, encoding="utf-8")
    found = figures(capsys, [tmp_path], ZOE)
    assert (found["matches"], found["duplicates"]) == (1, 0)


def test_a_profile_gives_its_records_and_its_imported_files(tmp_path, capsys):
    record = json.loads((SAMPLES / "match-v1.json").read_bytes())
    studies = [{"file": b64encode(SHORT.encode()).decode()}, {"file": None}, {"file": "?"}]
    profile = {"format": "tavla-profile", "version": 1, "matches": [record], "studies": studies}
    (tmp_path / "profile.json").write_text(json.dumps(profile))
    found = figures(capsys, [tmp_path / "profile.json"], "Player", ZOE)
    assert {row["variant"] for row in found["by_variant"]} == {"classic", "hypergammon"}
    assert [each["file"] for each in found["unreadable"]] == [f"{tmp_path}/profile.json/import 3"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = set()
        self.texts = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_report_and_the_terminal_keep_names_as_text(tmp_path, capsys):
    me = "<img src=x>[b]"
    text = MARCH.replace(ZOE, me).replace("Right", "<script>[red]")
    (tmp_path / "a.zip").write_bytes(zipped({"<iframe>.mat": text, "<video>.mat": "?"}))
    stats([tmp_path], [me], tmp_path / "report.html", as_json=False, depth="quick")
    page = Page((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert not page.tags & {"img", "script", "iframe", "video", "link"}
    assert {me, "<script>[red]", "<iframe>.mat", "PR by month", "Wrong passes"} <= set(page.texts)
    passed = read_id(next(text for text in page.texts if text.startswith("XGID=")))
    assert (passed.board, passed.match_length) == (read(SHORT).games[0].acts[-1].before.board, 5)
    printed = capsys.readouterr().out
    assert printed.startswith(f"{me}: 1 match, 2 games")
    assert "1. Wrong passes" in printed
    assert "<script>[red]" in printed


def test_a_match_without_a_decision_has_a_report_all_the_same(tmp_path, capsys):
    (tmp_path / "a.mat").write_text(SHORT.partition("  1)")[0] + "      Wins 5 points\n", "utf-8")
    assert stats([tmp_path], [ZOE], tmp_path / "report.html", as_json=False)
    assert "No errors were found" in capsys.readouterr().out
    assert "1 match, 0 games, 0 decisions" in (tmp_path / "report.html").read_text("utf-8")


def test_the_report_never_replaces_a_match(folder):
    with pytest.raises(FormatError, match="choose another name"):
        stats([folder], [ZOE], folder / "a.mat", as_json=True)
    assert (folder / "a.mat").read_text(encoding="utf-8") == SHORT


@pytest.mark.parametrize(
    ("limit", "cause"), [("files", "20,000 files"), ("size", "unpacked bytes")]
)
def test_a_folder_past_a_limit_is_refused_whole(folder, monkeypatch, limit, cause):
    monkeypatch.setattr("tavla.analysis.inputs.Allowance", lambda: Allowance(**{limit: 6}))
    (refusal,) = files_at(folder)
    assert refusal.name == str(folder)
    assert cause in refusal.cause


def test_a_folder_with_pitfalls(tmp_path):
    too_deep = tmp_path.joinpath(*"d" * MAX_FOLDER_DEPTH)
    too_deep.mkdir(parents=True)
    (tmp_path / "circle").symlink_to(tmp_path)
    (tmp_path / "gone.mat").symlink_to(tmp_path / "nothing")
    os.mkfifo(tmp_path / "pipe.mat")
    (tmp_path / "z.mat").write_bytes(b"z")
    assert list(files_at(tmp_path)) == [
        Refusal(str(too_deep), "it passes the limit of 16 folders inside each other"),
        Refusal(str(tmp_path / "gone.mat"), "No such file or directory"),
        Refusal(str(tmp_path / "pipe.mat"), "it is not an ordinary file"),
        MatchFile(str(tmp_path / "z.mat"), b"z"),
    ]


def test_inspect_gives_the_details_and_convert_a_telling_name(tmp_path, capsys):
    source = tmp_path / "a.mat"
    source.write_text(MARCH, encoding="utf-8")
    for _ in range(2):
        match_files.convert(source, tmp_path, to="sgf")
    stem = tmp_path / "2026-03-14_Zoë-Left-vs-Right_5pt_City-Open"
    assert capsys.readouterr().out.splitlines() == [f"{stem}.sgf", f"{stem}_2.sgf"]
    match_files.inspect(stem.with_suffix(".sgf"), as_json=True)
    details = {"date": "2026-03-14", "event": "City Open", "round": None, "site": None}
    assert json.loads(capsys.readouterr().out).items() >= details.items()
