// Earlier releases made puzzles of blunders only, and gave them no leak. Their reviews hold the rest.
import { keepPuzzlesOfSide } from "../../storage/puzzles";
import { read, write } from "../../storage/store";
import { REVIEW_VERSION, reviewOfAnyVersion, storedStudies } from "../../storage/studies";
import type { Reader } from "../../storage/transaction";
import { ask } from "../../worker/client";
import type { Puzzle, StoredStudy } from "../../worker/messages";
import { originOf } from "./puzzleKeys";

const SEARCH_KEY = "puzzle-search";

interface Search {
  version: 1;
  matches: string[];
}

const searchedIn = async (store: Reader) => (await store.get<Search>(SEARCH_KEY))?.matches ?? [];

async function search(id: string) {
  const review = await reviewOfAnyVersion(id);
  const found = await ask("find_puzzles", { match: id, decisions: review?.decisions ?? [] });
  await write(async (store) => {
    const study = await store.get<StoredStudy>(`study/${id}`);
    // The first release's nets were weaker, so its smaller errors wait for a new review.
    const known = new Set(await store.keys(`puzzle/${id}/`));
    const isTrusted = ({ key }: Puzzle) =>
      review?.version === REVIEW_VERSION || known.has(`puzzle/${key}`);
    const trusted = found.map((ofSide) => ofSide.filter(isTrusted));
    if (study) await keepPuzzlesOfSide(store, trusted, study.side);
    const done: Search = { version: 1, matches: [...(await searchedIn(store)), id] };
    await store.put(SEARCH_KEY, done);
  });
}

/** Makes the puzzles that the player's stored reviews lack, and says whether it had any to search. */
export async function searchOlderReviews(stored: Puzzle[]) {
  const [studies, searched, reviewKeys] = await Promise.all([
    storedStudies(),
    read(searchedIn),
    read((store) => store.keys("review/")),
  ]);
  const withLeaks = stored.filter(({ leak }) => leak).map((puzzle) => originOf(puzzle)?.match);
  const done = new Set([...searched, ...withLeaks]);
  const reviewed = new Set(reviewKeys);
  const older = studies.filter(
    ({ id, side }) => side !== null && reviewed.has(`review/${id}`) && !done.has(id),
  );
  for (const { id } of older) await search(id);
  return older.length > 0;
}
