// Counting down to the moments that a clock's view gives. Python works those moments out.
import type { ClockView, FreeTime } from "../worker/messages";

const SECOND_MS = 1000;
const SECONDS_IN_A_MINUTE = 60;

/** The milliseconds from `now` until a moment, and 0 once it has passed. */
export const timeUntil = (moment: number, now: number) => Math.max(moment - now, 0);

/** What each side's clock shows at `now`. It stands still until the deadline is that near. */
export function reservesAt({ reserves, running }: ClockView, now: number): [number, number] {
  const shown = (side: 0 | 1) =>
    side === running?.side
      ? Math.min(reserves[side], timeUntil(running.deadline, now))
      : reserves[side];
  return [shown(0), shown(1)];
}

/** Whose clock runs at `now`, and how much of his free time is left. */
export function freeTimeAt({ running }: ClockView, now: number): FreeTime | undefined {
  if (!running) return undefined;
  return { side: running.side, milliseconds: timeUntil(running.free_until, now) };
}

/** A second that has begun counts as whole. */
export const wholeSeconds = (milliseconds: number) => Math.ceil(milliseconds / SECOND_MS);

/** A time as minutes and seconds, such as "1:05". */
export function clockFace(milliseconds: number): string {
  const allSeconds = wholeSeconds(milliseconds);
  const minutes = Math.floor(allSeconds / SECONDS_IN_A_MINUTE);
  const seconds = allSeconds % SECONDS_IN_A_MINUTE;
  return `${minutes}:${String(seconds).padStart(2, "0")}`;
}
