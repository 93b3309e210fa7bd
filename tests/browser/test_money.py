"""The store, advertisements and editions."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tavla import editions
from tavla.rules import Settings
from tests.support.fake_shop import open_shop
from tests.support.server_process import Server
from tests.support.tables import TWO_PEOPLE, against, name_of, random_match, table_to_play

PLAYED = [random_match(Settings("hypergammon"), seed, against("novice")) for seed in range(4)]
NAMES = [name_of(table) for table in PLAYED]


@pytest.fixture(scope="module")
def shop():
    with open_shop() as running:
        yield running


@pytest.fixture
def customer(arrive, shop):
    person = arrive(shop.server.url)
    person.origins.append(shop.url)
    return person


def go(person, screen):
    """Without loading the page again."""
    person.page.evaluate("screen => location.hash = `#/${screen}`", screen)


def consent(person, answer=True):
    person.page.wait_for_function("() => window.answer")
    person.page.evaluate("yes => answer(yes)", answer)


def has_loaded_ads(person):
    return any("/ads.js" in url for url in person.requests)


def buy(person, shop, product, name=None):
    person.tap(product)
    if name:
        person.name_self(name)
    person.page.get_by_role("link", name="Pay").click()
    person.sees("Thank you")
    session = list(shop.sessions)[-1]
    shop.pay(session)
    return session


@pytest.mark.long
def test_the_pass_lifts_the_review_limit_and_ends_advertisements(customer, shop):
    person = customer
    person.keep(*PLAYED)
    for name in NAMES[:3]:
        person.visit(f"#/review/{name}")
        expect(person.page.locator(".ratings")).to_be_attached()
    person.visit(f"#/replay/{NAMES[3]}")
    person.tap("Next")
    person.tap("Review")
    person.sees("You have used today’s reviews")
    said = person.page.locator(".legend")
    before = said.text_content()
    person.tap("Next")
    expect(said).not_to_have_text(before)
    expect(person.page.locator(".problem")).to_have_count(0)
    person.tap("Royale Pass")
    person.sees("The Royale Pass lifts the limit")
    buy(person, shop, "Royale Pass", name="Buyer")
    person.sees("Your pass runs until")
    person.tap("Back to your review")
    expect(person.page.locator(".ratings")).to_be_attached()

    go(person, "bazaar/coral")
    person.tap("See the store")
    person.sees("Gems still needed: 20")
    session = buy(person, shop, "100 gems")
    person.sees_balance("gems", 100)
    person.touch(person.page.get_by_role("button", name="Back to"))
    expect(person.page.locator(".shelf [aria-pressed=true]")).to_contain_text("Coral")
    expect(person.button("Buy")).to_be_enabled()
    go(person, "store/thanks")
    shop.refund(session)
    person.sees_balance("gems", 0)
    person.page.route("**/api/**", lambda route: route.fulfill(json={}))  # it holds with no server
    person.requests.clear()
    person.visit()
    person.sees_balance("gems", 0)
    go(person, f"review/{NAMES[3]}")
    person.sees("Judge deeper")
    assert not [url for url in person.requests if shop.url in url]


@pytest.mark.long
def test_advertisements_wait_for_consent_and_keep_out_of_matches(customer):
    person = customer
    shared = random_match(Settings("hypergammon"), 9, TWO_PEOPLE)
    person.keep(
        *PLAYED,
        shared,
        table_to_play("tavla", "6:1,4:1/6:15", (6, 4), against("novice"), 3, seed=7),
    )
    person.visit()
    consent(person, False)
    person.tap("Missions")
    person.sees("This week")
    assert not has_loaded_ads(person)

    person.page.evaluate("window.dismisses = true")
    consent(person)
    person.button("Watch an ad for 100 coins").wait_for()
    person.page.evaluate("window.unfilled = 1")
    person.tap("Watch an ad for 100 coins")
    person.page.wait_for_function("() => asked.length === 3")  # dismissed, unfilled, offered
    assert not person.wallet().under("ad/")
    person.page.evaluate("window.dismisses = false")
    for watched in range(1, 6):
        person.tap("Watch an ad for 100 coins")
        person.sees_balance("coins", 1000 + 100 * watched)
    expect(person.button("Watch an ad for 100 coins")).to_have_count(0)
    assert len(person.wallet().under("ad/")) == 5

    person.page.evaluate("asked.length = 0")
    go(person, "match")
    person.wait_for_turn()
    person.act()
    person.tap("Next game")
    # The third result against the computer brings a break. Pass & Play does not count.
    breaks_so_far = [(name_of(shared), 0)] * 3 + list(zip(NAMES, (0, 0, 1, 1), strict=True))
    for name, breaks in breaks_so_far:
        go(person, f"result/{name}")
        person.page.locator(".stamp").wait_for()
        person.tap("Home")
        assert person.page.evaluate("asked") == [["browse", ""]] * breaks


def test_the_tcf_stub_serves_frames_and_makes_way_for_another_kind_of_platform(customer):
    page = customer.page
    page.route("**/consent.js", lambda route: route.fulfill(content_type="text/javascript"))
    customer.visit()
    page.wait_for_function("() => window.frames.__tcfapiLocator")
    ping = page.frame("__tcfapiLocator").evaluate(
        """() => new Promise((resolve) => {
          addEventListener("message", ({ data }) => resolve(JSON.parse(data).__tcfapiReturn));
          const __tcfapiCall = { command: "ping", version: 2, callId: 7 };
          parent.postMessage(JSON.stringify({ __tcfapiCall }), "*");
        })"""
    )
    assert (ping["callId"], ping["returnValue"]["cmpStatus"]) == (7, "stub")
    assert page.evaluate("__tcfapi().map(([command]) => command)") == ["addEventListener"]
    with page.expect_request("**/ads.js*"):
        page.evaluate("tavlaConsent(true)")
    assert page.evaluate("[typeof __tcfapi, frames.length]") == ["undefined", 0]


@pytest.mark.long
def test_the_store_shows_stripe_s_price_its_delay_and_its_refusal(arrive):
    with open_shop(currency="huf", prices='{"gems_small": 79000, "pass": 17450}') as shop:
        person = arrive(shop.server.url)
        person.origins.append(shop.url)
        person.visit("#/store")
        prices = person.page.locator(".tile b")
        expect(prices.first).to_have_text("HUF 790")
        expect(prices.nth(3)).to_have_text("HUF 174.50")
        shop.is_answering.clear()
        shop.failures.append((400, {"code": "amount_too_small", "message": "Too little."}))
        person.tap("Royale Pass")
        person.name_self("Buyer")
        person.sees("Opening the payment page")
        shop.is_answering.set()
        person.sees("does not accept this price")
        person.forgive("409")

        person.tap("100 gems")
        person.page.get_by_role("link", name="Pay").wait_for()
        shop.pay_silently("cs_0")
        person.page.get_by_role("link", name="Pay").click()
        person.sees_balance("gems", 100)
        for status, gems in (("lost", 0), ("won", 100)):
            shop.decide_dispute("cs_0", status)
            person.sees_balance("gems", gems)
        person.page.goto("about:blank")  # before that server goes


@pytest.mark.long
def test_a_blocked_script_holds_nothing_up(customer):
    person = customer
    person.page.route("**/ads.js*", lambda route: route.abort())
    person.page.add_init_script("window.ignoresStub = true")
    person.keep(*PLAYED)
    person.visit()
    with person.page.expect_request("**/ads.js*"):
        consent(person)
    for name in NAMES:
        go(person, f"result/{name}")
        person.page.locator(".stamp").wait_for()
        person.tap("Home")
        person.is_on("Home")
    person.forgive("ERR_FAILED")


def test_with_nothing_configured_no_screen_mentions_money(person):
    for screen, sign in {
        "": ".beads",
        "bazaar": ".shelf",
        "missions": ".goals",
        "store": ".lobby-status",
    }.items():
        person.visit(f"#/{screen}")
        person.page.locator(sign).first.wait_for()
        assert not re.search(r"(?i)[$€]|\b(store|ads?|purchase)\b", person.page.inner_text("main"))


@pytest.mark.long
@pytest.mark.parametrize("name", editions.NAMES)
def test_an_edition_is_exported_whole(name, tmp_path):
    command = [sys.executable, "-m", "tavla", "export-site", "--edition", name, tmp_path]
    subprocess.run(command, check=True)
    edition = editions.edition_named(name)
    manifest = json.loads((tmp_path / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], len(manifest["screenshots"])) == (edition.name, 3)
    assert all(
        (tmp_path / each["src"]).stat().st_size
        for each in manifest["icons"] + manifest["screenshots"]
    )
    assert edition.summary in (tmp_path / "listing/listing.md").read_text(encoding="utf-8")
    assert len(edition.summary) <= 80
    assert (tmp_path / "sw.js").read_bytes() != (editions.site_folder() / "sw.js").read_bytes()
    assert b"not an empty folder" in subprocess.run(command, capture_output=True).stderr


@pytest.mark.long
def test_an_edition_has_its_own_name_language_and_game_offline_too(arrive):
    with Server(edition="nardi") as server:
        person = arrive(server.url, service_workers="allow")
        person.visit()
        person.sees("Можно играть без сети")
    person.page.reload()
    person.sees("Нарды Royale")
    person.visit("?lang=en")
    person.sees("Long Nardi · To 3 points")
