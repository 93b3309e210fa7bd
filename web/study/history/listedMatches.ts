// One list of the matches that the device has played, the server knows of, and files have brought.
import type { ComponentChild } from "preact";
import type { StoredStudy, Summary } from "../../worker/messages";

/** A finished match that the server lists. */
export interface OnlineMatch {
  /** Its dice commitment, by which the device knows it too, or else its code. */
  id: string;
  code: string;
  /** When it began, in milliseconds since 1970. */
  time: number;
  variant: string;
  players: string[];
  side: number | null;
  winner: number | null;
  /** Its tile in History. With `hasCopy`, the device has its record. */
  tile(hasCopy: boolean, underScore: ComponentChild): ComponentChild;
}

export const SOURCES = ["computer", "online", "pass", "file"] as const;
export type Source = (typeof SOURCES)[number];

/** One match, with whichever of its summary, its study and the server's word there are. */
export interface ListedMatch {
  id: string;
  /** When it was played or, if its file does not say, imported. */
  time: number;
  source: Source;
  variant?: string;
  /** Absent if the player's side is not known, or nobody won. */
  outcome?: "won" | "lost";
  /** The player's PR. */
  pr?: number;
  /** Absent if the player's side is not known. Spellings of one name have the same `key`. */
  opponent?: { key: string; name: string };
  copy?: Summary;
  online?: OnlineMatch;
  study?: StoredStudy;
}

/** What the device holds. `onlineIds` are those of the copies that it played on a server. */
export interface StoredMatches {
  copies: Summary[];
  studies: StoredStudy[];
  onlineIds: string[];
}

const timeOf = (date?: string | null) => Date.parse(date ?? "") || 0;

function ownFigures(
  side: number | null,
  winner: number | null,
  players: readonly string[] | undefined,
  study?: StoredStudy,
) {
  if (side === null) return {};
  const name = (study?.facts?.players ?? players)?.[1 - side];
  const opponent = name === undefined ? undefined : { key: name, name };
  const outcome: ListedMatch["outcome"] = side === winner ? "won" : "lost";
  const pr = study?.prs[side] ?? undefined;
  return { outcome: winner === null ? undefined : outcome, pr, opponent };
}

function importedMatch(study: StoredStudy): ListedMatch {
  const { id, facts, side } = study;
  const time = timeOf(facts?.date) || timeOf(study.date);
  const figures = ownFigures(side, facts?.winner ?? null, facts?.players, study);
  return { id, time, source: "file", variant: facts?.variant, study, ...figures };
}

function playedMatch(copy: Summary, isOnline: boolean, study?: StoredStudy): ListedMatch {
  const { id, setup, started, winner } = copy;
  const betweenPeople = isOnline ? "online" : "pass";
  const source = setup.level ? "computer" : betweenPeople;
  const figures = ownFigures(setup.level ? 0 : (study?.side ?? null), winner, setup.names, study);
  return { id, time: timeOf(started), source, variant: setup.variant, copy, study, ...figures };
}

/** Python gives a name its key when it reads a match, and that key serves for unread matches too. */
function joinSpellings(matches: Iterable<ListedMatch>, studies: StoredStudy[]) {
  const keys = new Map(
    studies.flatMap(
      ({ facts }) =>
        facts?.players.map((name, side) => [name, facts.name_keys[side]] as const) ?? [],
    ),
  );
  for (const { opponent } of matches) {
    if (opponent) opponent.key = keys.get(opponent.name) ?? opponent.name;
  }
}

/** Every match once, the latest first. */
export function listedMatches(stored: StoredMatches, onlineMatches: OnlineMatch[]): ListedMatch[] {
  const studies = new Map(stored.studies.map((study) => [study.id, study]));
  const onlineIds = new Set(stored.onlineIds);
  const byId = new Map<string, ListedMatch>();
  for (const study of stored.studies) {
    if (study.imported) byId.set(study.id, importedMatch(study));
  }
  for (const copy of stored.copies) {
    byId.set(copy.id, playedMatch(copy, onlineIds.has(copy.id), studies.get(copy.id)));
  }
  for (const online of onlineMatches) {
    const { id, code, time, variant, side, winner } = online;
    const study = studies.get(id) ?? studies.get(code);
    const copy = byId.get(id)?.copy;
    const figures = ownFigures(side, winner, online.players, study);
    byId.set(id, { id, time, source: "online", variant, copy, online, study, ...figures });
  }
  joinSpellings(byId.values(), stored.studies);
  return [...byId.values()].sort((first, second) => second.time - first.time);
}
