// Everything that the player would want on another device, as one file.
// Its matches can run to 100 MB, so they never pass through Python all at once.
import { chooseLanguage } from "../locales";
import { encoded } from "../shell/files";
import { storedCareer } from "../storage/career";
import { addFinished, finishedIds, recordsOf } from "../storage/matches";
import { prefer, preferences, validChoices } from "../storage/preferences";
import { read, type Writer, write } from "../storage/store";
import { addStudies, puzzles, studiesToExport } from "../storage/studies";
import { ask } from "../worker/client";
import type { Imported } from "../worker/messages";
import { command, proposeMerge, transact } from "./career";

const AT_A_TIME = 25;

const batches = <T>(all: T[]) =>
  Array.from({ length: Math.ceil(all.length / AT_A_TIME) }, (_, batch) =>
    all.slice(batch * AT_A_TIME, (batch + 1) * AT_A_TIME),
  );

/** The file with no matches in it, and the ids of those that belong there. */
export async function profileOutline() {
  // A match that has ended must be paid for first, or the copy would return its stake.
  if ((await read(storedCareer)).state) await command("visit");
  const text = await ask("export_profile", {
    settings: validChoices(preferences.value),
    studies: await studiesToExport(),
    puzzles: (await puzzles()).map((puzzle) => ({ ...puzzle })),
    career: (await read(storedCareer)).state,
  });
  return { text, ids: await finishedIds() };
}

export async function profileFile(outline?: { text: string; ids: string[] }) {
  const { text, ids } = outline ?? (await profileOutline());
  const gap = text.indexOf('"matches":[]') + '"matches":['.length;
  const parts: Blob[] = [];
  for (const batch of batches(ids)) {
    const compact = (await recordsOf(batch)).map((record) =>
      JSON.stringify(JSON.parse(record ?? "")),
    );
    parts.push(new Blob([parts.length ? "," : "", compact.join()]));
  }
  return new Blob([text.slice(0, gap), ...parts, text.slice(gap)]);
}

type Listed = { dice?: { commitment?: unknown } } | null;

/** A file that the page cannot take apart goes to Python whole, which says what is wrong. */
function takenApart(file: Uint8Array) {
  try {
    const profile = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(file));
    const matches = (profile.matches as Listed[]).map((match, index) => ({
      number: index + 1,
      id: match?.dice?.commitment,
      text: JSON.stringify(match),
    }));
    return { rest: encoded(JSON.stringify({ ...profile, matches: [] })), matches };
  } catch {
    return { rest: file, matches: [] };
  }
}

async function contentsOf(
  file: Uint8Array,
  onProgress?: (done: number) => void,
): Promise<Imported> {
  const { rest, matches } = takenApart(file);
  const imported = await ask("import_profile", { file: rest });
  const known = new Set<unknown>(await finishedIds());
  const fresh = matches.filter(({ id }) => !known.has(id));
  for (const batch of batches(fresh)) {
    const part = encoded(`[${batch.map(({ text }) => text)}]`);
    const numbers = batch.map(({ number }) => number);
    imported.matches.push(...(await ask("import_matches", { file: part, numbers })));
    onProgress?.(imported.matches.length / fresh.length);
  }
  return imported;
}

/** Adds a profile to this one, and says how many matches were new. The whole file is read and
 * checked before anything changes. */
export async function addProfile(
  file: Uint8Array,
  { withSettings = true, onProgress }: { withSettings?: boolean; onProgress?(done: number): void },
) {
  const imported = await contentsOf(file, onProgress);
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
