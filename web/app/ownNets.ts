// Quietly fetching the nets that the player is likely to want offline.
import { effect } from "@preact/signals";
import { regionalGames } from "../play/ownGames";
import { preferences } from "../storage/preferences";
import { route } from "../ui/router";
import { variantOf } from "../worker/catalogue";
import { isReady } from "../worker/client";
import { keepNet, outdatedNets } from "../worker/keptNets";

async function fetchOwnNets() {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const ofOwnGames = connection?.saveData ? [] : regionalGames().flatMap((key) => variantOf(key).nets);
  for (const family of new Set([...(await outdatedNets()), ...ofOwnGames])) {
    if (navigator.onLine) await keepNet(family);
  }
}

/** Fetches the nets of his region's games, and renews those that an update has changed. That
 * happens once in a visit: when a match has ended, or at the start if he has played before. */
export function keepOwnNets() {
  const hasPlayedBefore = Object.keys(preferences.value.setups).length > 0;
  let isStarted = false;
  effect(() => {
    const hasPlayed = hasPlayedBefore || route.value.startsWith("result/");
    if (isStarted || !isReady.value || !hasPlayed) return;
    isStarted = true;
    // Whatever fails now is fetched when it is needed.
    fetchOwnNets().catch(() => {});
  });
}
