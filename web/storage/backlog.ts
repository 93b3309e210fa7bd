// What the background has left to do. It is worked out from the rows that are missing, so no
// queue can fall out of step with the matches.
import type { StoredStudy, Summary } from "../worker/messages";
import { digestKey } from "./digests";
import { type ImportTally, INBOX, type InboxFile, isPausedIn, tallyIn } from "./inbox";
import { read } from "./store";
import { idsUnder, PUZZLES_DUE } from "./studyRows";
import { eventInEveryTab } from "./tabEvents";
import type { Reader } from "./transaction";

/** The player is always the first side against the computer. */
const SIDE_AGAINST_COMPUTER = 0;

/** A stored match that lacks its facts, its figures or its review. */
export interface WaitingMatch {
  id: string;
  title: string;
  /** When it was played, as far as that is known, in ISO 8601. */
  date: string;
  ownSide: number | null;
  hasFacts: boolean;
  needsReview: boolean;
}

export interface Backlog {
  isPaused: boolean;
  tally?: ImportTally;
  inbox: InboxFile[];
  /** The ids of the matches whose puzzles must follow a change of the player's names. */
  puzzlesDue: string[];
  /** The latest first. */
  matches: WaitingMatch[];
}

/** The player's side of a match that he played against the computer or online, or else null. */
async function witnessedSide(store: Reader, { id, setup }: Summary) {
  if (setup.level) return SIDE_AGAINST_COMPUTER;
  const code = await store.get<string>(`code/${id}`);
  const seat = code
    ? await store.get<{ side: number | null }>(`header/${code}`)
    : (await store.get<{ match: { side: number | null } }>(`online-match/${id}`))?.match;
  return seat?.side ?? null;
}

async function unstudiedMatch(store: Reader, id: string): Promise<WaitingMatch[]> {
  const summary = await store.get<Summary>(`summary/${id}`);
  const ownSide = summary ? await witnessedSide(store, summary) : null;
  if (!summary || ownSide === null) return [];
  const title = summary.setup.names.join(" – ");
  return [{ id, title, date: summary.started ?? "", ownSide, hasFacts: false, needsReview: true }];
}

async function waitingMatches(store: Reader, areReviewsFree: boolean): Promise<WaitingMatch[]> {
  const idsOf = async (prefix: string) => new Set(await idsUnder(store, prefix));
  const [studies, played, digested, reviewed] = await Promise.all([
    store.list<StoredStudy>("study/"),
    idsOf("summary/"),
    idsOf(digestKey("")),
    idsOf("review/"),
  ]);
  const studied = studies
    .filter(({ id, imported }) => imported || played.has(id))
    .map(({ id, title, date, side, facts, imported }) => ({
      id,
      title,
      date: (imported && facts?.date) || date,
      ownSide: side,
      hasFacts: facts !== undefined,
      needsReview: !digested.has(id) || (areReviewsFree && !reviewed.has(id)),
    }));
  for (const { id } of studies) played.delete(id);
  const unstudied = await Promise.all([...played].map((id) => unstudiedMatch(store, id)));
  return [...studied, ...unstudied.flat()]
    .filter(({ hasFacts, needsReview }) => needsReview || !hasFacts)
    .sort((first, second) => (first.date < second.date ? 1 : -1));
}

/** Where reviews are not free, a match that has its figures needs nothing more. */
export const storedBacklog = (areReviewsFree: boolean) =>
  read(
    async (store): Promise<Backlog> => ({
      isPaused: await isPausedIn(store),
      tally: await tallyIn(store),
      inbox: await store.list<InboxFile>(INBOX),
      puzzlesDue: await idsUnder(store, PUZZLES_DUE),
      matches: await waitingMatches(store, areReviewsFree),
    }),
  );

const backlogChanges = eventInEveryTab("tavla-backlog");

/** Says, in every tab, that the player has added to the backlog, paused it or resumed it. */
export const announceBacklog = backlogChanges.announce;
export const onBacklogChange = backlogChanges.listen;
