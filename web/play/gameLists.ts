// Which games a list leads with, and how it groups the rest.
import type { VariantView } from "../worker/messages";

/** Beside his region's games. Without a limit, whoever has tried them all would get them all. */
const MOST_PLAYED_GAMES = 4;

export interface GameGroup {
  kind: VariantView["kind"];
  keys: string[];
}

export interface GameLists {
  own: string[];
  others: GameGroup[];
}

/** Leads with the `regional` games and the first few of the `played` ones, and groups the rest. */
export function gameLists(
  games: Pick<VariantView, "key" | "kind">[],
  regional: string[],
  played: string[],
): GameLists {
  // An imported profile may hold a game from a later release.
  const isKnown = (key: string) => games.some((game) => game.key === key);
  const alsoPlayed = [...new Set(played)].filter((key) => isKnown(key) && !regional.includes(key));
  const own = [...new Set(regional), ...alsoPlayed.slice(0, MOST_PLAYED_GAMES)];
  const rest = games.filter(({ key }) => !own.includes(key));
  const kinds = [...new Set(rest.map(({ kind }) => kind))];
  const keysOf = (kind: string) => rest.filter((game) => game.kind === kind).map(({ key }) => key);
  return { own, others: kinds.map((kind) => ({ kind, keys: keysOf(kind) })) };
}
