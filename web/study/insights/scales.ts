// Where the marks of the charts go.
import type { Rate } from "../../worker/messages";

/** A margin is cut off at this many times the highest PR, so that one cannot flatten the rest. */
const HEADROOM = 1.5;
const MOST_GRID_STEPS = 4;
const MONTHS_IN_A_YEAR = 12;
/** A longer break from play takes no more room than this. */
const LONGEST_GAP_MONTHS = 3;

/** The largest PR that a chart of these rates must show. */
export function highestOf(rates: Rate[]) {
  const highest = Math.max(...rates.map(({ pr }) => pr ?? 0));
  const withMargin = Math.max(...rates.map(({ pr, margin }) => (pr ?? 0) + (margin ?? 0)));
  return Math.max(Math.min(withMargin, HEADROOM * highest), 1);
}

/** Round numbers from 0, of which the last is the first to reach `highest`. */
export function gridUpTo(highest: number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(highest / MOST_GRID_STEPS, 1)));
  const digit = [1, 2, 5].find((each) => highest <= each * power * MOST_GRID_STEPS) ?? 10;
  const step = digit * power;
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}

function monthNumber(month: string) {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return year * MONTHS_IN_A_YEAR + number;
}

/** Numbers months along an axis from 0, leaving room for those without a match. */
export function slotsOf(months: string[]) {
  let slot = 0;
  return months.map((month, index) => {
    const gap = monthNumber(month) - monthNumber(months[index - 1] ?? month);
    slot += Math.min(gap, LONGEST_GAP_MONTHS);
    return slot;
  });
}

/** The indexes of the places that get a label: the last, and each that is `room` before another. */
export function labelledAmong(places: number[], room: number) {
  const indexes: number[] = [];
  let latest = Number.POSITIVE_INFINITY;
  for (const [index, place] of [...places.entries()].reverse()) {
    if (Math.abs(latest - place) < room) continue;
    indexes.unshift(index);
    latest = place;
  }
  return indexes;
}
