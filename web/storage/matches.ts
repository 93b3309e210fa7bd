// Matches in the store. Headers, events and records are the truth; views are only a cache.
//
//   header/ID, events/ID/SEQ   a match played here, written as it is played
//   record/ID, summary/ID      a finished match, played here or imported
//   current/MODE               the running match of a mode
//   time-out/ID                the side whose clock ran out in Pass & Play
//   helped/ID                  true if a hint or the tutor has helped in a practice match

import { Problem } from "../base/problem";
import { build } from "../generated/runtime.json";
import type {
  ClockView,
  Finished,
  FreeTime,
  Reply,
  StartedMatch,
  StepView,
  StoredMatch,
  Summary,
  View,
} from "../worker/messages";
import { dropReview, markOfRecord } from "./staleReviews";
import { read, tellOtherTabs, write } from "./store";
import type { Writer } from "./transaction";

/** Each mode has its own running match. */
export type Mode = "computer" | "pass" | "gauntlet";

/** A clock's view, and the milliseconds of play that have gone by since Python gave it. */
export interface Countdown {
  view: ClockView;
  elapsed: number;
}

/** The clock of Pass & Play. Any release can set it going again from `clock` and `freeTime`. */
export interface StoredClock {
  /** Each side's reserve, in milliseconds. */
  clock?: [number, number];
  freeTime?: FreeTime;
  /** A cache, so that the clock can run before Python has started. */
  countdown?: Countdown;
}

/** What the screen shows beside the view. */
export interface Extras extends StoredClock {
  /** The steps of the last play. */
  marks?: StepView[];
}

/** A mode's running match, which stands at `seq` events. */
export interface Current extends Extras {
  id: string;
  seq: number;
  /** Absent when another release stored it. */
  view?: View;
  /** The reply to Roll, kept unseen, so that rolling does not have to wait for Python to start. */
  roll?: Reply;
}

/** What is stored under `current/MODE`. `build` names the release that made its caches. */
type CurrentRow = Current & { build: string };

/** The row, without its caches if another release made them. */
function withoutForeignCaches(row: CurrentRow): Current {
  if (row.build === build) return row;
  return { id: row.id, seq: row.seq, clock: row.clock, freeTime: row.freeTime };
}

/** The running match of a mode, if it has one. */
export async function currentMatch(mode: Mode): Promise<Current | undefined> {
  const row = await read((store) => store.get<CurrentRow>(`current/${mode}`));
  return row && withoutForeignCaches(row);
}

/** The key of the events that brought a match to `seq`. The zeros make keys sort in order. */
export const eventsKey = (id: string, seq: number) =>
  `events/${id}/${String(seq).padStart(6, "0")}`;

async function append(store: Writer, mode: Mode, reply: Reply, extras: Extras) {
  const { id, seq } = reply.view;
  await store.put(eventsKey(id, seq), reply.events);
  if (reply.finished) {
    await keep(store, reply.finished);
    await store.delete(`current/${mode}`);
  } else {
    await store.put(`current/${mode}`, { id, seq, build, view: reply.view, ...extras });
  }
}

/** Stores a finished match's record and summary. The review of another end of it is dropped. */
export async function keep(store: Writer, { record, summary }: Finished) {
  const former = await store.get<string>(`record/${summary.id}`);
  if (former && markOfRecord(former) !== markOfRecord(record)) await dropReview(store, summary.id);
  await store.put(`record/${summary.id}`, record);
  await store.put(`summary/${summary.id}`, summary);
}

/** Stores a new match, with any replies that were prepared for it. */
export async function saveStarted(
  store: Writer,
  mode: Mode,
  started: StartedMatch,
  replies: Reply[] = [],
) {
  const { header, view } = started;
  if ((await store.get(`current/${mode}`)) || (await store.get(`header/${view.id}`))) {
    throw new Problem("elsewhere");
  }
  await store.put(`header/${view.id}`, header);
  await store.put(`current/${mode}`, { id: view.id, seq: 0, build, view });
  for (const reply of replies) {
    const marks = reply.event.type === "move" ? reply.event.steps : [];
    await append(store, mode, reply, { marks });
  }
}

/** Stores the reply to an action on `before`, unless another tab has acted first. */
export async function saveReply(mode: Mode, before: Current, reply: Reply, extras: Extras = {}) {
  await write(async (store) => {
    const current = await store.get<Current>(`current/${mode}`);
    if (current?.id !== before.id || current.seq !== before.seq) throw new Problem("elsewhere");
    await append(store, mode, reply, extras);
  });
  tellOtherTabs();
}

/** Adds to the running match, unless it has moved on from `view`. */
export const amendCurrent = (mode: Mode, view: View, more: Extras & { roll?: Reply }) =>
  write(async (store) => {
    const current = await store.get<CurrentRow>(`current/${mode}`);
    if (current?.id !== view.id || current.seq !== view.seq) return;
    await store.put(`current/${mode}`, { ...withoutForeignCaches(current), build, view, ...more });
  });

/** A record has only the forfeit that follows, so the cause is kept beside it. */
export const keepTimeOut = (id: string, side: number) =>
  write((store) => store.put(`time-out/${id}`, side));

/** The side whose clock ran out, if that is how a Pass & Play match ended. */
export const timedOutSide = (id: string) => read((store) => store.get<number>(`time-out/${id}`));

/** Notes that the coach has helped in a match, whose PR is then not the player's own. */
export const keepHelped = (id: string) => write((store) => store.put(`helped/${id}`, true));

/** The header and events of a match that was played here, or null. Online it has a code too. */
export const savedMatch = (idOrCode: string) =>
  read(async (store): Promise<StoredMatch | null> => {
    const id = (await store.get<string>(`code/${idOrCode}`)) ?? idOrCode;
    const header = await store.get<StoredMatch["header"]>(`header/${id}`);
    return header
      ? { header, events: (await store.list<StoredMatch["events"]>(`events/${id}/`)).flat() }
      : null;
  });

/** The record of a finished match that this device holds. */
export async function storedRecord(id: string): Promise<string> {
  const record = await read((store) => store.get<string>(`record/${id}`));
  if (record === undefined) throw new Problem("no_match");
  return record;
}

/** The ids of all finished matches. */
export const finishedIds = async () =>
  (await read((store) => store.keys("record/"))).map((key) => key.slice("record/".length));

/** The records of these matches, in the same order. */
export const recordsOf = (ids: string[]) =>
  read((store) => Promise.all(ids.map((id) => store.get<string>(`record/${id}`))));

/** The summary of a finished match, if this device holds its record. */
export const storedSummary = (id: string) => read((store) => store.get<Summary>(`summary/${id}`));

/** Finished matches, the latest first. */
export async function summaries(): Promise<Summary[]> {
  const all = await read((store) => store.list<Summary>("summary/"));
  const startTime = ({ started }: Summary) => Date.parse(started ?? "") || 0;
  return all.sort((a, b) => startTime(b) - startTime(a));
}

/** Adds the matches that this device lacks, and says how many those were. */
export async function addFinished(store: Writer, matches: Finished[]) {
  let added = 0;
  for (const match of matches) {
    const { id } = match.summary;
    if ((await store.get(`summary/${id}`)) || (await store.get(`header/${id}`))) continue;
    await keep(store, match);
    added++;
  }
  return added;
}
