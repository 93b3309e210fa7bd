import { expect, test } from "vitest";
import { playsMatching } from "./typedPlays";

const PLAYS = ["13/10(2) 6/3(2)", "24/21 13/10*/4", "bar/22 8/5(2) 3/off", "13/1"];

const matching = (typed: string) =>
  playsMatching(
    PLAYS.map((play) => ({ play })),
    typed,
  ).map(({ play }) => play);

test.each([
  ["", PLAYS],
  ["3", PLAYS],
  ["24", ["24/21 13/10*/4"]],
  ["6 13", ["13/10(2) 6/3(2)"]],
  ["13-10-4", ["24/21 13/10*/4"]],
  ["B/22, 3/0", ["bar/22 8/5(2) 3/off"]],
  ["13/1 6", []],
  ["13/10 13/10", []],
])("%j leaves %j", (typed, expected) => {
  expect(matching(typed)).toEqual(expected);
});

test("a play that is typed in full comes before better ones that begin like it", () => {
  expect(matching("13/1")).toEqual(["13/1", "13/10(2) 6/3(2)", "24/21 13/10*/4"]);
});
