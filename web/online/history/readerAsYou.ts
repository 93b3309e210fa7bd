// An online record has both players' names. The one who played it reads "You" in place of his own.
import type { Report } from "../../worker/messages";

/** The name that every sentence turns into "You". */
export const READER = "Player";

/** The names of a match, with the reader's replaced. `side` is his seat, if he had one. */
export function namesForReader(names: [string, string], side?: number | null): [string, string] {
  if (names.includes(READER)) return names; // or else both sides could be "You"
  const [host, joiner] = names;
  return [side === 0 ? READER : host, side === 1 ? READER : joiner];
}

/** A match's names as the server has them now. The reader stays "You", and an empty seat empty. */
export function presentNames(
  [first, second]: [string, string],
  players: (string | undefined)[] = [],
): [string, string] {
  const present = (name: string, side: number) =>
    name && name !== READER ? (players[side] ?? name) : name;
  return [present(first, 0), present(second, 1)];
}

/** A report as Result shows it. The record that it was made from keeps its own names. */
export function reportForReader(report: Report, side?: number | null, players?: string[]): Report {
  const { setup } = report.summary;
  const names = namesForReader(presentNames(setup.names, players), side);
  return { ...report, summary: { ...report.summary, setup: { ...setup, names } } };
}
