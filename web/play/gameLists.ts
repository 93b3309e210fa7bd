// Which games a list leads with, under which names, and how it groups the rest.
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

/** Leads with the `regional` games and the first few of the `played` ones, and groups the rest.
 * A game with several names is listed once: as `chosen` if that is one of them, and otherwise by
 * the name that the player meets first. */
export function gameLists(
  games: Pick<VariantView, "key" | "kind" | "names">[],
  regional: string[],
  played: string[],
  chosen = "",
): GameLists {
  const byPreference = [chosen, ...regional, ...played, ...games.map(({ key }) => key)];
  function listed(keys: string[]) {
    // An imported profile may hold a game from a later release, which has no names here.
    const namesOf = (key: string) => games.find((game) => game.key === key)?.names ?? [];
    const names = keys.map((key) => byPreference.find((name) => namesOf(key).includes(name)));
    return [...new Set(names)].filter((name) => name !== undefined);
  }
  const ofRegion = listed(regional);
  const alsoPlayed = listed(played).filter((key) => !ofRegion.includes(key));
  const own = [...ofRegion, ...alsoPlayed.slice(0, MOST_PLAYED_GAMES)];
  const groups = [...new Set(games.map(({ kind }) => kind))].map((kind) => {
    const keys = games.filter((game) => game.kind === kind).map(({ key }) => key);
    return { kind, keys: listed(keys).filter((key) => !own.includes(key)) };
  });
  return { own, others: groups.filter(({ keys }) => keys.length > 0) };
}
