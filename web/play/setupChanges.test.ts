import { expect, test } from "vitest";
import type { Setup } from "../worker/messages";
import { changed, formOf } from "./setupChanges";

const tavla: Setup = {
  variant: "tavla",
  length: 7,
  options: { no_hit_and_run: true },
  start: "6:1/6:1",
  level: "expert",
  names: ["Player", "Computer"],
};

test("another game brings its usual match, and another name keeps the length", () => {
  const tawla = changed(tavla, { variant: "tawla31" });
  expect(tawla).toEqual({ ...tavla, variant: "tawla31", length: 31, options: {}, start: null });
  expect(changed(tawla, { variant: "classic" }).length).toBe(3);
  expect(changed(tavla, { variant: "portes" })).toMatchObject({ length: 7, start: tavla.start });
  expect(changed(tavla, { variant: "tavla" })).toEqual(tavla);
});

test("counting the checkers changes the match and the net, and no length is left too long", () => {
  const counted = changed(changed(tavla, { variant: "mahbusa" }), {
    options: { scoring: "checkers" },
  });
  expect(counted.length).toBe(31);
  expect(formOf(counted)).toMatchObject({ longest: 51, nets: ["pinning31"] });
  const longest = changed(counted, { length: 51 });
  expect(changed(longest, { options: { ...counted.options, mother_rule: "instant" } }).length).toBe(51);
  expect(changed(longest, { options: { scoring: "standard" } }).length).toBe(3);
  expect(changed(longest, { variant: "plakoto" })).toMatchObject({ length: 3, options: {} });
});
