import { expect, test } from "vitest";
import type { EventView, View } from "../worker/messages";
import { Reactions, voiceOf } from "./reactions";

const viewAt = (seq: number, more: object = {}) =>
  ({ seq, score: [0, 0], ended: null, setup: { level: "novice" }, ...more }) as unknown as View;
const hitBy = (side: number) =>
  ({ type: "move", side, steps: [{ die: 3, sends: 24, pins: false }] }) as EventView;

test("a remark is followed by silence, and is not made twice in a game", () => {
  const reactions = new Reactions();
  expect(reactions.after(hitBy(1), viewAt(10))).toBe("hits");
  expect(reactions.after(hitBy(0), viewAt(12))).toBeUndefined();
  expect(reactions.after(hitBy(0), viewAt(40))).toBe("is_hit");
  expect(reactions.after(hitBy(1), viewAt(80))).toBeUndefined();
  reactions.after({ type: "next_game" }, viewAt(81));
  expect(reactions.after(hitBy(1), viewAt(90))).toBe("hits");
});

test("the end of a game always gets a word", () => {
  const reactions = new Reactions();
  reactions.after(hitBy(1), viewAt(10));
  expect(reactions.after(hitBy(0), viewAt(12, { ended: { winner: 0 } }))).toBe("loses");
});

test("nothing is said for a person", () => {
  expect(new Reactions().after(hitBy(1), viewAt(10, { setup: { level: null } }))).toBeUndefined();
});

test("a character's own voice comes before its level's", () => {
  expect(voiceOf({ names: ["Player", "Lisa"], level: "novice" })).toBe("proud");
  expect(voiceOf({ names: ["Player", "Computer"], level: "novice" })).toBe("gentle");
});
