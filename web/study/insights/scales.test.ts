import { expect, test } from "vitest";
import { gridUpTo, highestOf, labelledAmong, slotsOf } from "./scales";

test("a chart shows every margin, unless one would flatten the rest", () => {
  const steady = { pr: 6, margin: 1, decisions: 900 };
  expect(highestOf([steady, { pr: 4, margin: 4, decisions: 90 }])).toBe(8);
  expect(highestOf([steady, { pr: 4, margin: 40, decisions: 10 }])).toBe(9);
  expect(highestOf([{ pr: 0, margin: null, decisions: 1 }])).toBe(1);
});

test("grid lines are round numbers that reach the highest value", () => {
  expect(gridUpTo(1)).toEqual([0, 1]);
  expect(gridUpTo(7.3)).toEqual([0, 2, 4, 6, 8]);
  expect(gridUpTo(20)).toEqual([0, 5, 10, 15, 20]);
  expect(gridUpTo(21)).toEqual([0, 10, 20, 30]);
  expect(gridUpTo(170)).toEqual([0, 50, 100, 150, 200]);
});

test("months without a match leave a gap, but a long break only a short one", () => {
  expect(slotsOf(["2019-05", "2025-11", "2025-12", "2026-02"])).toEqual([0, 3, 4, 6]);
});

test("labels keep their distance, whichever way the axis runs", () => {
  expect(labelledAmong([0, 30, 60, 90, 120], 50)).toEqual([0, 2, 4]);
  expect(labelledAmong([120, 90, 60, 30], 50)).toEqual([1, 3]);
});
