"""The list of reserved and abusive words."""

import pytest

from tavla.server.core.name_list import built_in_words, offending_word
from tests.support.moderation import PASSWORD, admin, member
from tests.support.online_players import Account

REFUSED = {
    "Admin": "admin",
    "ADMIN 2": "admin",
    "4dm1n": "admin",
    "\N{CYRILLIC SMALL LETTER A}dmin": "admin",
    "adrnin": "admin",
    "a.d.m.i.n": "admin",
    "Ad\N{ZERO WIDTH NON-JOINER}min": "admin",
    "\N{FULLWIDTH LATIN CAPITAL LETTER A}dmin": "admin",
    "TheAdmin": "admin",
    "OfficiaI Ali": "official",
    "TavlaRoyale": "tavla royale",
    "xXfuuuckerXx": "fuck",
    "big_sh1t": "shit",
    "SİKTİR": "siktir",
    "ΜΑΛΑΚΑΣ": "μαλάκας",
    "YÖNETİCİ": "yönetici",
    "СУКА 77": "сука",  # noqa: RUF001
}
INNOCENT = [
    "Badminton Bob",
    "Scunthorpe",
    "Stafford",
    "Matsushita",
    "Therapist",
    "Fagan",
    "Niger",
    "Sniggers",
    "Picasso",
    "Pic",
    "Işık Sıkı",
    "Nazlı",
    "Барсукова",
    "Ayla 1987",
    "پریا",
    "Tavla Ustası",
]


@pytest.mark.parametrize("name", REFUSED)
def test_a_listed_word_is_found_however_it_is_dressed_up(name):
    assert offending_word(built_in_words(), name) == REFUSED[name]


@pytest.mark.parametrize("name", INNOCENT)
def test_a_name_that_merely_contains_a_word_is_allowed(name):
    assert offending_word(built_in_words(), name) is None


def test_the_list_binds_guests_claims_titles_and_added_players(server):
    ayla = Account(server, "Ayla")
    assert ayla.refused("POST", "accounts", name="M0derator") == "bad_name"
    assert ayla.refused("PUT", "account/password", name="Admin", password=PASSWORD) == "bad_name"
    assert ayla.refused("POST", "tournaments", name="Shit Cup", kind="swiss") == "bad_title"
    code = ayla.call("POST", "tournaments", name="Staff Cup", kind="swiss")["code"]
    assert ayla.refused("POST", f"tournaments/{code}", action="add", name="Twat") == "bad_name"


def test_the_operator_edits_the_list_and_an_owner_keeps_his_name(server):
    owner = member(server, "Zorblax")
    admin(server, "words", "--add", "ZORBLAX", "--remove", "twat")
    try:
        assert owner.refused("POST", "accounts", name="Z0rblax") == "bad_name"
        assert "zorblax" in admin(server, "words", "--check", "Mr Zorblax")
        Account(server, "Twat")
        change = {"name": "Zorblax", "password": "another one", "old_password": PASSWORD}
        owner.call("PUT", "account/password", **change)
    finally:
        admin(server, "words", "--add", "twat", "--remove", "Zorblax")
    Account(server, "Z0rblax")
