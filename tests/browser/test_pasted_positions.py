"""Position IDs on the analysis board, and in its links."""

import re

import pytest
from playwright.sync_api import expect

DOUBLE_MATCH_POINT = "XGID=aBBBbBBAAB-------a-A--deb-:1:-1:1:00:5:5:0:7:10"
BEAVER = "XGID=-----EEE------------eee---:0:0:1:00:6:11:3:0:10"
PASTE_ON_THE_PAGE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def paste(person, text):
    person.page.get_by_label("XGID").fill(text)
    person.tap("Set up this position")


@pytest.mark.long
def test_pasted_ids_keep_their_stakes_through_a_link(person):
    shared_xgid = person.page.locator("code").nth(1)
    person.visit("#/analysis")
    paste(person, "XGID=short")
    expect(person.page.get_by_role("alert")).to_contain_text("cannot be read as a position ID")
    paste(person, "\ufeffMatch-ID: cInlAAAAAAAE\nPosition-ID: 4HPwATDgc/ABMA")
    person.sees("4HPwATDgc/ABMA:cInlAAAAAAAE")
    paste(person, "044hmmmmnnnnnoo:11223355667899j:W1N::W:C:5:5:7:0")
    expect(shared_xgid).to_have_text(DOUBLE_MATCH_POINT)
    person.page.reload()
    expect(shared_xgid).to_have_text(DOUBLE_MATCH_POINT)
    person.tap("Evaluate")
    person.sees("The cube is dead")

    person.visit(f"#/analysis/{BEAVER}")
    expect(shared_xgid).to_have_text(BEAVER)
    person.tap("Other side to roll")
    expect(shared_xgid).to_contain_text(":11:6:")
    person.visit(f"#/analysis/{BEAVER}")
    expect(shared_xgid).to_have_text(BEAVER)
    paste(person, BEAVER)
    expect(person.page).to_have_url(re.compile("beavers=true"))
    person.page.reload()
    expect(shared_xgid).to_have_text(BEAVER)
    person.tap("Evaluate")
    expect(person.page.locator(".cube-verdict")).to_have_text("No double, beaver")
    person.visit("#/analysis/classic;24:2_24:2;9")
    person.sees("This link does not hold a whole position")
    expect(person.page.locator(".board")).to_be_visible()
    expect(person.page.get_by_label("XGID")).to_be_in_viewport()
    paste(person, BEAVER)
    expect(shared_xgid).to_have_text(BEAVER)
    expect(person.page.get_by_role("alert")).to_have_count(0)
    person.page.evaluate(PASTE_ON_THE_PAGE, DOUBLE_MATCH_POINT)
    expect(shared_xgid).to_have_text(DOUBLE_MATCH_POINT)
