import { expect, test, vi } from "vitest";
import { reasonLine } from "./reasonLine";

vi.mock("../base/hosting", () => ({ hosting: { name: "Tavla Royale" } }));

test("a reason is its main sentence, and then its details in order", () => {
  const values = { play: "8/5 6/5", point: 5, row: 4, played_row: 2, lead_after: 1 };
  expect(reasonLine({ key: "reason.idea.make_point", values }, "24/20")).toBe(
    "8/5 6/5 makes the 5-point. The best play has 4 points in a row, and 24/20 has 2. " +
      "After the best play the player leads the race by 1 pip.",
  );
});

test("expected points keep their two places, beside an equity's three", () => {
  const line = (key: string, count: string) =>
    reasonLine({ key, values: { count, best: count } }, "24/20");
  expect(line("reason.points", "-2.30")).toContain("expect −2.30 points");
  expect(line("reason.equity", "+0.120")).toContain("+0.120,");
});

// The keys that release 0.1 stored in reviews, and every value that it stored with them.
const STORED = `wins mother hit pin release shots pin_shots make_point keep_point prime head back
  buried stack home off chances gammons_lost gammons_won missed_double early_double too_good
  wrong_take wrong_pass`.split(/\s+/);

test.each(STORED)("a stored reason about %s is still one whole sentence", (code) => {
  const values = { count: 3, best: 2, blots: 1, point: 5, gammons: "12.5" };
  expect(reasonLine({ key: `reason.${code}`, values }, "24/20")).toMatch(
    /^[A-Z](?!.*\. )[^{}]+\.$/,
  );
});
