// The player's own games: those of his edition and his language, and those that he has played.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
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

/** The games of the player's edition and of his language. */
function regionalGames(): string[] {
  const languages = [hosting.language ?? language(), language()];
  return languages.flatMap((code) => catalogue.regional_games[code] ?? []);
}

/** The player's own games and the others. The game `chosen` is listed under that very name.
 * What was chosen at first counts as his own. A later choice stays where it was found, so that
 * nothing moves under the finger. */
export function useGameLists(chosen?: string): GameLists {
  const [chosenAtFirst] = useState(chosen);
  useEffect(() => {
    // Without storage he still has his region's games, and the screen that needs it will say why.
    readFinishedGames().catch(() => {});
  }, []);
  const lastChosen = Object.values(preferences.value.setups).map((setup) => setup?.variant);
  const played = [chosenAtFirst, ...lastChosen, ...finishedGames.value];
  const known = played.filter((key) => key !== undefined);
  return gameLists(catalogue.variants, regionalGames(), known, chosen);
}
