import { expect, test } from "vitest";
import { gameLists } from "./gameLists";

const KINDS = ["hit", "pin", "block", "rotation"] as const;
const SIXTEEN = [1, 2, 3, 4].flatMap((number) =>
  KINDS.map((kind) => ({ key: `${kind}${number}`, kind, names: [`${kind}${number}`] })),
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

test("a game with two names is listed once, by the chosen name or else the region's", () => {
  const names = ["tavla", "portes"];
  const games = [
    { key: "classic", kind: "hit" as const, names: ["classic"] },
    ...names.map((key) => ({ key, kind: "hit" as const, names })),
  ];
  expect(gameLists(games, ["classic"], []).others).toEqual([{ kind: "hit", keys: ["tavla"] }]);
  expect(gameLists(games, ["classic"], ["portes"])).toEqual({
    own: ["classic", "portes"],
    others: [],
  });
  expect(gameLists(games, ["portes", "classic"], ["tavla"]).own).toEqual(["portes", "classic"]);
  expect(gameLists(games, ["portes", "classic"], [], "tavla").own).toEqual(["tavla", "classic"]);
});
