// The one case in which a device gives up entries that it has stored: the server of a daily match
// was restored from a backup that lacks them. See protocol/rewinding.py.
import type { Rewind } from "../worker/messages";
import { eventsKey } from "./matches";
import { write } from "./store";
import { type Header, newHeader } from "./witnessedMatches";

/** Drops the entries that the server has lost, and returns the header with the rolls they showed. */
export const giveUpEntries = (header: Header, { kept, rolls_shown, needs_new_seed }: Rewind) =>
  write(async (store) => {
    const { code, side } = header;
    const lastKept = eventsKey(code, kept);
    for (const key of await store.keys(`events/${code}/`)) {
      if (key > lastKept) await store.delete(key);
    }
    const seed = needs_new_seed ? newHeader(code, side).seed : header.seed;
    const changed: Header = { ...header, seed, rolls_shown };
    await store.put(`header/${code}`, changed);
    return changed;
  });
