// What the coach keeps.
//
//   study/ID     a reviewed or imported match: its title, each side's PR, and which was the player's
//   file/ID      an imported match, byte for byte
//   review/ID    a finished review; it can always be made again
import type {
  DecisionView,
  Digest,
  Imported,
  RatingView,
  StoredStudy,
  Study,
  StudyWithFile,
  Summary,
} from "../worker/messages";
import { announceDigestsChange, digestKey } from "./digests";
import {
  addPuzzleIfNew,
  dropOutdatedPuzzles,
  keepPuzzlesOfSide,
  type PuzzlesBySide,
  puzzlesIn,
} from "./puzzles";
import { read, write } from "./store";
import type { Reader, Writer } from "./transaction";

export const REVIEW_VERSION = 2;

export interface StoredReview {
  version: number;
  /** A review without this was made at the standard depth. */
  depth?: "deep";
  study: Study;
  decisions: DecisionView[];
  ratings: RatingView[];
}

const titleOf = ({ players }: Study) => players.join(" – ");

export const storedStudy = (id: string) => read((store) => store.get<StoredStudy>(`study/${id}`));

async function studiesIn(store: Reader) {
  const studies = await store.list<StoredStudy>("study/");
  return studies.sort((first, second) => first.date.localeCompare(second.date));
}

/** Every study, the oldest first. */
export const storedStudies = () => read(studiesIn);

/** Stores a match file that the player has opened while the page was in `language`. */
export const keepFile = (study: Study, file: Uint8Array, language: string) =>
  write(async (store) => {
    const { id } = study;
    const reading = { title: titleOf(study), ...(study.code_page && { language }) };
    const kept = await store.get<StoredStudy>(`study/${id}`);
    if (kept) {
      // The names may read differently now, in another language's code page.
      const review = await store.get<StoredReview>(`review/${id}`);
      if (review) await store.put(`review/${id}`, { ...review, study });
      await store.put(`study/${id}`, { ...kept, ...reading });
      return;
    }
    const date = new Date().toISOString();
    await store.put(`file/${id}`, file);
    await store.put(`study/${id}`, { id, ...reading, date, imported: true, prs: [], side: null });
  });

/** The bytes of a match, if it was imported as a file. */
export const importedFile = (id: string) => read((store) => store.get<Uint8Array>(`file/${id}`));

/** The review of a match that was finished here, even if it is too old to show. */
export const reviewOfAnyVersion = (id: string) =>
  read((store) => store.get<StoredReview>(`review/${id}`));

/** The review of a match, if there is one that this release can show. */
export async function storedReview(id: string): Promise<StoredReview | undefined> {
  const review = await reviewOfAnyVersion(id);
  return review?.version === REVIEW_VERSION ? review : undefined;
}

interface FinishedReview {
  review: StoredReview;
  digest: Digest;
  /** How many decisions each side's PR is the mean of. */
  decisionCounts: number[];
  puzzles: PuzzlesBySide;
  /** The puzzles of the review that this one deepens. Those that it no longer has are dropped. */
  formerPuzzles: PuzzlesBySide;
  /** The player's side, if that is known. */
  ownSide: number | null;
}

/** Stores a review with its study, digest and puzzles. A side that he has claimed stays his. */
export const keepReview = (id: string, finished: FinishedReview) =>
  write(async (store) => {
    const { review, digest, decisionCounts, puzzles, formerPuzzles, ownSide } = finished;
    const summary = await store.get<Summary>(`summary/${id}`);
    const study: StoredStudy = {
      id,
      title: titleOf(review.study),
      date: summary?.started ?? "",
      imported: false,
      side: ownSide,
      ...(await store.get<StoredStudy>(`study/${id}`)),
      prs: review.ratings.map(({ pr }) => pr),
      decisions: decisionCounts,
    };
    await store.put(`review/${id}`, review);
    await store.put(`study/${id}`, study);
    await store.put(digestKey(id), digest);
    await keepPuzzlesOfSide(store, puzzles, study.side);
    await dropOutdatedPuzzles(store, formerPuzzles, puzzles);
  }).then(announceDigestsChange);

async function amendStudy(store: Writer, id: string, changes: Partial<StoredStudy>) {
  const study = await store.get<StoredStudy>(`study/${id}`);
  if (study) await store.put(`study/${id}`, { ...study, ...changes });
}

/** Adds the counts of decisions to a study that the first release stored without them. */
export const keepDecisionCounts = (id: string, decisions: number[]) =>
  write((store) => amendStudy(store, id, { decisions }));

/** Stores which side of a reviewed match was the player's, and makes its puzzles his. */
export const claimSide = (id: string, side: number | null, puzzles: PuzzlesBySide) =>
  write(async (store) => {
    await amendStudy(store, id, { side });
    await keepPuzzlesOfSide(store, puzzles, side);
  }).then(announceDigestsChange);

const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** A profile's studies and puzzles, as `export_profile` takes them. */
export async function studiesAndPuzzles(store: Reader) {
  const studies: StudyWithFile[] = [];
  for (const study of await studiesIn(store)) {
    const file = study.imported ? await store.get<Uint8Array>(`file/${study.id}`) : undefined;
    studies.push({ ...study, file: file ? toBase64(file) : null });
  }
  return { studies, puzzles: await puzzlesIn(store) };
}

/** Adds the studies and puzzles of an imported profile that this device lacks. */
export async function addStudiesAndPuzzles(store: Writer, { studies, puzzles }: Imported) {
  for (const { file, ...study } of studies) {
    if (await store.get(`study/${study.id}`)) continue;
    await store.put(`study/${study.id}`, study);
    if (file !== null) await store.put(`file/${study.id}`, fromBase64(file));
  }
  for (const puzzle of puzzles) await addPuzzleIfNew(store, puzzle);
}
