"""The outside test cases, read in place."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


def read_cases(name):
    path = CASES / name
    if not path.exists():
        pytest.skip(f"the outside cases are absent: no ../shared/cases/{name}")
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert cases
    return cases
