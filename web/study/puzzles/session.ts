// Which puzzles a session asks, and in which order.
import { isNew, NEW_IN_A_SESSION } from "../../storage/puzzles";
import type { Puzzle } from "../../worker/messages";
import { isOpening } from "./puzzleKeys";

export const LONGEST_SESSION = 20;

/** A puzzle with no loss was added by the player, or is a blunder from the first release. */
function costOf(puzzle: Puzzle) {
  return isOpening(puzzle) ? 0 : (puzzle.loss ?? Number.MAX_SAFE_INTEGER);
}

export const costliestFirst = (puzzles: Puzzle[]) =>
  puzzles.toSorted((a, b) => costOf(b) - costOf(a));

function questionOf({ position, doubled }: Puzzle) {
  const { variant, board, dice, cube, match, owed, options } = position;
  const stakes = [cube?.value, cube?.owner, match?.mover_away, match?.opponent_away];
  const turn = [dice?.toSorted(), owed?.due, owed?.steps, owed?.plain_rolls];
  return [variant, options.scoring, board, turn, doubled, stakes, match?.crawford].join();
}

const isUntouched = (puzzle: Puzzle) => isNew(puzzle) && !puzzle.note && !puzzle.is_deleted;

/** An error that was made in several matches is asked once: by the copy that he has worked on. */
export function withoutRepeats(puzzles: Puzzle[]) {
  const asked = new Set(puzzles.filter((puzzle) => !isUntouched(puzzle)).map(questionOf));
  return puzzles.filter((puzzle) => {
    if (!isUntouched(puzzle)) return true;
    const question = questionOf(puzzle);
    const isFirst = !asked.has(question);
    asked.add(question);
    return isFirst;
  });
}

/** The puzzles that have been answered, in the order in which they come back. */
export const soonestFirst = (puzzles: Puzzle[]) =>
  puzzles.filter((puzzle) => !isNew(puzzle)).sort((a, b) => a.due - b.due);

/** The puzzles that are due, the longest overdue first, and then the first few new ones. */
export function dueSession(puzzles: Puzzle[], now: number) {
  const due = soonestFirst(puzzles).filter((puzzle) => puzzle.due <= now);
  const fresh = puzzles.filter(isNew).slice(0, NEW_IN_A_SESSION);
  return [...due, ...fresh].slice(0, LONGEST_SESSION);
}

/** Practice when nothing is due: the puzzles that he has gone longest without answering. */
export function earlySession(puzzles: Puzzle[]) {
  const answeredAt = ({ changed }: Puzzle) => changed?.schedule ?? 0;
  return puzzles.toSorted((a, b) => answeredAt(a) - answeredAt(b)).slice(0, NEW_IN_A_SESSION);
}
