import re
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.cases import SAMPLES

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))
MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_the_examples_hold(code, tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "short.mat", tmp_path / "match.mat")
    monkeypatch.chdir(tmp_path)
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("package", re.findall(r"^### `(tavla[\w.]+)`", MANUAL, re.MULTILINE))
def test_the_manual_names_all_that_is_public(package):
    section = MANUAL.partition(f"### `{package}`")[2].partition("\n#")[0]
    assert set(import_module(package).__all__) <= set(re.findall(r"`(\w+)", section))


def test_the_program_on_the_dice_page_recomputes_a_record(monkeypatch):
    page = (ROOT / "docs" / "dice.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(ROOT)
    exec(code, {})


def test_every_link_leads_to_a_file_and_a_heading():
    dead = []
    for page in (README, *PAGES):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                dead.append(f"{page.name}: {path}#{anchor}")
    assert dead == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", prose_of(README), re.MULTILINE)
    assert sorted(listed) == [page.name for page in PAGES]
