import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

type Style = Record<string, string>;

/** WCAG's level AAA for text of any size. */
const LEAST_CONTRAST = 7;

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const css = read("../ui/base.css") + read("../board/board.css");
const themes = import.meta.glob<Style>("../board/themes/*.json", { eager: true, import: "style" });

/** The first value that `text` gives to a property. */
const declared = (text: string, property: string) =>
  text.match(new RegExp(`\\s${property}: ([^;]+);`))?.[1] ?? "";

/** A colour of a target's number, with its variable looked up as the browser would. */
function colourOfNumber(property: string, theme: Style): string {
  const value = declared(css.match(/^\.ring b \{[^}]+/m)?.[0] ?? "", property);
  const variable = value.match(/^var\(--(.+)\)$/)?.[1];
  return variable ? (theme[variable] ?? declared(css, `--${variable}`)) : value;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const share = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(colours: string[]): number {
  const levels = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test("contrast is computed as WCAG does", () => {
  expect(contrast(["#000000", "#ffffff"])).toBeCloseTo(21);
  expect(contrast(["#767676", "#ffffff"])).toBeCloseTo(4.54);
});

test.each(Object.entries(themes))("a target's number is readable in %s", (_, theme) => {
  const colours = ["color", "background"].map((property) => colourOfNumber(property, theme));
  // With no alpha, nothing of the point or the checker beneath can show through.
  for (const colour of colours) expect(colour).toMatch(/^#[0-9a-f]{6}$/);
  expect(contrast(colours)).toBeGreaterThan(LEAST_CONTRAST);
});
