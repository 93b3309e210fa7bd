// The career in the store.
//
//   career        its state, with a revision that every change must name
//   career-view   what the screens show of it; only a cache
//   seat/ID       the venue of a career match, "gauntlet" or "challenge.VENUE"
//   receipt/ID    what that match paid

import { Problem } from "../base/problem";
import { build } from "../generated/runtime.json";
import type { CareerReply, CareerView, Payment } from "../worker/messages";
import type { StoredCareer } from "./careerRow";
import { read } from "./store";
import type { Reader, Writer } from "./transaction";

/** Python's reply to a command on the career as it stood at `revision`. */
export interface Change {
  revision: number;
  isChanged: boolean;
  reply: CareerReply;
}

/** Reads the career's row, or an empty one. */
export const storedCareer = async (store: Reader): Promise<StoredCareer> =>
  (await store.get<StoredCareer>("career")) ?? { revision: 0, state: null };

/** The career, with the records of those of its matches that have ended unpaid. */
export const careerToSettle = () =>
  read(async (store) => {
    const stored = await storedCareer(store);
    const finished: Record<string, string> = {};
    for (const id of Object.keys(stored.state?.seats ?? {})) {
      const record = await store.get<string>(`record/${id}`);
      if (record) finished[id] = record;
    }
    return { ...stored, finished };
  });

/** Stores a change, or throws "overtaken" if another tab has changed the career since. */
export async function saveChange(store: Writer, { revision, isChanged, reply }: Change) {
  if ((await storedCareer(store)).revision !== revision) throw new Problem("overtaken");
  if (isChanged) await store.put("career", { revision: revision + 1, state: reply.state });
  await store.put("career-view", { build, view: reply.view });
  for (const [id, seat] of Object.entries(reply.view.seats)) await store.put(`seat/${id}`, seat);
  for (const [id, paid] of Object.entries(reply.receipts)) await store.put(`receipt/${id}`, paid);
}

/** Reads the cached view, unless another release wrote it. */
export async function storedView() {
  const row = await read((store) => store.get<{ build: string; view: CareerView }>("career-view"));
  return row?.build === build ? row.view : undefined;
}

/** Reads a match's seat. It is null for a match outside the career. */
export const seatOf = async (id: string) =>
  (await read((store) => store.get<string>(`seat/${id}`))) ?? null;

/** Reads what a match paid. It is undefined until the match has been settled. */
export const receiptOf = (id: string) => read((store) => store.get<Payment[]>(`receipt/${id}`));
