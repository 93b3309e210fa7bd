// Taking the files that the player picks or drops into the inbox. Nothing is read as a match yet.
import { signal } from "@preact/signals";
import { drawEntropy } from "../../base/entropy";
import { bytesOf } from "../../base/files";
import { Problem } from "../../base/problem";
import { language } from "../../locales";
import { announceBacklog } from "../../storage/backlog";
import { type Arrival, keepArrivals } from "../../storage/inbox";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";

// One transaction ends with the file that passes either of these.
const FILES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 4_000_000;
const ZIP_MARKS = ["PK\x03\x04", "PK\x05\x06"];
const ZIP_MARK_BYTES = 4;
const KEY_DIGITS = 6;

export interface GivenFile {
  /** Its name, after the folders that it is in. */
  path: string;
  /** In a folder only the files with a likely name are opened. One that he picked always is. */
  isInFolder: boolean;
  open(): Promise<File>;
}

/** How much of what was given has been stored, from 0 to 1, while that goes on. */
export const storing = signal<number | undefined>(undefined);
/** Why the last files that were given were not all stored. */
export const intakeProblem = signal<Problem | undefined>(undefined);

/** A key that sorts after `parent`, in the order of the numbers. */
export const numberedKey = (parent: string, number: number) =>
  `${parent}.${String(number).padStart(KEY_DIGITS, "0")}`;

export const pickedFiles = (files: Iterable<File>): GivenFile[] =>
  Array.from(files, (file) => ({
    path: file.webkitRelativePath || file.name,
    isInFolder: Boolean(file.webkitRelativePath),
    open: async () => file,
  }));

function requireFewEnough(count: number) {
  if (count > catalogue.most_files) throw new Problem("too_many_files");
}

async function collect(entry: FileSystemEntry, isInFolder: boolean, found: GivenFile[]) {
  if (entry.isFile) {
    const open = () =>
      new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    requireFewEnough(found.push({ path: entry.fullPath.slice(1), isInFolder, open }));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readMore = () =>
    new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  for (let entries = await readMore(); entries.length > 0; entries = await readMore()) {
    for (const inner of entries) await collect(inner, true, found);
  }
}

const entriesOf = (data: DataTransfer) =>
  Array.from(data.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);

export const hasFolder = (data: DataTransfer) =>
  entriesOf(data).some(({ isDirectory }) => isDirectory);

/** All the files of a drop. Call it while the event runs, after which the drop cannot be read. */
export async function droppedFiles(data: DataTransfer): Promise<GivenFile[]> {
  if (!hasFolder(data)) return pickedFiles(data.files);
  const found: GivenFile[] = [];
  for (const entry of entriesOf(data)) await collect(entry, false, found);
  return found;
}

export const isZip = async (file: Blob) =>
  ZIP_MARKS.includes(await file.slice(0, ZIP_MARK_BYTES).text());

/** The files that are worth storing. It throws if there are none, or if they pass a limit. */
async function worthStoring(given: GivenFile[]) {
  requireFewEnough(given.length);
  const isLikely = given.some(({ isInFolder }) => isInFolder)
    ? await ask("worth_opening", { paths: given.map(({ path }) => path) })
    : [];
  const wanted = given.filter(({ isInFolder }, index) => !isInFolder || isLikely[index]);
  if (wanted.length === 0) throw new Problem("no_match_files");
  const sizeOf = async ({ open }: GivenFile) => (await open().catch(() => undefined))?.size ?? 0;
  // A file that is too large by itself is refused by name, and takes no room.
  const sizes = (await Promise.all(wanted.map(sizeOf))).filter(
    (size) => size <= catalogue.largest_zip,
  );
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes > catalogue.largest_folder) throw new Problem("too_many_files");
  return wanted;
}

async function arrivalOf({ path, open }: GivenFile, key: string): Promise<Arrival> {
  const named = { key, name: path, language: language() };
  try {
    const file = await open();
    if (!(await isZip(file)))
      return { ...named, bytes: await bytesOf(file, catalogue.largest_file) };
    return { ...named, unpacked: 0, bytes: await bytesOf(file, catalogue.largest_zip) };
  } catch (error) {
    const { code, detail } = error instanceof Problem ? error : new Problem("unreadable_file");
    return { key, name: path, code, detail };
  }
}

async function store(files: GivenFile[]) {
  const dropKey = `${Date.now()}-${drawEntropy(2)}`;
  let part: Arrival[] = [];
  let partBytes = 0;
  for (const [index, file] of files.entries()) {
    const arrival = await arrivalOf(file, numberedKey(dropKey, index));
    part.push(arrival);
    partBytes += "bytes" in arrival ? arrival.bytes.length : 0;
    const count = index + 1;
    const isFull = part.length >= FILES_AT_A_TIME || partBytes >= BYTES_AT_A_TIME;
    if (!isFull && count < files.length) continue;
    await keepArrivals(part, { isFirstPart: part.length === count });
    storing.value = count / files.length;
    part = [];
    partBytes = 0;
  }
}

let lastIntake: Promise<void> = Promise.resolve();

/** Stores files for the background to read. It goes on if the player leaves the screen. */
export function takeIn(given: GivenFile[] | Promise<GivenFile[]>) {
  const askBeforeLeaving = (event: Event) => event.preventDefault();
  const listing = Promise.resolve(given);
  listing.catch(() => {}); // Its problem is shown when its turn comes.
  lastIntake = lastIntake.then(async () => {
    intakeProblem.value = undefined;
    storing.value = 0;
    addEventListener("beforeunload", askBeforeLeaving);
    try {
      await store(await worthStoring(await listing));
    } catch (error) {
      const problem = Problem.of(error);
      intakeProblem.value = problem.code === "storage_full" ? new Problem("files_left") : problem;
    }
    removeEventListener("beforeunload", askBeforeLeaving);
    storing.value = undefined;
    announceBacklog();
  });
}
