// The service worker, updates and installing.
import { registerSW } from "virtual:pwa-register";
import { effect, signal } from "@preact/signals";
import { runningMatches } from "../match/starting";
import { isReady } from "../worker/client";
import { route } from "./router";

export const worksOffline = signal(false);

/** The browser's offer to install the app, if it has made one. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as unknown as { prompt(): Promise<unknown> };
});

/** iOS makes no offer: the player has to be told how. */
export const needsInstallHelp = () => (navigator as { standalone?: boolean }).standalone === false;

export function goOffline() {
  if (!("serviceWorker" in navigator)) return; // plain http on a home network
  const hasUpdate = signal(false);
  let update: (() => Promise<void>) | undefined;
  // Caching everything else waits until the first game has what it needs.
  effect(() => {
    if (!isReady.value) return;
    update ??= registerSW({
      immediate: true,
      onNeedRefresh: () => {
        hasUpdate.value = true;
      },
    });
  });
  // An update reloads the page, so it waits for Home with no match running.
  effect(() => {
    if (!hasUpdate.value || route.value) return;
    runningMatches().then(
      ({ computer, pass }) => {
        if (!computer && !pass && !route.value) update?.();
      },
      () => {},
    );
  });
  navigator.serviceWorker.ready.then(
    () => {
      worksOffline.value = true;
    },
    () => {}, // forbidden, along with storage
  );
}
