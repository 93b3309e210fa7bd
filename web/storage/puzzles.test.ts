import { expect, test, vi } from "vitest";
import type { Puzzle, Query } from "../worker/messages";
import { dropOutdatedPuzzles, isInUse, keepPuzzlesOfSide, mergePuzzle } from "./puzzles";
import type { Writer } from "./transaction";

vi.mock("./store", () => ({}));

const RELEASED: Puzzle = {
  key: "M/1/7/0/play",
  position: {} as Query,
  doubled: false,
  streak: 3,
  due: 5000,
};
const FOUND: Puzzle = { ...RELEASED, streak: 0, due: 0, leak: "too_bold", loss: 0.1, made: "A" };
const DEEP: Puzzle = { ...FOUND, loss: 0.3, is_deep: true, verdict: { plays: [], cube: null } };

function storeWith(puzzle: Puzzle) {
  const rows = new Map<string, unknown>([[`puzzle/${puzzle.key}`, puzzle]]);
  const store = {
    get: async (key: string) => rows.get(key),
    put: async (key: string, value: unknown) => rows.set(key, value),
    delete: async (key: string) => rows.delete(key),
  } as unknown as Writer;
  return { store, stored: () => rows.get(`puzzle/${puzzle.key}`) as Puzzle };
}

test("a puzzle of the first release gets its leak and keeps its schedule", async () => {
  const { store, stored } = storeWith(RELEASED);
  await keepPuzzlesOfSide(store, [[FOUND], []], 0);
  expect(stored()).toMatchObject({ streak: 3, due: 5000, leak: "too_bold" });
});

test("neither a review nor a backup brings a deleted puzzle back", async () => {
  const { store, stored } = storeWith({ ...FOUND, is_deleted: true, changed: { deletion: 10 } });
  await keepPuzzlesOfSide(store, [[DEEP], []], 0);
  await mergePuzzle(store, { ...FOUND, due: 99, changed: { schedule: 20 } });
  await keepPuzzlesOfSide(store, [[FOUND], []], 1);
  await keepPuzzlesOfSide(store, [[DEEP], []], 0);
  expect(isInUse(stored())).toBe(false);
});

test("a note from one device and an answer from another both last, in either order", async () => {
  const noted = { ...FOUND, note: "Hit!", changed: { note: 10 } };
  const answered = { ...FOUND, streak: 1, due: 99, changed: { schedule: 20 } };
  for (const [ours, theirs] of [
    [noted, answered],
    [answered, noted],
  ] as [Puzzle, Puzzle][]) {
    const { store, stored } = storeWith(ours);
    await mergePuzzle(store, theirs);
    expect(stored()).toEqual({ ...answered, note: "Hit!", changed: { note: 10, schedule: 20 } });
  }
});

test("a deeper grade replaces a standard one, and never the reverse", async () => {
  const { store, stored } = storeWith(FOUND);
  await keepPuzzlesOfSide(store, [[DEEP], []], 0);
  await keepPuzzlesOfSide(store, [[FOUND], []], 0);
  await mergePuzzle(store, { ...FOUND, changed: { grade: Date.now() + 1000 } });
  expect(stored()).toMatchObject(DEEP);
});

test("an error that a deeper review has cleared stays out until a deep look finds it again", async () => {
  const { store, stored } = storeWith({ ...FOUND, note: "Why?" });
  await dropOutdatedPuzzles(store, [[FOUND], []], [[], []]);
  await keepPuzzlesOfSide(store, [[FOUND], []], 0);
  await mergePuzzle(store, FOUND);
  expect(isInUse(stored())).toBe(false);
  await keepPuzzlesOfSide(store, [[DEEP], []], 0);
  expect([isInUse(stored()), stored().note]).toEqual([true, "Why?"]);
});

test("claiming the wrong side for a moment loses no progress", async () => {
  const { store, stored } = storeWith(RELEASED);
  await keepPuzzlesOfSide(store, [[FOUND], []], 1);
  expect(isInUse(stored())).toBe(false);
  await keepPuzzlesOfSide(store, [[FOUND], []], 0);
  expect([isInUse(stored()), stored().streak]).toEqual([true, 3]);
});

test("a cube that a deep review has regraded outlasts a standard review on another device", async () => {
  const regraded = { ...DEEP, is_deep: undefined };
  const { store, stored } = storeWith(FOUND);
  await keepPuzzlesOfSide(store, [[regraded], []], 0);
  await dropOutdatedPuzzles(store, [[FOUND], []], [[regraded], []]);
  await keepPuzzlesOfSide(store, [[FOUND], []], 0);
  expect(stored()).toMatchObject(DEEP);
});
