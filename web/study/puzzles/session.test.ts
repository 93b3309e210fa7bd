import { expect, test, vi } from "vitest";
import type { Puzzle, Query } from "../../worker/messages";
import { costliestFirst, dueSession, earlySession, withoutRepeats } from "./session";

vi.mock("../../storage/store", () => ({}));

const NOW = 1000;

function puzzle(key: string, fields: Partial<Puzzle> = {}, board = key): Puzzle {
  return {
    key,
    position: { options: {}, board } as Query,
    doubled: false,
    streak: 0,
    due: 0,
    ...fields,
  };
}
const keysOf = (puzzles: Puzzle[]) => puzzles.map(({ key }) => key);
const many = (count: number, fields: (index: number) => Partial<Puzzle>) =>
  Array.from({ length: count }, (_, index) => puzzle(String(index), fields(index)));

test("a session asks what is due, and then the ten costliest new puzzles", () => {
  const answered = [puzzle("b", { due: 900 }), puzzle("a", { due: 5 }), puzzle("c", { due: 2000 })];
  const fresh = many(5000, (index) => ({ loss: index }));
  const session = keysOf(dueSession(costliestFirst([...fresh, ...answered]), NOW));
  expect(session.slice(0, 4)).toEqual(["a", "b", "4999", "4998"]);
  expect(session).toHaveLength(12);
});

test("a backlog is asked twenty at a time, with nothing new", () => {
  const session = dueSession([puzzle("new"), ...many(300, () => ({ due: 5 }))], NOW);
  expect(keysOf(session)).toEqual(keysOf(many(20, () => ({}))));
});

test("early practice begins with what he has not seen for longest", () => {
  const puzzles = many(3, (index) => ({ due: 2000, changed: { schedule: 9 - index } }));
  expect(keysOf(earlySession(puzzles))).toEqual(["2", "1", "0"]);
});

test("an error that was made twice is asked once, and deleting it deletes both", () => {
  const first = puzzle("first", {}, "same");
  const second = puzzle("second", {}, "same");
  expect(keysOf(withoutRepeats([first, second]))).toEqual(["first"]);
  expect(keysOf(withoutRepeats([first, { ...second, is_deleted: true }]))).toEqual(["second"]);
});
