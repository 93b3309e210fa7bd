// Files that the player has given to the library. They are stored first, and read afterwards.
//
//   library/import        version 1: the tally of the latest import
//   library/paused        true while he has paused the background work
//   library/inbox/KEY     version 1: the name of a file that has not been read yet
//   library/bytes/KEY     its contents
//   library/refused/KEY   the name of a file that could not be read, and why
import { announceDigestsChange } from "./digests";
import { read, write } from "./store";
import { hasRow } from "./studyRows";
import type { Reader, Writer } from "./transaction";

const VERSION = 1;
const IMPORT_KEY = "library/import";
const PAUSED_KEY = "library/paused";
export const INBOX = "library/inbox/";
const BYTES = "library/bytes/";
const REFUSED = "library/refused/";

/** What has become of the files of the latest import. More files join one that is not finished. */
export interface ImportTally {
  version: number;
  added: number;
  /** Files of matches that were here already. */
  copies: number;
  isFinished: boolean;
}

export interface InboxFile {
  key: string;
  /** With its path, if it came in a folder or a zip. */
  name: string;
  /** The page's language when the file was given, which decides its code page. */
  language: string;
  /** Only a zip has this: how many of its files are in the inbox, or have been refused. */
  unpacked?: number;
}

/** `code` and `detail` are those of a Problem. */
export interface RefusedFile {
  key: string;
  name: string;
  code: string;
  detail: string;
}

export type Arrival = (InboxFile & { bytes: Uint8Array }) | RefusedFile;

export const tallyIn = (store: Reader) => store.get<ImportTally>(IMPORT_KEY);
export const isPausedIn = (store: Reader) => hasRow(store, PAUSED_KEY);

async function dropRows(store: Writer, prefix: string) {
  await Promise.all((await store.keys(prefix)).map((key) => store.delete(key)));
}

async function putArrival(store: Writer, arrival: Arrival) {
  if (!("bytes" in arrival)) return store.put(REFUSED + arrival.key, arrival);
  const { bytes, ...file } = arrival;
  await store.put(BYTES + file.key, bytes);
  return store.put(INBOX + file.key, { ...file, version: VERSION });
}

/** Stores files for the background to read. After a finished import, they begin a new one. */
export const keepArrivals = (arrivals: Arrival[], { isFirstPart = false }) =>
  write(async (store) => {
    const tally = await tallyIn(store);
    const isNew = !tally || (tally.isFinished && isFirstPart);
    if (isNew) await dropRows(store, REFUSED);
    if (isFirstPart) await store.delete(PAUSED_KEY);
    const counts = isNew ? { added: 0, copies: 0 } : tally;
    await store.put(IMPORT_KEY, { ...counts, version: VERSION, isFinished: false });
    await Promise.all(arrivals.map((arrival) => putArrival(store, arrival)));
  }).then(announceDigestsChange);

/** The contents of a file in the inbox. One that has just been discarded reads as empty. */
export const inboxBytes = async (key: string) =>
  (await read((store) => store.get<Uint8Array>(BYTES + key))) ?? new Uint8Array();

/** Takes a file out of the inbox, and says whether it was still there. */
export async function takeFromInbox(store: Writer, key: string): Promise<boolean> {
  const isThere = await hasRow(store, INBOX + key);
  await store.delete(INBOX + key);
  await store.delete(BYTES + key);
  return isThere;
}

export async function countInTally(store: Writer, what: "added" | "copies") {
  const tally = await tallyIn(store);
  if (tally) await store.put(IMPORT_KEY, { ...tally, [what]: tally[what] + 1 });
}

/** Stores the next files of a zip. With none, the zip is done. Says whether to unpack more. */
export async function keepUnpacked(zipKey: string, arrivals: Arrival[]): Promise<boolean> {
  const hasMore = await write(async (store) => {
    const zip = await store.get<InboxFile>(INBOX + zipKey);
    if (!zip || arrivals.length === 0) {
      await takeFromInbox(store, zipKey);
      return false;
    }
    await Promise.all(arrivals.map((arrival) => putArrival(store, arrival)));
    await store.put(INBOX + zipKey, { ...zip, unpacked: (zip.unpacked ?? 0) + arrivals.length });
    return true;
  });
  announceDigestsChange();
  return hasMore;
}

/** Moves a file from the inbox to the list of refusals. */
export const refuseFile = (refusal: RefusedFile) =>
  write(async (store) => {
    if (await takeFromInbox(store, refusal.key)) await putArrival(store, refusal);
  }).then(announceDigestsChange);

export const refusedFiles = () => read((store) => store.list<RefusedFile>(REFUSED));

export const clearRefusals = () =>
  write((store) => dropRows(store, REFUSED)).then(announceDigestsChange);

/** Forgets the files that have not been read yet. */
export const emptyInbox = () =>
  write(async (store) => {
    await dropRows(store, INBOX);
    await dropRows(store, BYTES);
  }).then(announceDigestsChange);

/** Marks the import as finished, unless more files have just come. */
export const finishImport = () =>
  write(async (store) => {
    const tally = await tallyIn(store);
    const isEmpty = (await store.keys(INBOX)).length === 0;
    if (tally && isEmpty) await store.put(IMPORT_KEY, { ...tally, isFinished: true });
  }).then(announceDigestsChange);

export const keepPaused = (isPaused: boolean) =>
  write((store) => (isPaused ? store.put(PAUSED_KEY, true) : store.delete(PAUSED_KEY))).then(
    announceDigestsChange,
  );
