"""The server is replaced, and the phones follow one by one."""

from __future__ import annotations

from .before import PASSWORD
from .club import Club
from .pages import (
    back_up,
    enter_a_result,
    finish_online,
    position_of,
    rows_under,
    take_turns_online,
)


def replace_the_server(club: Club) -> None:
    """The server is replaced under the open pages. They reconnect, and play on."""
    club.server.upgrade()
    take_turns_online(club.ayla, club.boris, 4)


def reload_in_a_match(club: Club) -> None:
    """A reload downloads the update. A second one keeps the old page, as a match is running."""
    for phone in (club.ayla, club.boris):
        phone.page.reload()
        phone.wait_for_the_download()
    club.boris.page.reload()
    take_turns_online(club.ayla, club.boris, 2)
    assert not club.boris.runs_this_build()


def reload_on_home(club: Club) -> None:
    """With no match running, one reload of Home is enough: the app then updates by itself."""
    cem = club.cem
    cem.page.reload()
    cem.button("Real dice").wait_for()
    assert cem.runs_this_build()


def reopen_one_phone(club: Club) -> None:
    """Boris closes the app and opens it. He has the update, and his match is as he left it."""
    boris = club.boris
    position = position_of(boris)
    boris.close_app()
    boris.open_app()
    assert boris.runs_this_build()
    boris.sees("Resume your match")
    boris.tap("Online")
    boris.page.locator(f'.table[data-seq="{position[1]}"]').wait_for()
    assert position_of(boris) == position


def play_across_releases(club: Club) -> None:
    """The old page and the new one finish the match. Both verify it, and it is rated."""
    finish_online(club.ayla, club.boris)
    club.ayla.sees(f"Your rating: {club.noted['rating']} →")


def invite_to_a_new_game(club: Club) -> None:
    """Invited to a game that it does not know, the old page asks for an update."""
    cem = club.cem
    cem.visit("#/friend")
    cem.page.get_by_label("Game").select_option("gulbara")
    cem.tap_after_a_pause("Open the table")
    club.ayla.page.goto(cem.page.locator(".invitation code").inner_text())
    club.ayla.sees("Update the app")
    club.ayla.forgive("409")


def finish_the_tournament(club: Club) -> None:
    """Cem's tournament has its first result, and is run to its end."""
    cem = club.cem
    cem.visit(f"#/tournament/{club.noted['tournament']}")
    enter_a_result(cem, board=2)
    cem.sees("Round 2 of 2")
    for board in (1, 2):
        enter_a_result(cem, board)
    cem.sees("Winner: ")


def restore_the_backup(club: Club) -> None:
    """On Cem's updated phone, Ayla's password signs in, and the release's backup is restored."""
    cem = club.cem
    cem.visit("#/account")
    cem.touch(cem.page.get_by_text("already have"))
    cem.page.get_by_label("Password", exact=True).fill(PASSWORD)
    cem.page.get_by_label("Your name").last.fill("Ayla")
    cem.tap("Sign in")
    cem.sees("has been added to this device")
    assert len(cem.records()) == club.noted["records"]


def back_up_across_releases(club: Club) -> None:
    """That phone backs up new kinds of data. Her old page leaves them be, and asks to update."""
    cem = club.cem
    cem.visit()
    cem.start_match("Gul Bara", "1", "Practice")
    cem.wait_for_turn()
    cem.give_up()
    cem.is_on("Result")
    cem.visit("#/library")
    cem.page.get_by_label("Another name").fill("ayla77")
    cem.tap("Add")
    cem.sees("ayla77")
    back_up(cem)
    ayla = club.ayla
    records = rows_under(ayla, "record/")
    ayla.visit("#/account")
    ayla.tap("Back up now")
    ayla.sees("Update the app")
    assert rows_under(ayla, "record/") == records


def play_a_rematch(club: Club) -> None:
    """The old page accepts the new one's rematch, and they begin it."""
    club.boris.tap_after_a_pause("Rematch")
    club.ayla.visit(f"#/result/{club.noted['running table']}")
    club.ayla.sees("offers a rematch")
    club.ayla.tap("Rematch")
    take_turns_online(club.ayla, club.boris, 3)


STEPS = (
    replace_the_server,
    reload_in_a_match,
    reload_on_home,
    reopen_one_phone,
    play_across_releases,
    invite_to_a_new_game,
    finish_the_tournament,
    restore_the_backup,
    back_up_across_releases,
    play_a_rematch,
)
