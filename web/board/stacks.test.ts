import { expect, test } from "vitest";
import type { StepView } from "../worker/messages";
import { BARS, PLACES } from "./geometry";
import { afterSteps, follow, hasPin, journeys } from "./stacks";

const BLACK_BAR = BARS + 1;

const board = (stacks: Record<number, string>) =>
  Array.from({ length: PLACES }, (_, place) => stacks[place] ?? "");

const step = (source: number, target: number, sends: number | null = null) =>
  ({ source, target, sends }) as StepView;

test("a hit sends the blot to the bar, and the hitter takes its place", () => {
  const after = afterSteps(board({ 7: "00", 4: "1" }), [step(7, 4, BLACK_BAR)]);
  expect(after).toEqual(board({ 7: "0", 4: "0", [BLACK_BAR]: "1" }));
});

test("a checker that lands on a blot without sending it away pins it", () => {
  const after = afterSteps(board({ 7: "00", 4: "1" }), [step(7, 4)]);
  expect(after.filter(hasPin)).toEqual(["10"]);
});

test("only the checker that moved slides, and it keeps its identity", () => {
  const before = follow([], board({ 7: "00", 12: "1" }));
  const top = before.find(({ place, height }) => place === 7 && height === 1);
  const after = follow(before, board({ 7: "0", 4: "0", 12: "1" }));
  expect(after.filter(({ moved }) => moved)).toEqual([
    { ...top, place: 4, height: 0, moved: true },
  ]);
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
});

test("a checker that is added gets an identity of its own", () => {
  const before = follow([], board({ 7: "0" }));
  const after = follow(before, board({ 7: "0", 3: "1" }));
  expect(new Set(after.map(({ id }) => id)).size).toBe(2);
});

test("a checker that passes over a point makes one journey, unless it hits there", () => {
  expect(journeys([step(12, 7), step(7, 4)])).toEqual([{ source: 12, target: 4 }]);
  expect(journeys([step(12, 7, BLACK_BAR), step(7, 4)])).toHaveLength(2);
});

test("checkers that go the same way share a journey", () => {
  const steps = [step(12, 9), step(12, 9), step(9, 6), step(9, 6)];
  expect(journeys(steps)).toEqual([{ source: 12, target: 6 }]);
});
