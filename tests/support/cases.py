"""The outside test cases, read in place, and our own sample files."""

import gzip
import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"
SAMPLES = Path(__file__).parents[1] / "samples"  # one file of each released format version

CASES_OF_PLAYS = (
    "classic", "tavla", "portes", "plakoto", "fevga", "nardi", "mahbusa", "nackgammon",
    "hypergammon",
)  # fmt: skip
"""The variants that have a file in `plays`. The others have whole games in `turns.jsonl.gz`."""


def read_cases(name):
    path = CASES / name
    if not path.exists():
        pytest.skip(f"the outside cases are absent: no ../shared/cases/{name}")
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    cases = [json.loads(line) for line in data.splitlines()]
    assert cases
    return cases
