// The pieces of background work. Each is stored whole or not at all, so any may be interrupted.
import { Problem } from "../../base/problem";
import type { Backlog, WaitingMatch } from "../../storage/backlog";
import { fromBase64 } from "../../storage/base64";
import {
  type Arrival,
  countInTally,
  type InboxFile,
  inboxBytes,
  keepUnpacked,
  refuseFile,
  takeFromInbox,
} from "../../storage/inbox";
import { storedRecord } from "../../storage/matches";
import {
  keepBackgroundReview,
  keepDuePuzzles,
  keepFacts,
  REVIEW_VERSION,
  reviewOfAnyVersion,
  type StoredReview,
  storedReview,
} from "../../storage/studies";
import type { Python } from "../../worker/client";
import type { Study, UnpackedFile } from "../../worker/messages";
import { type MatchFile, matchFile } from "../matchFile";
import { summedUp } from "../review/summedUp";
import { admit } from "./copies";
import { numberedKey } from "./intake";
import { failedMatches } from "./status";

type Ask = Python["ask"];

export interface Chore {
  run(ask: Ask): Promise<unknown>;
  /** Sets the file or the match aside, so that it does not hold up the rest. */
  giveUp(problem: Problem): Promise<unknown> | unknown;
  /** It leaves its worker holding a great deal of memory, which only ending that gives back. */
  isHeavy?: boolean;
}

const refusing =
  ({ key, name }: InboxFile) =>
  ({ code, detail }: Problem) =>
    refuseFile({ key, name, code, detail });

const settingAside =
  ({ id, title }: Pick<WaitingMatch, "id" | "title">) =>
  ({ code, detail }: Problem) => {
    failedMatches.value = [...failedMatches.value, { key: id, name: title, code, detail }];
  };

function arrivalOf(zip: InboxFile, number: number, { name, base64, cause }: UnpackedFile): Arrival {
  const key = numberedKey(zip.key, number);
  if (base64 === null) return { key, name, code: "damaged", detail: cause ?? "" };
  return { key, name, language: zip.language, bytes: fromBase64(base64) };
}

async function unpack(ask: Ask, zip: InboxFile) {
  const file = await inboxBytes(zip.key);
  let count = zip.unpacked ?? 0;
  await ask("open_zip", { file, path: zip.name, skip: count });
  for (let hasMore = true; hasMore; ) {
    const files = await ask("unpack_more", {});
    const arrivals = files.map((each, index) => arrivalOf(zip, count + index, each));
    count += files.length;
    hasMore = await keepUnpacked(zip.key, arrivals);
  }
}

async function readFile(ask: Ask, { key, language }: InboxFile) {
  const file = await inboxBytes(key);
  if (await ask("position_in_file", { file, language })) throw new Problem("position_file");
  const study = await ask("study", { file, language, is_stored: false });
  await admit(ask, { file, language }, study, async (store, isCopy) => {
    const isStillWanted = await takeFromInbox(store, key);
    if (isStillWanted) await countInTally(store, isCopy ? "copies" : "added");
    return isStillWanted;
  });
}

async function readStored(ask: Ask, id: string) {
  const source = await matchFile(id, storedRecord);
  return { source, study: await ask("study", { ...source, is_stored: true }) };
}

async function findFacts(ask: Ask, { id, ownSide }: WaitingMatch) {
  const { study } = await readStored(ask, id);
  await keepFacts(id, study, ownSide);
}

async function judged(ask: Ask, source: MatchFile, study: Study): Promise<StoredReview> {
  const review: StoredReview = { version: REVIEW_VERSION, study, decisions: [], ratings: [] };
  for (let game = 0; game < study.games; game++) {
    const ofGame = await ask("review", { ...source, game, quick: false }, study.nets);
    review.decisions.push(...ofGame.decisions);
    review.ratings = ofGame.ratings;
  }
  return review;
}

async function review(ask: Ask, { id, ownSide }: WaitingMatch, areReviewsFree: boolean) {
  const { source, study } = await readStored(ask, id);
  const earlier = await reviewOfAnyVersion(id);
  const isCurrent = earlier?.version === REVIEW_VERSION;
  const made = isCurrent ? { ...earlier, study } : await judged(ask, source, study);
  const finished = { ...(await summedUp(ask, id, source, made)), formerPuzzles: [], ownSide };
  // A review that is made again, because its format is old, has been paid for once.
  const isPaidFor = areReviewsFree || earlier !== undefined;
  await keepBackgroundReview(id, finished, isPaidFor && !isCurrent ? "review" : "figures");
}

async function renewPuzzles(ask: Ask, id: string) {
  const decisions = (await storedReview(id))?.decisions ?? [];
  await keepDuePuzzles(id, await ask("find_puzzles", { match: id, decisions }));
}

/** The chores that come next. They can be done in any order, and at the same time. */
export function nextChores(backlog: Backlog, areReviewsFree: boolean): Chore[] {
  const failed = new Set(failedMatches.value.map(({ key }) => key));
  const matches = backlog.matches.filter(({ id }) => !failed.has(id));
  const factsOf = (some: WaitingMatch[]): Chore[] =>
    some.map((match) => ({ run: (ask) => findFacts(ask, match), giveUp: settingAside(match) }));
  const unknown = matches.filter(({ hasFacts }) => !hasFacts);

  const zip = backlog.inbox.find(({ unpacked }) => unpacked !== undefined);
  if (zip) return [{ run: (ask) => unpack(ask, zip), giveUp: refusing(zip), isHeavy: true }];
  if (backlog.inbox.length > 0) {
    // A new file can be known for a copy only once the stored matches have their facts.
    if (unknown.length > 0) return factsOf(unknown);
    return backlog.inbox.map((file) => ({
      run: (ask) => readFile(ask, file),
      giveUp: refusing(file),
    }));
  }

  const puzzles = backlog.puzzlesDue.map<Chore>((id) => ({
    run: (ask) => renewPuzzles(ask, id),
    giveUp: () => keepDuePuzzles(id, []),
  }));
  const reviews = matches
    .filter(({ needsReview }) => needsReview)
    .map<Chore>((match) => ({
      run: (ask) => review(ask, match, areReviewsFree),
      giveUp: settingAside(match),
    }));
  return [...puzzles, ...reviews, ...factsOf(unknown.filter(({ needsReview }) => !needsReview))];
}

/** The problems that are no fault of one file, and would stop every other chore too. */
const OBSTACLES = [
  "no_coach",
  "no_engine",
  "no_readers",
  "profile_changed",
  "storage",
  "storage_full",
  "wasm_failed",
];

/** Does a chore, or sets it aside. It throws only if it was cancelled, or no chore could be done. */
export async function attempt(chore: Chore, ask: Ask) {
  // A worker that answers this has started, so if it dies afterwards the chore has killed it.
  await ask("own_names", { names: [] });
  try {
    await chore.run(ask);
  } catch (error) {
    const problem = Problem.of(error);
    if (problem.code === "cancelled" || OBSTACLES.includes(problem.code)) throw problem;
    const hasKilledWorker = problem.code === "worker";
    await chore.giveUp(hasKilledWorker ? new Problem("unexpected", problem.detail) : problem);
  }
}
