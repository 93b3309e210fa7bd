// Studies, puzzles and the player's names, on their way into and out of a profile file.
import type { Imported, OwnNames, StoredStudy, StudyWithFile } from "../worker/messages";
import { fromBase64, toBase64 } from "./base64";
import { joinNames, takeNewerNames } from "./ownNames";
import { mergePuzzle, puzzlesIn } from "./puzzles";
import { studiesIn } from "./studies";
import { deletedKey, idsUnder, NAMES_KEY, putStudy } from "./studyRows";
import type { Reader, Writer } from "./transaction";

/** The first of these imported studies, until their files pass `mostBytes`, and the others' ids. */
export async function studiesWithFiles(store: Reader, ids: string[], mostBytes: number) {
  const studies: StudyWithFile[] = [];
  let bytes = 0;
  for (const [index, id] of ids.entries()) {
    if (bytes >= mostBytes) return { studies, leftOut: ids.slice(index) };
    const study = await store.get<StoredStudy>(`study/${id}`);
    const file = await store.get<Uint8Array>(`file/${id}`);
    if (study) studies.push({ ...study, file: file ? toBase64(file) : null });
    bytes += file?.length ?? 0;
  }
  return { studies, leftOut: [] };
}

/** A profile's studies, puzzles and names, as `export_profile` takes them. Of the imported
 * matches it has the latest `mostBytes`. */
export async function studiesAndPuzzles(store: Reader, mostBytes: number) {
  const all = await studiesIn(store);
  const played = all.filter(({ imported }) => !imported).map((study) => ({ ...study, file: null }));
  const importedIds = all.filter(({ imported }) => imported).map(({ id }) => id);
  const { studies, leftOut } = await studiesWithFiles(store, importedIds.reverse(), mostBytes);
  return {
    studies: [...played, ...studies.reverse()],
    puzzles: await puzzlesIn(store),
    own_names: (await store.get<OwnNames>(NAMES_KEY)) ?? null,
    leftOut,
  };
}

/** A profile, less all that belongs to the matches that were deleted on this device. */
export async function withoutDeleted(store: Reader, imported: Imported): Promise<Imported> {
  const deleted = new Set(await idsUnder(store, deletedKey("")));
  return {
    ...imported,
    matches: imported.matches.filter(({ summary }) => !deleted.has(summary.id)),
    studies: imported.studies.filter(({ id }) => !deleted.has(id)),
    puzzles: imported.puzzles.filter(({ key }) => !deleted.has(key.split("/")[0] ?? "")),
  };
}

/** Adds the studies, puzzles and names of a profile that this device lacks, and says how many
 * imported matches were among them. */
export async function addStudies(store: Writer, imported: Imported, { joinsNames = false }) {
  const { matches, studies, puzzles, own_names } = imported;
  if (own_names) await (joinsNames ? joinNames : takeNewerNames)(store, own_names);
  const arriving = new Set([...matches.map(({ summary }) => summary), ...studies].map(idOf));
  for (const id of await idsUnder(store, deletedKey(""))) {
    if (arriving.has(id)) await store.delete(deletedKey(id));
  }
  let newFiles = 0;
  for (const { file, ...study } of studies) {
    if (await store.get(`study/${study.id}`)) continue;
    await putStudy(store, study);
    if (file === null) continue;
    await store.put(`file/${study.id}`, fromBase64(file));
    newFiles += 1;
  }
  for (const puzzle of puzzles) await mergePuzzle(store, puzzle);
  return newFiles;
}

const idOf = ({ id }: { id: string }) => id;
