// The sums that Insights adds up. They can always be made again from the matches.
//
//   digest/ID   `tavla-digest`: both sides' sums over the review of the study with this id
import type { Digest, StoredStudy } from "../worker/messages";
import { storedName } from "./site";
import { onChangeElsewhere, read } from "./store";

const PREFIX = "digest/";

export const digestKey = (id: string) => PREFIX + id;

/** A reviewed match. `digest.id` is its identity, which its copies in other formats share. */
export interface StudyDigest {
  /** The study's id, as in the address `#/review/ID`. */
  id: string;
  /** The player's side, or null if he did not play or has not said. */
  side: number | null;
  digest: Digest;
}

/** Every digest. It takes three requests, however many there are. */
export const storedDigests = () =>
  read(async (store): Promise<StudyDigest[]> => {
    const [keys, digests, studies] = await Promise.all([
      store.keys(PREFIX),
      store.list<Digest>(PREFIX),
      store.list<StoredStudy>("study/"),
    ]);
    const sides = new Map(studies.map(({ id, side }) => [id, side]));
    return digests.map((digest, index) => {
      const id = (keys[index] ?? "").slice(PREFIX.length);
      return { id, side: sides.get(id) ?? null, digest };
    });
  });

// The store's own channel is not used, because a running match would look at every message.
const channel =
  "BroadcastChannel" in self ? new BroadcastChannel(storedName("tavla-studies")) : undefined;
const changes = new EventTarget();
const tellThisTab = () => changes.dispatchEvent(new Event("change"));
channel?.addEventListener("message", tellThisTab);
onChangeElsewhere(tellThisTab);

/** Says, in every tab, that a study or its digest has been stored, changed or deleted. */
export function announceDigestsChange() {
  tellThisTab();
  channel?.postMessage("changed");
}

/** Calls `listener` when the studies or their digests may have changed, in this tab or another.
 * During an import that is about once a second. Returns how to stop. */
export function onDigestsChange(listener: () => void) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}
