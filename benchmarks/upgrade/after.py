"""Ayla's phone takes the update, and all that the release stored is looked at and used."""

from __future__ import annotations

import json

from playwright.sync_api import expect

from tests.browser.person import STAMP
from tests.support.online_players import eventually

from .club import Club
from .pages import back_up, finish_online, position_of, rows_under

_NEVER_REWRITTEN = ("header/", "events/", "record/", "summary/", "file/", "seat/", "receipt/")
_SETTINGS = "localStorage['tavla-royale']"


def open_offline(club: Club) -> None:
    """Ayla first opens the update with the server down. Her rows, settings and wallet are whole."""
    ayla = club.ayla
    stored = club.noted["stored"] = ayla.stored()
    settings = json.loads(ayla.page.evaluate(_SETTINGS))
    balance = ayla.wallet().balance
    ayla.close_app()
    club.server.stop()
    ayla.open_app()
    assert ayla.runs_this_build()
    ayla.sees("1-day streak")
    ayla.sees_balance("coins", balance.coins)
    ayla.sees_balance("gems", balance.gems)
    ayla.visit("#/bazaar/coral")
    expect(ayla.button("In use")).to_be_visible()
    assert json.loads(ayla.page.evaluate(_SETTINGS)).items() >= settings.items()
    kept = {key: row for key, row in stored.items() if key.startswith(_NEVER_REWRITTEN)}
    assert ayla.stored().items() >= kept.items()


def finish_local_matches(club: Club) -> None:
    """Offline, her three matches resume where they were, play to the end, verify and pay."""
    ayla = club.ayla
    for mode, tile in (("computer", "Resume your match"), ("pass", "Pass & Play")):
        ayla.visit()
        ayla.tap(tile)
        ayla.wait_for_turn()
        assert position_of(ayla) == club.noted[mode]
        expect(ayla.page.get_by_role("timer")).to_have_count(2 if mode == "pass" else 0)
        ayla.play_to_the_end()
    ayla.visit()
    ayla.tap("Daily Gauntlet")
    ayla.wait_for_turn()
    assert position_of(ayla) == club.noted["gauntlet"]
    ayla.play_to_the_end()
    staked = club.noted["stored"]["current/computer"]["id"]
    assert f"match/{staked}" in ayla.wallet().ledger


def study_offline(club: Club) -> None:
    """Offline, her old reviews, puzzles and records open, and Insights counts the matches."""
    ayla = club.ayla
    stored = club.noted["stored"]
    for key, row in stored.items():
        if key.startswith("study/"):
            ayla.visit()
            ayla.visit(f"#/review/{row['id']}")
            expect(ayla.page.locator(".button", has_text="Review deeper")).to_be_attached()
            assert ayla.stored()[key]["side"] == row["side"]
        if key.startswith("summary/"):
            ayla.visit()
            ayla.visit(f"#/verify/{row['id']}")
            ayla.sees(STAMP)
    ayla.visit("#/history")
    ayla.sees("Zoë Left")
    puzzles = rows_under(ayla, "puzzle/")
    for key, row in stored.items():
        if key.startswith("puzzle/"):
            assert puzzles[key]["due"] == row["due"]
    ayla.visit("#/puzzles/all")
    ayla.tap("Show the answer")
    ayla.sees("In the match:")
    ayla.visit("#/insights")
    played = len(rows_under(ayla, "summary/"))
    # Pass & Play is not reviewed unasked, and the imported match is.
    eventually(lambda: len(rows_under(ayla, "digest/")) >= played, 180)


def finish_the_rematch(club: Club) -> None:
    """With the server back, the rematch that her old page began is finished on the new one."""
    ayla = club.ayla
    club.server.start()
    ayla.visit()
    ayla.sees("Resume your match")
    ayla.tap("Online")
    finish_online(ayla, club.boris)


def merge_two_phones(club: Club) -> None:
    """Her two phones back up in turn, and then have the same matches and the same wallet."""
    ayla = club.ayla
    back_up(ayla)
    back_up(club.cem)
    assert rows_under(club.cem, "record/") == rows_under(ayla, "record/")
    assert any(record.settings.variant == "gulbara" for record in ayla.records())
    assert ayla.stored()["library/names"] == club.cem.stored()["library/names"]
    assert club.cem.wallet().balance == ayla.wallet().balance


STEPS = (
    open_offline,
    finish_local_matches,
    study_offline,
    finish_the_rematch,
    merge_two_phones,
)
