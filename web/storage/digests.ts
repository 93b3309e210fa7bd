// The sums that Insights adds up. They can always be made again from the matches.
//
//   digest/ID   `tavla-digest`: both sides' sums over the review of the study with this id
import type { Digest, StoredStudy } from "../worker/messages";
import { onChangeElsewhere, read } from "./store";
import { eventInEveryTab } from "./tabEvents";

const PREFIX = "digest/";
/** Whoever listens reads thousands of rows again, so he is given a rest between changes. */
const REST_MS = 1000;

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

const changes = eventInEveryTab("tavla-studies");

/** Says, in every tab, that the studies, their digests or the library's inbox have changed. */
export const announceDigestsChange = changes.announce;

/** Calls `listener` when the studies or their digests may have changed, in this tab or another.
 * During an import that is once a second. Returns how to stop. */
export function onDigestsChange(listener: () => void) {
  let rest: ReturnType<typeof setTimeout> | undefined;
  let hasMissedOne = false;
  function hear() {
    hasMissedOne = rest !== undefined;
    if (hasMissedOne) return;
    rest = setTimeout(() => {
      rest = undefined;
      if (hasMissedOne) hear();
    }, REST_MS);
    listener();
  }
  const stops = [changes.listen(hear), onChangeElsewhere(hear)];
  return () => {
    clearTimeout(rest);
    for (const stop of stops) stop();
  };
}
