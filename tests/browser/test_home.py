"""Home's layout, in the languages with the longest words."""

LINES = """(element) => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size;
}"""


def test_home_fits_a_small_phone_and_keeps_together_on_a_desktop(arrive):
    person = arrive(device={"viewport": {"width": 360, "height": 640}})
    page = person.page
    for language in ("el", "hy"):
        person.visit(f"?lang={language}")
        page.locator(".beads").wait_for()
        page.evaluate("document.fonts.ready")
        assert page.locator(".tile.primary button").evaluate(LINES) == 1
        assert page.locator(".tile.primary small").evaluate(LINES) == 1
        navigation = page.locator(".home nav").bounding_box()
        assert navigation["y"] + navigation["height"] <= 640

    page.set_viewport_size({"width": 1440, "height": 900})
    today = page.locator(".today").bounding_box()
    quick_match = page.locator(".tile.primary").bounding_box()
    assert today["x"] == quick_match["x"]
    assert 0 < quick_match["y"] - today["y"] < 2 * today["height"]
