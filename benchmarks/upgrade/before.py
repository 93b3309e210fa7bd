"""What the players do with the release. Everything is stored by using its page."""

from __future__ import annotations

from playwright.sync_api import expect

from tests.browser.test_online import code_at
from tests.support.cases import SAMPLES

from .club import Club, Phone
from .pages import (
    back_up,
    enter_a_result,
    finish_online,
    position_of,
    rows_under,
    take_turns,
    take_turns_online,
)

PASSWORD = "a long secret"
ENTRANTS = ("North", "East", "South", "West")
_PRICE_OF_DICE = 20


def choose_settings(club: Club) -> None:
    """Release: three players install the app, and change its settings."""
    for phone in club.phones:
        phone.open_app()
        phone.sees("Ready to play offline")
        phone.tap("Settings")
        phone.choose("Instant")
        phone.choose("Bottom left")
        phone.page.get_by_role("switch", name="Sound").uncheck()
        phone.page.get_by_role("switch", name="Checker patterns").check()
        phone.visit()
        assert not phone.runs_this_build()


def begin_a_career(club: Club) -> None:
    """Release: Ayla claims the day's coins, plays for stakes until she can buy dice, and does."""
    ayla = club.ayla
    ayla.touch(ayla.page.locator(".today .due"))
    ayla.sees("1-day streak")
    while ayla.wallet().balance.gems < _PRICE_OF_DICE:
        _start_match(ayla, "new", "Hypergammon")
        ayla.play_to_the_end()
        ayla.sees("Rewards")
    ayla.visit("#/bazaar")
    ayla.choose("Dice")
    ayla.touch(ayla.page.get_by_role("button", name="Bosphorus Coral"))
    ayla.tap("Buy")
    expect(ayla.button("In use")).to_be_visible()


def study(club: Club) -> None:
    """Release: she reviews a match of her own and an imported one, and answers a puzzle."""
    ayla = club.ayla
    own_match = next(iter(rows_under(ayla, "summary/").values()))["id"]
    ayla.visit(f"#/review/{own_match}")
    ayla.sees("Which side was yours?")
    ayla.visit("#/history")
    ayla.sees("Review a match file")
    ayla.give_file((SAMPLES / "short.mat").read_bytes())
    ayla.sees("Which side was yours?")
    ayla.choose("Right")
    ayla.visit("#/profile")
    ayla.sees("Matches reviewed: 2")
    ayla.tap("Puzzles")
    ayla.page.locator(".puzzle .board").wait_for()
    ayla.stage_a_play()
    ayla.touch(ayla.button("Confirm").or_(ayla.button("Double")).or_(ayla.button("Take")))
    ayla.sees("Best: ")


def leave_matches_running(club: Club) -> None:
    """Release: she leaves a staked match, a Pass & Play with a clock and the gauntlet running."""
    ayla = club.ayla
    _start_match(ayla, "new", "Plakoto")
    take_turns(ayla, 4)
    club.noted["computer"] = position_of(ayla)

    _start_match(ayla, "new/pass", "Hypergammon", has_clock=True)
    take_turns(ayla, 2)
    club.noted["pass"] = position_of(ayla)

    ayla.visit("#/gauntlet")
    ayla.tap("Start")
    take_turns(ayla, 2)
    club.noted["gauntlet"] = position_of(ayla)


def play_a_rated_match(club: Club) -> None:
    """Release: she claims her name, plays Boris a rated match, and backs up her profile."""
    ayla = club.ayla
    for phone, name in ((ayla, "Ayla"), (club.boris, "Boris")):
        phone.visit("#/online")
        phone.name_self(name)
        phone.button("Account").wait_for()
    ayla.tap("Account")
    ayla.page.get_by_label("New password").fill(PASSWORD)
    ayla.tap("Save")
    ayla.sees("Last backed up")
    _sit_down(club, length=1)
    finish_online(ayla, club.boris)
    for phone in (ayla, club.boris):
        phone.sees("Your rating: 1500 →")
    club.noted["rating"] = 1510 if ayla.page.get_by_text("Ayla wins").count() else 1490
    club.noted["records"] = len(ayla.records())
    back_up(ayla)


def begin_a_tournament(club: Club) -> None:
    """Release: Cem starts a Swiss on real boards, and enters one result."""
    cem = club.cem
    cem.visit("#/organise")
    cem.page.get_by_label("Title").fill("Thursday")
    cem.choose("Swiss")
    cem.page.get_by_role("switch", name="Real boards").check()
    cem.name_self("Cem", "Create")
    for count, name in enumerate(ENTRANTS, start=1):
        cem.page.get_by_label("A player without the app").fill(name)
        cem.tap("Add")
        cem.sees(f"Players · {count}")
    club.noted["tournament"] = code_at(cem)
    cem.tap("Start")
    cem.tap("Confirm")
    enter_a_result(cem, board=1)
    cem.visit()


def begin_an_online_match(club: Club) -> None:
    """Release: Ayla and Boris begin a second rated match, with a clock."""
    club.noted["running table"] = _sit_down(club, length=3)
    take_turns_online(club.ayla, club.boris, 4)


def _start_match(phone: Phone, screen: str, game: str, *, has_clock: bool = False) -> None:
    phone.visit(f"#/{screen}")
    phone.page.get_by_role("radio", name=game).first.check()
    phone.choose("1")
    if has_clock:
        phone.page.get_by_role("switch", name="Clock").check()
    phone.tap("Start")


def _sit_down(club: Club, length: int) -> str:
    ayla = club.ayla
    ayla.visit("#/friend")
    ayla.page.get_by_label("Game").select_option("hypergammon")
    ayla.choose(str(length))
    ayla.page.get_by_role("radio", name="Slow").check()
    ayla.page.get_by_role("switch", name="Rated").check()
    ayla.tap("Open the table")
    code: str = code_at(ayla)
    club.boris.visit(f"#/table/{code}")
    club.boris.tap("Join")
    return code


STEPS = (
    choose_settings,
    begin_a_career,
    study,
    leave_matches_running,
    play_a_rated_match,
    begin_a_tournament,
    begin_an_online_match,
)
