"""What outsiders meet: a link's preview, the operator's policies, and exported sites' requests."""

import html
import json
import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tavla.editions import checked_links, checked_server
from tavla.rules import SettingsError
from tests.support.online_players import Account
from tests.support.server_process import Server

SITE = "https://tavli.example"


@pytest.fixture(scope="module")
def host():
    settings = {
        "allowed_origins": f"{SITE}/, capacitor://localhost",
        "public_url": "https://play.example",
        "contact": "nur@play.example",
        "review_matches": "off",
    }
    with Server(**settings) as running:
        yield running


def page_at(server, path):
    return httpx.get(server.url + path, trust_env=False).text


def content_of(page, attribute):
    return html.unescape(re.search(rf'{attribute}"\s+content="([^"]*)"', page)[1])


def target_of(page):
    return html.unescape(re.search(r'<a href="([^"]*)"', page)[1])


def test_an_invitation_has_a_title_and_a_picture_and_its_name_stays_text(host):
    name = "\"><b>{name}'s"
    code = Account(host, name).call("POST", "matches", variant="tavla", length=5)["code"]
    page = page_at(host, f"table/{code.lower()}")
    assert "<b>" not in page
    assert content_of(page, "og:title") == f"{name} invites you"
    assert content_of(page, "og:description") == "Tavla · To 5 points"
    assert content_of(page, "og:image") == "https://play.example/icon-512.png"
    assert target_of(page) == f"../#/table/{code}"
    assert "5 очков" in content_of(page_at(host, f"table/{code}?in=ru"), "og:description")


def test_a_bot_s_invitation_says_what_it_is(host):
    bot = Account(host, "Robo")
    bot.call("PUT", "account/bot")
    page = page_at(host, f"table/{bot.call('POST', 'matches')['code']}")
    assert content_of(page, "og:title") == "Robo (bot) invites you"


def test_a_tournament_and_an_unknown_code_lead_into_the_app(host):
    code = Account(host, "Nur").call("POST", "tournaments", name="Cup", kind="swiss")["code"]
    assert content_of(page_at(host, f"tournament/{code}"), "og:title") == "Cup"
    assert target_of(page_at(host, "result/22222222")) == "../#/result/22222222"


@pytest.mark.parametrize(
    ("app", "leads_to"),
    [
        (f"{SITE}/app/", f"{SITE}/app/"),
        (f"{SITE}.other.example/", "../"),
        (f"{SITE}@other.example/", "../"),
        ("javascript:void(0)", "../"),
        ("https://[", "../"),
    ],
)
def test_a_link_leads_back_only_to_an_allowed_site(host, app, leads_to):
    assert target_of(page_at(host, f"table/22222222?app={app}")) == f"{leads_to}#/table/22222222"


def test_only_an_allowed_site_may_call_the_server_and_read_its_refusals(host):
    visitor = Account(host)
    asking = {
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization",
    }
    assert visitor.send("OPTIONS", "account/bot", {"Origin": SITE, **asking}).status_code == 200
    refused = visitor.send("GET", "account", {"Origin": SITE})
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (401, SITE)
    other = visitor.send("GET", "origin", {"Origin": "https://other.example"})
    assert other.json()["error"]["code"] == "bad_origin"
    assert "Access-Control-Allow-Origin" not in other.headers
    address = f"ws{visitor.api[4:]}live"
    with connect(address, origin="capacitor://localhost", proxy=None) as socket:
        socket.send('{"type": "hello", "version": 1}')
        assert json.loads(socket.recv(30))["type"] == "welcome"
    with pytest.raises(InvalidStatus):
        connect(address, origin="https://other.example", proxy=None)


def test_the_page_is_told_the_operators_links(host):
    links = json.loads(content_of(page_at(host, ""), "tavla-hosting"))["links"]
    assert links == {"privacy": "", "terms": "", "contact": "mailto:nur@play.example"}


def test_an_address_that_could_run_a_script_or_loosen_the_policy_is_refused():
    with pytest.raises(SettingsError, match="privacy policy"):
        checked_links(privacy="javascript:void(0)")
    with pytest.raises(SettingsError, match="an origin with no path"):
        checked_server("https://play.example; script-src *")
