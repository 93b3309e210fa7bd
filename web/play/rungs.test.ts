import { expect, test } from "vitest";
import type { Rung } from "../board/Ladder";
import type { LadderView, PastEvent } from "../worker/messages";
import { droppedRungs, rungsAt } from "./rungs";
import type { Sequel } from "./sequels";

function ladderAt(side: number, die: number): LadderView {
  const later = [1, 2, 3, 4, 5, 6].filter((each) => each > die);
  return { side, die, later, is_passed: side === 1 };
}

const group = (side: number, die: number, sequel?: Sequel) =>
  ({ event: { type: "move", ladder: ladderAt(side, die), sequel } }) as PastEvent;

const written = (rungs?: Rung[]) => rungs?.map(({ die, side, state }) => `${die} ${side} ${state}`);

test("the row leaves out an earlier ladder, and outlasts a refused resignation", () => {
  const refusal = { event: { type: "refuse", side: 1 } } as PastEvent;
  const earlier = [group(1, 5, "next_group"), group(1, 6), group(0, 4, "next_group"), refusal];
  expect(written(rungsAt(ladderAt(0, 5), earlier))).toEqual([
    "4 0 played",
    "5 0 current",
    "6 0 later",
  ]);
});

test("a group that changes hands is shown once, as the receiver's", () => {
  const earlier = [group(0, 4, "next_group"), group(0, 5, "dice_pass"), group(1, 5, "next_group")];
  expect(written(rungsAt(ladderAt(1, 5), earlier.slice(0, 2)))).toEqual([
    "4 0 played",
    "5 1 current",
    "6 1 later",
  ]);
  expect(written(rungsAt(ladderAt(1, 6), earlier))).toEqual([
    "4 0 played",
    "5 1 played",
    "6 1 current",
  ]);
});

test("only a ladder whose rest is lost stays on the board", () => {
  const passed = [group(0, 4, "next_group"), group(0, 5, "dice_pass")];
  expect(droppedRungs(passed)).toBeUndefined();
  expect(written(droppedRungs([...passed, group(1, 5, "dice_dropped")]))).toEqual([
    "4 0 played",
    "5 1 dropped",
    "6 1 dropped",
  ]);
});
