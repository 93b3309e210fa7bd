// Deleting finished and imported matches, with all that was made of them.
import type { StoredStudy } from "../worker/messages";
import { announceDigestsChange } from "./digests";
import { MATCH_ROWS } from "./matchRows";
import { write } from "./store";
import { deletedKey, openingKey, puzzlesDueKey } from "./studyRows";
import type { Writer } from "./transaction";

/** A long transaction would hold up a match that is being played in another tab. */
const MATCHES_AT_A_TIME = 50;

export async function dropMatch(store: Writer, id: string) {
  const facts = (await store.get<StoredStudy>(`study/${id}`))?.facts;
  const code = await store.get<string>(`code/${id}`);
  const keys = [
    ...MATCH_ROWS.map((kind) => `${kind}/${id}`),
    puzzlesDueKey(id),
    ...(facts ? [openingKey(facts.opening, id)] : []),
    ...(await store.keys(`puzzle/${id}/`)),
    ...(await store.keys(`events/${code ?? id}/`)),
    ...(code ? [`header/${code}`] : []),
  ];
  await Promise.all(keys.map((key) => store.delete(key)));
  await store.put(deletedKey(id), Date.now());
}

/** Deletes matches from this device. Each goes whole or not at all. */
export async function deleteMatches(ids: string[]) {
  for (let start = 0; start < ids.length; start += MATCHES_AT_A_TIME) {
    const some = ids.slice(start, start + MATCHES_AT_A_TIME);
    await write((store) => Promise.all(some.map((id) => dropMatch(store, id))));
    announceDigestsChange();
  }
}
