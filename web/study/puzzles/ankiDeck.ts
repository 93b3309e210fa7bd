// Making the notes of an Anki deck from puzzles.
import { hosting } from "../../base/hosting";
import { t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import { isNew } from "../../storage/puzzles";
import { storedReview, storedStudy } from "../../storage/studies";
import type { Python } from "../../worker/client";
import type { DecisionView, Puzzle } from "../../worker/messages";
import { isNaming } from "../verdict/doubles";
import { backOf, frontOf } from "./ankiCards";
import type { AnkiNote } from "./ankiFile";
import { isAdded, isOpening, originOf } from "./puzzleKeys";
import { isLeak } from "./sets";
import { matchTitle } from "./words";

export const LARGEST_DECK = 2000;

/** The puzzles of a set that fit in a deck. Those that he has worked on are never left out. */
function chosenFrom(puzzles: Puzzle[]) {
  const rank = (puzzle: Puzzle) => (puzzle.note || !isNew(puzzle) ? 0 : 1);
  const chosen = new Set(puzzles.toSorted((a, b) => rank(a) - rank(b)).slice(0, LARGEST_DECK));
  return puzzles.filter((puzzle) => chosen.has(puzzle));
}

function byMatch(puzzles: Puzzle[]) {
  const groups = new Map<string | undefined, Puzzle[]>();
  for (const puzzle of puzzles) {
    const match = originOf(puzzle)?.match;
    if (!groups.get(match)?.push(puzzle)) groups.set(match, [puzzle]);
  }
  return groups;
}

/** The review's judgement of a play, which spares the engine a search. */
function judgementOf(puzzle: Puzzle, decisions: DecisionView[]) {
  const origin = originOf(puzzle);
  const decision = decisions.find(
    ({ game, move, side, kind }) =>
      game === origin?.game && move === origin.move && side === origin.side && kind === origin.kind,
  );
  // A review of the first release has no `mwc`. Its nets were not those that judge the puzzle now.
  const isOfPresentNets = decision?.plays[0]?.mwc !== undefined;
  return isOfPresentNets && decision.loss === puzzle.loss ? decision : undefined;
}

function tagsOf(puzzle: Puzzle) {
  const { position, leak } = puzzle;
  const kinds = [isLeak(leak) && leak, isOpening(puzzle) && "opening", isAdded(puzzle) && "added"];
  const withoutDice = isNaming(position) ? "naming" : "cube";
  const tags = [position.variant, position.dice ? "play" : withoutDice, ...kinds];
  return tags.filter(Boolean).map((tag) => `tavla::${tag}`);
}

async function noteOf(puzzle: Puzzle, python: Python, decisions: DecisionView[], title?: string) {
  const judged = judgementOf(puzzle, decisions);
  const given = {
    puzzle: judged ? { ...puzzle, verdict: { plays: judged.plays, cube: null } } : puzzle,
    answer: null,
    reason_of_made: judged?.reason ?? null,
  };
  const solution = await python.ask("solve_puzzle", given, formOf(puzzle.position).nets);
  const origin = originOf(puzzle);
  const source = origin && title && `${title}${t("separator")}${t("review.place", origin)}`;
  return {
    id: `tavla/${puzzle.key}`,
    deck: hosting.name,
    front: frontOf(puzzle, solution),
    back: backOf(puzzle, solution, source),
    tags: tagsOf(puzzle),
  };
}

/** The notes in the puzzles' order. `onProgress` gets the share that is done, and may throw. */
export async function ankiNotes(
  puzzles: Puzzle[],
  python: Python,
  onProgress: (done: number) => void,
): Promise<AnkiNote[]> {
  const chosen = chosenFrom(puzzles);
  const notes = new Map<Puzzle, AnkiNote>();
  for (const [match, ofMatch] of byMatch(chosen)) {
    const review = match ? await storedReview(match) : undefined;
    const study = match ? await storedStudy(match) : undefined;
    for (const puzzle of ofMatch) {
      onProgress(notes.size / chosen.length);
      const title = study && matchTitle(study);
      notes.set(puzzle, await noteOf(puzzle, python, review?.decisions ?? [], title));
    }
  }
  return chosen.flatMap((puzzle) => notes.get(puzzle) ?? []);
}
