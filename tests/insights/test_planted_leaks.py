"""A leak that is planted in a fallible computer comes out above all of its own."""

import pytest

from tavla.insights.overview import OwnMatch, overview_of
from tavla.native.reviews import digest_match
from tavla.records.files import Transcript
from tavla.rules import Settings, Side
from tests.support.reviewed_matches import always_takes, never_hits, played_with_a_leak


def leaks_of(white, settings, matches):
    tables = (played_with_a_leak(white, settings, number) for number in range(matches))
    digests = (digest_match(Transcript.of(table.record()), "quick") for table in tables)
    return overview_of(OwnMatch(digest, Side.WHITE) for digest in digests)["leaks"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("white", "settings", "matches", "planted"),
    [
        (never_hits, Settings("classic", 3), 2, "missed_hit"),
        (never_hits, Settings("plakoto", 1), 2, "missed_pin"),
        (always_takes, Settings("classic", 9), 5, "wrong_take"),
    ],
    ids=["never hits", "never pins", "always takes"],
)
def test_a_planted_leak_comes_out_on_top(white, settings, matches, planted):
    assert leaks_of(white, settings, matches)[0]["kind"] == planted
