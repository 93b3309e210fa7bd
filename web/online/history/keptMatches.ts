// What the server last said of the player's finished matches, so that History works offline.
//
//   online-match/ID    version 1: the server's view of the match with that dice commitment

import { read, write } from "../../storage/store";
import type { MatchView } from "../httpTypes";

const PREFIX = "online-match/";
const VERSION = 1;

interface Kept {
  version: number;
  match: MatchView;
}

/** A match as this device first saw it end. If a restore has undone that, it moved no rating. */
export async function withFirstEnding(match: MatchView): Promise<MatchView> {
  if (!match.ending?.was_restored) return match;
  const first = await keptOnlineMatch(match.commitment ?? "");
  if (!first?.result || !first.ending) return match;
  if (first.seq === match.seq && first.ending.winner === match.ending.winner) return match;
  return {
    ...first,
    result: { ...first.result, ratings: null },
    ending: { ...first.ending, was_restored: true, rated_length: null },
  };
}

/** Keeps those of `matches` that the player sat at, and that somebody won. */
export async function keepOnlineMatches(matches: MatchView[]) {
  const firsts = await Promise.all(matches.map(withFirstEnding));
  const own = firsts.filter(({ side, ending }) => side !== null && ending?.winner != null);
  if (!own.length) return;
  await write(async (store) => {
    for (const match of own)
      await store.put(PREFIX + match.commitment, { version: VERSION, match } satisfies Kept);
  });
}

/** The kept view of the match with this dice commitment, if there is one. */
export async function keptOnlineMatch(id: string): Promise<MatchView | undefined> {
  const kept = await read((store) => store.get<Kept>(PREFIX + id));
  return kept?.version === VERSION ? kept.match : undefined;
}

/** Every kept view that this release can read. */
export async function keptOnlineMatches(): Promise<MatchView[]> {
  const all = await read((store) => store.list<Kept>(PREFIX));
  return all.filter(({ version }) => version === VERSION).map(({ match }) => match);
}
