// Writing a study's row, with the rows that follow from it.
//
//   library/names               version 1: the names under which the player appears in files
//   library/opening/HASH/ID     the id of a study, under the hash of its first plays
//   library/puzzles-due/ID      the id of a reviewed match whose puzzles are still the other side's
//   deleted/ID                  when a match was deleted, so that a backup does not bring it back
import type { OwnName, OwnNames, StoredStudy } from "../worker/messages";
import type { Reader, Writer } from "./transaction";

export const NAMES_KEY = "library/names";
export const PUZZLES_DUE = "library/puzzles-due/";

export const openingKey = (opening: string, id = "") => `library/opening/${opening}/${id}`;
export const puzzlesDueKey = (id: string) => PUZZLES_DUE + id;
export const deletedKey = (id: string) => `deleted/${id}`;

/** Whether there is such a row. Its value, which may be large, is not read. */
export const hasRow = async (store: Reader, key: string) => (await store.keys(key)).includes(key);

/** What follows `prefix` in each key that has it. */
export const idsUnder = async (store: Reader, prefix: string) =>
  (await store.keys(prefix)).map((key) => key.slice(prefix.length));

export const ownNamesIn = async (store: Reader) =>
  (await store.get<OwnNames>(NAMES_KEY))?.names ?? [];

/** The study with the side that has one of the player's names, unless he chose a side himself. */
export function withSideByName(study: StoredStudy, names: OwnName[]): StoredStudy {
  const { imported, facts, side, is_side_by_name } = study;
  // The first release had no flag, and only he could set a side.
  const followsNames = is_side_by_name ?? side === null;
  if (!imported || !facts || !followsNames) return study;
  const ownKeys = new Set(names.map(({ key }) => key));
  const namedSide = facts.name_keys.findIndex((key) => ownKeys.has(key));
  return { ...study, side: namedSide < 0 ? null : namedSide, is_side_by_name: true };
}

/** Stores a study, and returns it with the side that the player's names give him. */
export async function putStudy(store: Writer, given: StoredStudy): Promise<StoredStudy> {
  const study = withSideByName(given, await ownNamesIn(store));
  const { id, facts } = study;
  await store.put(`study/${id}`, study);
  if (facts) await store.put(openingKey(facts.opening, id), id);
  const hasWrongPuzzles = study.side !== given.side && (await hasRow(store, `review/${id}`));
  if (hasWrongPuzzles) await store.put(puzzlesDueKey(id), id);
  return study;
}

/** The studies of the matches that begin with the same plays. */
export async function studiesWithOpening(store: Reader, opening: string) {
  const ids = await store.list<string>(openingKey(opening));
  const studies = await Promise.all(ids.map((id) => store.get<StoredStudy>(`study/${id}`)));
  return studies.filter((study) => study !== undefined);
}
