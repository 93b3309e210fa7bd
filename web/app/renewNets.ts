// Keeping a game playable offline after an update has changed its net.
import { effect } from "@preact/signals";
import { isReady } from "../worker/client";
import { keepNet, outdatedNets } from "../worker/keptNets";

async function fetchOutdatedNets() {
  for (const family of await outdatedNets()) {
    if (navigator.onLine) await keepNet(family);
  }
}

/** Once Python has started, fetches the present version of each net that this device has kept. */
export function renewNets() {
  effect(() => {
    // Whatever fails now is fetched when it is needed.
    if (isReady.value) fetchOutdatedNets().catch(() => {});
  });
}
