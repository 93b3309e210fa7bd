"""Arabic and Persian words stay on their line."""

import re

import pytest

pytestmark = pytest.mark.long

ARABIC_WORD = re.compile(r"[\u0621-\u065f\u066e-\u06d3\u200c]+")
ENDS_IN_A_MARK = re.compile(r"[\u064b-\u0655]\u200c?$")
# An alef joins nothing that follows it, so it has one shape at the head of any word. This draws
# one before each word, in the page's font, and answers with how far its top has moved, in pixels.
DRIFTS = """const [words, weight] = arguments;
const ALEF = "\u0627";
const SIZE = 60;
const canvas = new OffscreenCanvas(4 * SIZE, 4 * SIZE);
const pen = canvas.getContext("2d", { willReadFrequently: true });
const font = `${weight} ${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
function topOfAlef(text) {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillText(text, canvas.width, 2 * SIZE);
  const width = Math.floor(pen.measureText(ALEF).width * 0.6);
  const { data } = pen.getImageData(canvas.width - width, 0, width, canvas.height);
  return Math.floor(data.findIndex((value) => value > 127) / 4 / width);
}
return document.fonts.load(font, ALEF).then((faces) => {
  pen.font = font;
  pen.textAlign = "right";
  const alone = topOfAlef(ALEF);
  if (!faces.length || alone < 0) throw new Error("the page's own font drew nothing");
  return words.map((word) => topOfAlef(ALEF + word) - alone);
});"""
MOST_DRIFT_PIXELS = 1


def test_no_word_leaves_its_line(arrive, server):
    visitor = arrive(server.url)
    for language in ("ar", "fa"):
        visitor.visit(f"?lang={language}#/codex/fevga")
        visitor.wait_for(".board")
        words = sorted(set(ARABIC_WORD.findall(visitor.text())))
        assert any(ENDS_IN_A_MARK.search(word) for word in words)
        for weight in (400, 700):
            drifts = zip(words, visitor.run(DRIFTS, words, weight), strict=True)
            assert {word: drift for word, drift in drifts if abs(drift) > MOST_DRIFT_PIXELS} == {}
