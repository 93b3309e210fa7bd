import re
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.cases import SAMPLES

MANUAL = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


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
