// The service worker, updates and installing.
import { registerSW } from "virtual:pwa-register";
import { effect, signal } from "@preact/signals";
import { prepareQuickMatch } from "../career/venues/quickMatch";
import { runningMatches } from "../play/startMatch";
import { runningOnline } from "../storage/witnessedMatches";
import { route } from "../ui/router";
import { isReady } from "../worker/client";
import { renewNets } from "./renewNets";

export const worksOffline = signal(false);

/** The browser's offer to install the app, if it has made one. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as unknown as { prompt(): Promise<unknown> };
});

/** iOS makes no offer: the player has to be told how. */
export const needsInstallHelp = () => (navigator as { standalone?: boolean }).standalone === false;

/** Whether Home is on show with no match running, so that an update interrupts nothing.
 * It lets Home's own downloads finish first, because a request that reaches the old service
 * worker as it stops starts it again, and Chromium then puts off the new one for half a minute. */
async function isIdle() {
  if (!(await isAtHomeWithNoMatch())) return false;
  await Promise.allSettled([prepareQuickMatch(), document.fonts.ready]);
  return isAtHomeWithNoMatch();
}

async function isAtHomeWithNoMatch() {
  const local = Object.values(await runningMatches());
  const online = await runningOnline();
  return !local.some(Boolean) && !online && route.value === "";
}

/** Registers the service worker, and lets a new release in when that interrupts nothing. */
export function goOffline() {
  if (!("serviceWorker" in navigator)) return; // plain http on a home network
  renewNets();
  const release = signal<"current" | "waiting" | "replaced">("current");
  let update: (() => Promise<void>) | undefined;
  // Caching everything else waits until the first game has what it needs.
  effect(() => {
    if (!isReady.value) return;
    update ??= registerSW({
      immediate: true,
      onNeedRefresh: () => {
        release.value = "waiting";
      },
      onNeedReload: () => {
        release.value = "replaced";
      },
    });
  });
  // Both steps of an update wait for Home with no match running. The second can come at any
  // moment: another tab may have taken the first.
  effect(() => {
    if (release.value === "current" || route.value) return;
    const step = release.value === "waiting" ? update : () => location.reload();
    isIdle().then(
      (idle) => idle && step?.(),
      () => {},
    );
  });
  // Until this site has a service worker, that of an edition in a folder above it may answer.
  const scope = new URL(".", location.href).href;
  const noteReadiness = (registration?: ServiceWorkerRegistration) => {
    if (registration?.active && registration.scope === scope) worksOffline.value = true;
  };
  const forbidden = () => {}; // along with storage
  navigator.serviceWorker.ready.then(noteReadiness, forbidden);
  navigator.serviceWorker.addEventListener("controllerchange", () =>
    navigator.serviceWorker.getRegistration().then(noteReadiness, forbidden),
  );
}
