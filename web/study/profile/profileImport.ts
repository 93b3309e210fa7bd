// Importing a profile file. It can run to 100 MB, so Python is given it a part at a time.
import { chooseLanguage } from "../../locales";
import { announceBacklog } from "../../storage/backlog";
import { announceDigestsChange } from "../../storage/digests";
import { addDrafts } from "../../storage/drafts";
import { addFinished, finishedIds } from "../../storage/matches";
import { addStudies, withoutDeleted } from "../../storage/portableStudies";
import { type LastSetups, prefer, preferences, validChoices } from "../../storage/preferences";
import { write } from "../../storage/store";
import type { Writer } from "../../storage/transaction";
import { ask } from "../../worker/client";
import type { Finished, Imported } from "../../worker/messages";
import type { ProfileCareer } from "./profileCareer";

/** About 25 matches. Any other command waits for one part at most. */
const PART_BYTES = 500_000;

let lastJob = 0;

interface ImportOptions {
  withSettings?: boolean;
  /** The player has chosen this file, so it also brings back matches and names that he removed. */
  isChosen?: boolean;
  /** Is told how much of the file has been read, from 0 to 1. */
  onProgress?(done: number): void;
}

async function contentsOf(file: Uint8Array, { onProgress }: ImportOptions): Promise<Imported> {
  const job = ++lastJob;
  await ask("begin_import", { job, known_matches: await finishedIds() });
  const matches: Finished[] = [];
  for (let start = 0; start < file.length; start += PART_BYTES) {
    const part = file.slice(start, start + PART_BYTES);
    matches.push(...(await ask("import_part", { job, file: part })));
    onProgress?.((start + part.length) / file.length);
  }
  const rest = await ask("finish_import", { job });
  return { ...rest, matches: [...matches, ...rest.matches] };
}

async function adoptSettings(settings: Imported["settings"]) {
  prefer(validChoices({ ...preferences.value, ...settings }));
  // Python has left out any set-up that could not start a match.
  const { setups, table }: Partial<LastSetups> = settings;
  prefer({ setups: { ...preferences.value.setups, ...setups } });
  // The venue belongs with the set-up against the computer: without one, that match was practice.
  if (setups?.computer) prefer({ table });
  await chooseLanguage(preferences.value.language);
}

/** Adds a profile to the open one, and says how many matches were new. The whole file is read and
 * checked before anything changes. */
export async function addProfile(file: Uint8Array, career: ProfileCareer, options: ImportOptions) {
  const { withSettings = true, isChosen = false } = options;
  const imported = await contentsOf(file, options);
  let newMatches = 0;
  async function addRows(store: Writer) {
    const wanted = isChosen ? imported : await withoutDeleted(store, imported);
    const newFiles = await addStudies(store, wanted, { joinsNames: isChosen });
    await addDrafts(store, wanted.drafts);
    newMatches = newFiles + (await addFinished(store, wanted.matches));
  }
  if (imported.career) await career.merge(imported.career, addRows);
  else await write(addRows);
  announceDigestsChange();
  announceBacklog();
  if (withSettings) await adoptSettings(imported.settings);
  return newMatches;
}
