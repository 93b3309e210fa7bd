// A review belongs to the record that it was made from. A restored server can end a match a second
// time, under the same code and commitment, and the first end's review must then go.
import { announceDigestsChange, digestKey } from "./digests";
import { read, write } from "./store";
import type { Writer } from "./transaction";

/** Tells two ends of one match apart. It leaves out the players' names, which can change. */
export function markOfRecord(record: string): string {
  const { events, hash } = JSON.parse(record);
  return `${events.length} ${hash}`;
}

/** Drops a match's review with all its figures. Its puzzles stay, as those positions did arise. */
export async function dropReview(store: Writer, id: string) {
  for (const key of [`review/${id}`, `deep-draft/${id}`, `study/${id}`, digestKey(id)])
    await store.delete(key);
}

/** Drops the review that is kept under `id` if it was made from another record than this. */
export async function dropReviewOfOtherRecord(id: string, record: string) {
  const review = await read((store) => store.get<{ made_from?: string }>(`review/${id}`));
  if (!review?.made_from || review.made_from === markOfRecord(record)) return;
  await write((store) => dropReview(store, id));
  announceDigestsChange();
}
