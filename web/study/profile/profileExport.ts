// Exporting everything that the player would want on another device, as one file.
// Python writes all but the match records, which can run to 100 MB and go in as they are stored.

import { storedCareer } from "../../storage/career";
import { draftsIn } from "../../storage/drafts";
import { finishedIds, recordsOf } from "../../storage/matches";
import { lastSetups, preferences, validChoices } from "../../storage/preferences";
import { read } from "../../storage/store";
import { studiesAndPuzzles } from "../../storage/studies";
import type { Reader } from "../../storage/transaction";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type { ProfileOutline } from "../../worker/messages";
import { filesWithin, joinedFile, recordBatch } from "./joinFiles";
import type { ProfileCareer } from "./profileCareer";

const RECORDS_AT_A_TIME = 25;

/** A profile that is ready to export: the text round its matches, and the ids of those. */
export interface ExportPlan {
  outline: ProfileOutline;
  ids: string[];
}

/** What a profile holds besides its settings and its matches. */
export async function rowsToExport(store: Reader) {
  const { state } = await storedCareer(store);
  return { ...(await studiesAndPuzzles(store)), career: state, drafts: await draftsIn(store) };
}

/** Plans the export of the open profile. */
export async function planExport(career: ProfileCareer): Promise<ExportPlan> {
  // A match that has ended must be paid for first, or the copy would return its stake.
  if ((await read(storedCareer)).state) await career.settle();
  const settings = { ...validChoices(preferences.value), ...lastSetups() };
  const outline = await ask("export_profile", { settings, ...(await read(rowsToExport)) });
  return { outline, ids: await finishedIds() };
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
export const importableFiles = async (plan: ExportPlan) =>
  filesWithin(catalogue.largest_profile, plan.outline, await storedBatches(plan));
