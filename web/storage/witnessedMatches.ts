// Online matches, as this device was told them. What is here is never rewritten.
//
//   header/CODE        `tavla-sitting`: the seat, and the device's own seed
//   events/CODE/SEQ    one entry of the server's log
//   code/ID            the code of a finished match
//   online             the code of the live match that is running
import { signal } from "@preact/signals";
import { drawEntropy } from "../base/entropy";
import { Problem } from "../base/problem";
import type { Entry, OnlineView } from "../worker/messages";
import { eventsKey, keep } from "./matches";
import { read, write } from "./store";
import type { Writer } from "./transaction";

const SEED_BYTES = 32;

/** What this device keeps of an online match beside its entries. A spectator has no `side`. */
export interface Header {
  format: "tavla-sitting";
  version: 1;
  code: string;
  side: number | null;
  seed: string;
  started: string;
  has_sent_hash?: boolean;
  /** The rolls that were shown before the server was restored from a backup: see rewinding.ts. */
  rolls_shown?: [number, number][];
}

/** A header with a freshly drawn seed. It is not stored. */
export function newHeader(code: string, side: number | null, date = new Date()): Header {
  const seed = drawEntropy(SEED_BYTES);
  const started = date.toISOString();
  return { format: "tavla-sitting", version: 1, code, side, seed, started };
}

/** The header for a seat. The first tab to ask draws the seed, and the seat cannot change. */
export const takeSeat = (code: string, side: number, date?: Date) =>
  write(async (store) => {
    const header = (await store.get<Header>(`header/${code}`)) ?? newHeader(code, side, date);
    if (header.side !== side) throw new Problem("mismatch", "the seats have been swapped");
    await store.put(`header/${code}`, header);
    return header;
  });

/** Stores new entries, and all that follows from the match as they leave it, in one transaction. */
export const keepEntries = (code: string, entries: Entry[], online: OnlineView) =>
  write(async (store) => {
    for (const entry of entries) await keepEntry(store, code, entry);
    if (online.owed?.type === "hash") {
      const header = await store.get<Header>(`header/${code}`);
      await store.put(`header/${code}`, { ...header, has_sent_hash: true });
    }
    if (online.status === "playing" && !online.daily) await store.put("online", code);
    else if ((await store.get("online")) === code) await store.delete("online");
    if (online.finished) {
      await keep(store, online.finished);
      await store.put(`code/${online.finished.summary.id}`, code);
    }
  });

/** Another tab may have stored the entry already. It must then have been told the same. */
async function keepEntry(store: Writer, code: string, entry: Entry) {
  const key = eventsKey(code, entry.seq);
  const known = await store.get(key);
  if (!known) await store.put(key, [entry]);
  else if (withoutNames(known) !== withoutNames([entry]))
    throw new Problem("mismatch", `entry ${entry.seq} is not what it was`);
}

/** The server changes a name in its log when an account is renamed or deleted. */
const withoutNames = (entries: unknown) =>
  JSON.stringify(entries, (key, value) =>
    ["players", "renamed"].includes(key) ? undefined : value,
  );

/** The server's code for a finished match, if this device played it online. */
export const codeOf = (id: string) => read((store) => store.get<string>(`code/${id}`));

/** The code of the online match that this device is in the middle of, if there is one. */
export const runningOnline = () => read((store) => store.get<string>("online"));

/** Grows whenever this tab learns, away from its table, that the running match is over. */
export const timesRunningForgotten = signal(0);

export async function forgetRunningOnline() {
  await write((store) => store.delete("online"));
  timesRunningForgotten.value += 1;
}
