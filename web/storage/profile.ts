// Everything that the player would want on another device, as one file.
import { command, proposeMerge, transact } from "../career/career";
import { chooseLanguage } from "../locales";
import { ask } from "../worker/client";
import { storedCareer } from "./career";
import { addFinished, allRecords } from "./matches";
import { prefer, preferences, validChoices } from "./preferences";
import { read, type Writer, write } from "./store";
import { addStudies, puzzles, studiesToExport } from "./studies";

export async function profileText() {
  // A match that has ended must be paid for first, or the copy would return its stake.
  if ((await read(storedCareer)).state) await command("visit");
  return ask("export_profile", {
    settings: validChoices(preferences.value),
    records: await allRecords(),
    studies: await studiesToExport(),
    puzzles: (await puzzles()).map((puzzle) => ({ ...puzzle })),
    career: (await read(storedCareer)).state,
  });
}

/** Adds a profile to this one, and says how many matches were new. The whole file is read and
 * checked before anything changes. */
export async function addProfile(file: Uint8Array, { withSettings = true } = {}) {
  const imported = await ask("import_profile", { file });
  const { career } = imported;
  let count = 0;
  async function add(store: Writer) {
    await addStudies(store, imported);
    count = await addFinished(store, imported.matches);
  }
  await (career ? transact(() => proposeMerge(career), add) : write(add));
  if (withSettings) {
    prefer(validChoices({ ...preferences.value, ...imported.settings }));
    await chooseLanguage(preferences.value.language);
  }
  return count;
}
