import { expect, test } from "vitest";
import { uncrossed } from "./uncrossed";

const line = (source: number, fromHeight: number, target: number, toHeight: number) => ({
  source,
  target,
  from: { x: source, y: fromHeight },
  to: { x: target, y: toHeight },
});

test("two checkers that move together get parallel arrows", () => {
  const lines = uncrossed([line(2, 1, 1, 0), line(2, 0, 1, 1)]);
  expect(lines).toEqual([line(2, 0, 1, 0), line(2, 1, 1, 1)]);
});

test("arrows that meet on one stack swap their heads", () => {
  const lines = uncrossed([line(8, 5, 5, 0), line(6, 0, 5, 2)]);
  expect(lines).toEqual([line(8, 5, 5, 2), line(6, 0, 5, 0)]);
});

test("arrows between four different stacks stay as they are", () => {
  const lines = [line(8, 4, 5, 0), line(7, 0, 4, 4)];
  expect(uncrossed(lines)).toEqual(lines);
});
