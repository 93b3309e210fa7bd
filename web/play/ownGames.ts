// The player's own games: those of his edition and his language, and those that he has played.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hosting } from "../base/hosting";
import { language } from "../locales";
import { summaries } from "../storage/matches";
import { preferences } from "../storage/preferences";
import { catalogue } from "../worker/catalogue";
import { type GameLists, gameLists } from "./gameLists";

/** The game of each finished match, the latest first. It is kept, so that a list opens whole. */
const finishedGames = signal<string[]>([]);

async function readFinishedGames() {
  finishedGames.value = (await summaries()).map(({ setup }) => setup.variant);
}

/** The player's own games and the others. The game `wanted` counts as his own. */
export function useGameLists(wanted?: string): GameLists {
  useEffect(() => {
    // Without storage he still has his region's games, and the screen that needs it will say why.
    readFinishedGames().catch(() => {});
  }, []);
  const languages = [hosting.language ?? language(), language()];
  const regional = languages.flatMap((code) => catalogue.regional_games[code] ?? []);
  const lastChosen = Object.values(preferences.value.setups).map((setup) => setup?.variant);
  const played = [wanted, ...lastChosen, ...finishedGames.value].filter((key) => key !== undefined);
  return gameLists(catalogue.variants, regional, played);
}
