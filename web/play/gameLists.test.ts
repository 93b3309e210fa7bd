import { expect, test } from "vitest";
import { gameLists } from "./gameLists";

const KINDS = ["hit", "pin", "block", "rotation"] as const;
const SIXTEEN = [1, 2, 3, 4].flatMap((number) =>
  KINDS.map((kind) => ({ key: `${kind}${number}`, kind })),
);

test("the region's games come first, then those played, and none twice", () => {
  const { own } = gameLists(SIXTEEN, ["pin1", "hit1", "pin1"], ["block2", "hit1", "block2"]);
  expect(own).toEqual(["pin1", "hit1", "block2"]);
});

test("someone who has played every game still gets a short list, and can reach them all", () => {
  const keys = SIXTEEN.map(({ key }) => key);
  const { own, others } = gameLists(SIXTEEN, ["pin4"], keys);
  expect(own).toEqual(["pin4", "hit1", "pin1", "block1", "rotation1"]);
  expect(others.map(({ kind }) => kind)).toEqual(KINDS);
  expect(others[1]?.keys).toEqual(["pin2", "pin3"]);
  expect([...own, ...others.flatMap((group) => group.keys)].sort()).toEqual(keys.toSorted());
});

test("a game that this release does not know is left out", () => {
  expect(gameLists(SIXTEEN, ["hit1"], ["later"]).own).toEqual(["hit1"]);
});
