import { expect, test } from "vitest";
import { withSideByName } from "../../storage/studyRows";
import type { StoredStudy } from "../../worker/messages";
import { offeredNames } from "./offeredNames";
import { type Circumstances, workerShare } from "./workerShare";

const name = (key: string) => ({ name: key.toUpperCase(), key });
const study = (white: string, black: string, more: Partial<StoredStudy> = {}) =>
  ({
    imported: true,
    side: null,
    facts: { name_keys: [white, black], players: [white, black] },
    ...more,
  }) as StoredStudy;

test.each<[string, Partial<StoredStudy>, number | null]>([
  ["a new file", {}, 1],
  ["a side that an earlier name gave him", { side: 0, is_side_by_name: true }, 1],
  ["a side that he chose", { side: 0, is_side_by_name: false }, 0],
  ["a side that he chose in the first release", { side: 0 }, 0],
  ["a match in which he said that he did not play", { is_side_by_name: false }, null],
  ["a match that was played here", { imported: false }, null],
])("his names and %s", (_, more, side) => {
  expect(withSideByName(study("ann", "bob", more), [name("bob")]).side).toBe(side);
});

test("his known opponents are not offered as his names", () => {
  const his = ["ann", "ann", "cem"].map((other) => study("bob", other, { side: 0 }));
  const offered = offeredNames(
    [...his, study("bobby", "dee"), study("eve", "bobby")],
    [name("bob")],
  );
  expect(offered.map(({ key, matches }) => `${key} ${matches}`)).toEqual([
    "bob 3",
    "bobby 2",
    "dee 1",
    "eve 1",
  ]);
});

test.each<[Partial<Circumstances>, number]>([
  [{ screen: "insights" }, 4],
  [{ screen: "", isImporting: true }, 4],
  [{ screen: "match", isImporting: true }, 3],
  [{ screen: "match", isImporting: true, cores: 1, most: 1 }, 0],
  [{ screen: "result" }, 0],
  [{ screen: "result", hasSettled: true }, 1],
  [{ screen: "match", hasSettled: true }, 0],
])("the background's share of four cores with %o", (changes, workers) => {
  const usual = { screen: "", isImporting: false, hasSettled: false, cores: 4, most: 4 };
  expect(workerShare({ ...usual, ...changes })).toBe(workers);
});
