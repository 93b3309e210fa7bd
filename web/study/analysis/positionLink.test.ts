import { expect, test } from "vitest";
import type { Query } from "../../worker/messages";
import { analysisPath } from "./positionLink";

const BARE: Query = {
  variant: "classic",
  board: "6:2/bar:1",
  dice: null,
  cube: null,
  match: null,
  money_score: null,
  starter: "opponent",
  options: {},
};

// People have shared these links, so their text must not change.
const LINKS: Record<string, Query> = {
  "classic;6:2_bar:1;;;;;;;opponent;": BARE,
  "classic;6:2_bar:1;31;2;mover;1;4;true;opponent;;7": {
    ...BARE,
    dice: [3, 1],
    cube: { value: 2, owner: "mover" },
    match: { mover_away: 1, opponent_away: 4, crawford: true, length: 7 },
  },
  "classic;6:2_bar:1;;;;;;;mover;jacoby=true,beavers=false,opening_roll=play;;3-12": {
    ...BARE,
    starter: "mover",
    options: { jacoby: true, beavers: false, opening_roll: "play" },
    money_score: [3, 12],
  },
  "gulbara;6:2_bar:1;44;;;;;;opponent;;;;passed,2,01": {
    ...BARE,
    variant: "gulbara",
    dice: [4, 4],
    owed: { due: "passed", steps: 2, plain_rolls: [0, 1] },
  },
};

test.each(Object.entries(LINKS))("%s is written", (link, position) => {
  expect(analysisPath(position)).toBe(`analysis/${link}`);
});
