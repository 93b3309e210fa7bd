import type { StoredReview } from "../../storage/studies";
import type { Python } from "../../worker/client";
import type { MatchFile } from "../matchFile";

/** A review with its digest, its counts and its puzzles, as a worker works them out. */
export async function summedUp(
  ask: Python["ask"],
  id: string,
  source: MatchFile,
  review: StoredReview,
) {
  const { decisions, depth = "standard" } = review;
  return {
    review,
    digest: await ask("digest", { ...source, decisions, depth }),
    decisionCounts: await ask("count_decisions", { decisions }),
    puzzles: await ask("find_puzzles", { match: id, decisions }),
  };
}
