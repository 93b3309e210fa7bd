// Exporting everything that the player would want on another device, as one file.
// Python writes all but the match records, which can run to 100 MB and go in as they are stored.

import { storedCareer } from "../../storage/career";
import { draftsIn } from "../../storage/drafts";
import { finishedIds, recordsOf } from "../../storage/matches";
import { studiesAndPuzzles, studiesWithFiles } from "../../storage/portableStudies";
import { lastSetups, preferences, validChoices } from "../../storage/preferences";
import { read } from "../../storage/store";
import type { Reader } from "../../storage/transaction";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type { ProfileOutline } from "../../worker/messages";
import { filesWithin, joinedFile, recordBatch } from "./joinFiles";
import type { ProfileCareer } from "./profileCareer";

const RECORDS_AT_A_TIME = 25;
/** How many bytes of imported matches go into one file. Python is handed them all at once. */
const IMPORTED_BYTES_IN_A_FILE = 40_000_000;
/** A server takes 32 MB, and a large library must not keep the career out of the backup. */
export const IMPORTED_BYTES_IN_A_BACKUP = 20_000_000;

/** A profile that is ready to export: the text round its matches, and the ids of those. */
export interface ExportPlan {
  outline: ProfileOutline;
  ids: string[];
  /** The ids of the imported matches for which it has no room. */
  leftOut: string[];
}

/** What a profile holds besides its settings and its matches. */
export async function rowsToExport(store: Reader) {
  return (await rowsWithin(store, Infinity)).rows;
}

async function rowsWithin(store: Reader, importedBytes: number) {
  const { state } = await storedCareer(store);
  const { leftOut, ...studyRows } = await studiesAndPuzzles(store, importedBytes);
  return { rows: { ...studyRows, career: state, drafts: await draftsIn(store) }, leftOut };
}

/** Plans the export of the open profile, with so many bytes of its latest imported matches. */
export async function planExport(
  career: ProfileCareer,
  importedBytes = IMPORTED_BYTES_IN_A_BACKUP,
): Promise<ExportPlan> {
  // A match that has ended must be paid for first, or the copy would return its stake.
  if ((await read(storedCareer)).state) await career.settle();
  const settings = { ...validChoices(preferences.value), ...lastSetups() };
  const { rows, leftOut } = await read((store) => rowsWithin(store, importedBytes));
  const outline = await ask("export_profile", { settings, ...rows });
  return { outline, ids: await finishedIds(), leftOut };
}

async function storedBatches({ outline, ids }: ExportPlan): Promise<Blob[]> {
  const batches: Blob[] = [];
  for (let start = 0; start < ids.length; start += RECORDS_AT_A_TIME) {
    const records = await recordsOf(ids.slice(start, start + RECORDS_AT_A_TIME));
    batches.push(recordBatch(outline, records as string[]));
  }
  return batches;
}

/** The whole profile as one file, however large. */
export const profileFile = async (plan: ExportPlan) =>
  joinedFile(plan.outline, await storedBatches(plan));

/** The profile as one file, or as many as it takes for each to be small enough to import. */
export async function importableFiles(career: ProfileCareer): Promise<Blob[]> {
  const plan = await planExport(career, IMPORTED_BYTES_IN_A_FILE);
  const files = filesWithin(catalogue.largest_profile, plan.outline, await storedBatches(plan));
  let ids = plan.leftOut;
  while (ids.length > 0) {
    const part = await read((store) => studiesWithFiles(store, ids, IMPORTED_BYTES_IN_A_FILE));
    const rows = {
      settings: {},
      studies: part.studies,
      puzzles: [],
      career: null,
      own_names: null,
      drafts: null,
    };
    files.push(joinedFile(await ask("export_profile", rows), []));
    ids = part.leftOut;
  }
  return files;
}
