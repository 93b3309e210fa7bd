// Which of a daily match's new entries are acted out on the board.
import type { Entry } from "../../worker/messages";

/** A player who has been away for longer is shown only the latest entries. */
const MOST_ACTED_OUT = 40;

/** Whether a log's first entry opens a daily match. */
export const isDailyLog = ([opened]: Entry[]) =>
  opened?.type === "opened" && opened.terms.days !== undefined;

const isCommandOf = (side: number, entry: Entry) =>
  "id" in entry && "side" in entry && entry.side === side;

/** How many of the new entries the board jumps over. A player who returns has seen everything up
 * to his own last command, on whichever device he gave it. */
export function countNotActedOut(entries: Entry[], side: number, isReturning: boolean) {
  const overflow = Math.max(entries.length - MOST_ACTED_OUT, 0);
  if (!isReturning) return overflow;
  const afterOwnCommand = entries.findLastIndex((entry) => isCommandOf(side, entry)) + 1;
  const firstEvent = entries.findIndex(({ type }) => type === "event");
  return Math.max(overflow, afterOwnCommand, firstEvent < 0 ? entries.length : firstEvent);
}
