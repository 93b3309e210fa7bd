// The player's puzzles.
//
//   puzzle/KEY       a position to solve, when it is next due, and the player's note on it
//   puzzle-search    the older reviews that have been searched for errors
//
// A puzzle that is deleted or outdated keeps its row, so that no review or backup brings it back.
import type { ChangeTimes, Puzzle } from "../worker/messages";
import { read, write } from "./store";
import type { Reader, Writer } from "./transaction";

/** A session takes at most this many puzzles that have never been answered. */
export const NEW_IN_A_SESSION = 10;

/** For each side, the puzzles that Python made of its errors in one match. */
export type PuzzlesBySide = Puzzle[][];

type Part = keyof ChangeTimes;

/** The fields that change together. */
const FIELDS: Record<Part, (keyof Puzzle)[]> = {
  schedule: ["streak", "due"],
  note: ["note"],
  deletion: ["is_deleted"],
  grade: ["leak", "loss", "made", "verdict", "is_deep", "is_outdated"],
};
const PARTS = Object.keys(FIELDS) as Part[];

export const isNew = ({ due }: Puzzle) => due === 0;
export const isInUse = ({ is_deleted, is_outdated }: Puzzle) => !is_deleted && !is_outdated;
const hasBeenWorkedOn = (puzzle: Puzzle) => !isNew(puzzle) || puzzle.changed !== undefined;

const puzzleIn = (store: Reader, key: string) => store.get<Puzzle>(`puzzle/${key}`);
const put = (store: Writer, puzzle: Puzzle) => store.put(`puzzle/${puzzle.key}`, puzzle);

const textOf = (part: Part, puzzle: Puzzle) =>
  JSON.stringify(FIELDS[part].map((field) => puzzle[field]));

/** The puzzle with one part of `source`, which changed at `time`. */
function withPart(puzzle: Puzzle, part: Part, source: Partial<Puzzle>, time?: number): Puzzle {
  const changed: Record<string, unknown> = { ...puzzle };
  for (const field of FIELDS[part]) {
    if (source[field] === undefined) delete changed[field];
    else changed[field] = source[field];
  }
  if (time !== undefined) changed.changed = { ...puzzle.changed, [part]: time };
  return changed as unknown as Puzzle;
}

/** The time of a change made now. It follows the last one, even if that device's clock was fast. */
const timeOfChange = (puzzle: Puzzle, part: Part) =>
  Math.max(Date.now(), (puzzle.changed?.[part] ?? 0) + 1);

const changedNow = (puzzle: Puzzle, part: Part, source: Partial<Puzzle>) =>
  withPart(puzzle, part, source, timeOfChange(puzzle, part));

/** Whether one part of `theirs` should take the place of `ours`. */
function isLater(part: Part, theirs: Puzzle, ours: Puzzle) {
  if (part === "grade" && theirs.is_deep !== ours.is_deep) return Boolean(theirs.is_deep);
  const theirTime = theirs.changed?.[part] ?? 0;
  const ourTime = ours.changed?.[part] ?? 0;
  if (theirTime || ourTime) return theirTime > ourTime;
  // The first release kept no times, and its puzzles have no loss.
  if (part === "schedule") return isNew(ours) && !isNew(theirs);
  return part === "grade" && ours.loss === undefined && theirs.loss !== undefined;
}

/** Adds a puzzle from another device. Of one that is stored already, it takes the later changes. */
export async function mergePuzzle(store: Writer, theirs: Puzzle) {
  const ours = await puzzleIn(store, theirs.key);
  let merged = ours ?? theirs;
  for (const part of PARTS) {
    if (isLater(part, theirs, merged)) {
      merged = withPart(merged, part, theirs, theirs.changed?.[part]);
    }
  }
  if (merged !== ours) await put(store, merged);
}

/** The stored puzzle as it has now been judged, unless it was judged more deeply before. */
function regraded(stored: Puzzle, found: Puzzle) {
  const isShallower = stored.is_deep && !found.is_deep;
  if (isShallower || textOf("grade", stored) === textOf("grade", found)) return stored;
  return changedNow(stored, "grade", found);
}

/** Keeps one side's puzzles and drops the other's. One that is already stored keeps its progress. */
export async function keepPuzzlesOfSide(
  store: Writer,
  puzzles: PuzzlesBySide,
  ownSide: number | null,
) {
  async function keepOrDrop(found: Puzzle, isOwn: boolean) {
    const stored = await puzzleIn(store, found.key);
    if (isOwn) {
      const kept = stored ? regraded(stored, found) : found;
      if (kept !== stored) await put(store, kept);
    } else if (stored && hasBeenWorkedOn(stored)) {
      await put(store, changedNow(stored, "grade", { ...found, is_outdated: true }));
    } else if (stored) {
      await store.delete(`puzzle/${found.key}`);
    }
  }
  await Promise.all(
    puzzles.flatMap((ofSide, side) => ofSide.map((found) => keepOrDrop(found, side === ownSide))),
  );
}

/** Drops the puzzles of a match's former review that its deeper review no longer has.
 * Those that it has judged anew are marked as deep, which a cube's figures do not show. */
export async function dropOutdatedPuzzles(
  store: Writer,
  former: PuzzlesBySide,
  present: PuzzlesBySide,
) {
  const presentKeys = new Set(present.flat().map(({ key }) => key));
  for (const { key } of former.flat()) {
    const stored = presentKeys.has(key) ? undefined : await puzzleIn(store, key);
    if (stored) await put(store, changedNow(stored, "grade", { is_deep: true, is_outdated: true }));
  }
  const formerGrades = new Set(former.flat().map((puzzle) => textOf("grade", puzzle)));
  if (!formerGrades.size) return;
  for (const found of present.flat()) {
    const isJudgedAnew = found.verdict && !formerGrades.has(textOf("grade", found));
    const stored = isJudgedAnew ? await puzzleIn(store, found.key) : undefined;
    if (stored && !stored.is_outdated)
      await put(store, regraded(stored, { ...found, is_deep: true }));
  }
}

/** Every row, with those that are deleted or outdated. */
export const puzzlesIn = (store: Reader) => store.list<Puzzle>("puzzle/");

export const storedPuzzle = (key: string) => read((store) => puzzleIn(store, key));

/** The puzzles whose time has come, and as many new ones as a session takes. */
export async function duePuzzles() {
  const puzzles = (await read(puzzlesIn)).filter(isInUse);
  const due = puzzles.filter((puzzle) => !isNew(puzzle) && puzzle.due <= Date.now());
  return [...due, ...puzzles.filter(isNew).slice(0, NEW_IN_A_SESSION)];
}

/** Changes one part of a puzzle, and leaves the others as they are stored. */
export const changePuzzle = (puzzle: Puzzle, part: Part, fields: Partial<Puzzle>) =>
  write(async (store) => {
    const changed = changedNow((await puzzleIn(store, puzzle.key)) ?? puzzle, part, fields);
    await put(store, changed);
    return changed;
  });

/** Stores a puzzle that the player has made. If he had deleted it, it is his again. */
export const addOwnPuzzle = (puzzle: Puzzle) =>
  write(async (store) => {
    const stored = await puzzleIn(store, puzzle.key);
    await put(store, changedNow(stored ? regraded(stored, puzzle) : puzzle, "deletion", {}));
  });

/** Brings deleted puzzles back, with their notes and schedules. */
export const restorePuzzles = (puzzles: Puzzle[]) =>
  write(async (store) => {
    for (const { key } of puzzles) {
      const stored = await puzzleIn(store, key);
      if (stored) await put(store, changedNow(stored, "deletion", {}));
    }
  });
