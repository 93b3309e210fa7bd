"""The bench signature. Write in new figures only for a change that is meant to alter play."""

import pytest

from benchmarks.report import game_named
from benchmarks.signature import Signature, signature
from tavla.native.library import load_kernel, usable_builds

SIGNATURES = {
    "classic": Signature(plays=257, evaluations=26773, choices=1318677211, equity=12.1820),
    "hypergammon": Signature(plays=90, evaluations=28402, choices=122681307, equity=-0.4027),
    "plakoto": Signature(plays=399, evaluations=31150, choices=1977676606, equity=14.3146),
    "fevga": Signature(plays=128, evaluations=29832, choices=3666216702, equity=8.1761),
    "nardi": Signature(plays=189, evaluations=44161, choices=910445098, equity=12.5433),
    "tawla31": Signature(plays=126, evaluations=52852, choices=2390902701, equity=-0.6045),
    "gulbara": Signature(plays=164, evaluations=8192, choices=2474925543, equity=2.9597),
    "gioul": Signature(plays=236, evaluations=10071, choices=3978104928, equity=7.8513),
    "aceydeucey": Signature(plays=375, evaluations=16455, choices=1830569425, equity=0.5761),
    "mahbusa scoring=checkers": Signature(
        plays=399, evaluations=33065, choices=3473005600, equity=6.5418
    ),
}


@pytest.mark.parametrize("key", SIGNATURES)
def test_every_build_has_the_signature(key):
    for build in usable_builds():
        found = signature(load_kernel(build), game_named(key))
        assert found == pytest.approx(SIGNATURES[key], abs=0.0002), build
