// What the coach keeps.
//
//   study/ID     a reviewed or imported match: its facts, each side's PR, and which was the player's
//   file/ID      an imported match, byte for byte
//   review/ID    a finished review; it can always be made again
import type {
  DecisionView,
  Digest,
  RatingView,
  StoredStudy,
  Study,
  Summary,
} from "../worker/messages";
import { announceDigestsChange, digestKey } from "./digests";
import { dropOutdatedPuzzles, keepPuzzlesOfSide, type PuzzlesBySide } from "./puzzles";
import { read, write } from "./store";
import { deletedKey, hasRow, putStudy, puzzlesDueKey } from "./studyRows";
import type { Reader, Writer } from "./transaction";

export const REVIEW_VERSION = 2;

export interface StoredReview {
  version: number;
  /** A review without this was made at the standard depth. */
  depth?: "deep";
  /** The mark of the record that it was made from: see staleReviews.ts. */
  made_from?: string;
  study: Study;
  decisions: DecisionView[];
  ratings: RatingView[];
}

const titleOf = ({ players }: Study) => players.join(" – ");

export const storedStudy = (id: string) => read((store) => store.get<StoredStudy>(`study/${id}`));

export async function studiesIn(store: Reader) {
  const studies = await store.list<StoredStudy>("study/");
  return studies.sort((first, second) => first.date.localeCompare(second.date));
}

/** Every study, the oldest first. */
export const storedStudies = () => read(studiesIn);

/** Stores a match file that was read while the page was in `language`. */
export async function putFile(store: Writer, study: Study, file: Uint8Array, language: string) {
  const { id, facts } = study;
  const reading = { title: titleOf(study), facts, ...(study.code_page && { language }) };
  const kept = await store.get<StoredStudy>(`study/${id}`);
  if (kept) {
    // The names may read differently now, in another language's code page.
    const review = await store.get<StoredReview>(`review/${id}`);
    if (review) await store.put(`review/${id}`, { ...review, study });
    if (kept.title !== reading.title) await store.delete(digestKey(id));
    await putStudy(store, { ...kept, ...reading });
    return;
  }
  const date = new Date().toISOString();
  await store.delete(deletedKey(id));
  await store.put(`file/${id}`, file);
  await putStudy(store, { id, ...reading, date, imported: true, prs: [], side: null });
}

/** Stores a match file, without looking for other copies of the match. */
export const keepFile = (study: Study, file: Uint8Array, language: string) =>
  write((store) => putFile(store, study, file, language)).then(announceDigestsChange);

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

/** A review, with all that is worked out from it. */
export interface FinishedReview {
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

/** The stored study of a match, or else a new one, with the facts that have just been read. */
async function studyWithFacts(store: Reader, id: string, study: Study, ownSide: number | null) {
  const summary = await store.get<Summary>(`summary/${id}`);
  const date = summary?.started ?? "";
  const help = (await hasRow(store, `helped/${id}`)) && { was_helped: true };
  const fresh = { id, title: titleOf(study), date, imported: false, prs: [], side: ownSide };
  const kept = (await store.get<StoredStudy>(`study/${id}`)) ?? { ...fresh, ...help };
  return study.facts ? { ...kept, facts: study.facts } : kept;
}

/** Stores what a review adds to History and Insights. A side that he has claimed stays his. */
async function putFigures(store: Writer, id: string, finished: FinishedReview) {
  const { review, digest, decisionCounts, ownSide } = finished;
  const study = await studyWithFacts(store, id, review.study, ownSide);
  const prs = review.ratings.map(({ pr }) => pr);
  const lucks = review.ratings.map(({ luck }) => luck);
  await store.put(digestKey(id), digest);
  return putStudy(store, { ...study, prs, lucks, decisions: decisionCounts });
}

async function putReview(store: Writer, id: string, finished: FinishedReview) {
  const { review, puzzles, formerPuzzles } = finished;
  const { side } = await putFigures(store, id, finished);
  await store.put(`review/${id}`, review);
  await keepPuzzlesOfSide(store, puzzles, side);
  await dropOutdatedPuzzles(store, formerPuzzles, puzzles);
}

/** Stores a review with its study, digest and puzzles, unless another tab has deleted the match. */
export const keepReview = (id: string, finished: FinishedReview) =>
  write(async (store) => {
    if (!(await hasRow(store, deletedKey(id)))) await putReview(store, id, finished);
  }).then(announceDigestsChange);

/** While the background worked, the match may have been deleted, or another profile opened. */
const isStillHere = async (store: Reader, id: string) =>
  (await hasRow(store, `study/${id}`)) || hasRow(store, `summary/${id}`);

/** Stores a review that nobody asked for, or only its figures. It replaces no newer review. */
export const keepBackgroundReview = (
  id: string,
  finished: FinishedReview,
  wanted: "review" | "figures",
) =>
  write(async (store) => {
    const isDone = (await hasRow(store, digestKey(id))) && (await hasRow(store, `review/${id}`));
    if (isDone || !(await isStillHere(store, id))) return;
    await (wanted === "review" ? putReview : putFigures)(store, id, finished);
  }).then(announceDigestsChange);

/** Stores the facts of a match that was played here, or was imported by an earlier release. */
export const keepFacts = (id: string, study: Study, ownSide: number | null) =>
  write(async (store) => {
    if (!(await isStillHere(store, id))) return;
    await putStudy(store, await studyWithFacts(store, id, study, ownSide));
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
    await amendStudy(store, id, { side, is_side_by_name: false });
    await keepPuzzlesOfSide(store, puzzles, side);
  }).then(announceDigestsChange);

/** Makes a match's puzzles those of the side that the player's names have given him. */
export const keepDuePuzzles = (id: string, puzzles: PuzzlesBySide) =>
  write(async (store) => {
    const study = await store.get<StoredStudy>(`study/${id}`);
    if (study) await keepPuzzlesOfSide(store, puzzles, study.side);
    await store.delete(puzzlesDueKey(id));
  });
