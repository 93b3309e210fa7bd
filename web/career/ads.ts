// Google's Ad Placement API. Nothing of it loads before consent, or for a player who is free of ads.
import { signal } from "@preact/signals";
import { hosting } from "../shell/hosting";
import { career } from "./career";

interface Consent {
  eventStatus: string;
  gdprApplies: boolean;
  purpose?: { consents: Record<number, boolean> };
  vendor?: { consents: Record<number, boolean> };
}

declare global {
  interface Window {
    adsbygoogle?: { push(request: object): unknown };
    /** For a consent platform that does not speak the IAB's TCF. */
    tavlaConsent?(isGiven: boolean): void;
    __tcfapi?(command: string, version: 2, hear: (consent: Consent, isOk: boolean) => void): void;
  }
}

const [STORING, GOOGLE] = [1, 755]; // a purpose and a vendor, as the TCF numbers them
const [RESULTS_BETWEEN, TIME_BETWEEN] = [3, 300_000];

const hasConsent = signal(false);
const isLoaded = signal(false);
const loading = new Set<string>();
const since = { results: 0, time: 0 };

const isWanted = () => hosting.ads !== null && career.value?.perks.is_ad_free === false;

/** Requests are never queued: a script that is late or blocked is asked for nothing. */
export const mayShowAds = () => isWanted() && hasConsent.value && isLoaded.value;

function load(src: string, dataset: Record<string, string>, onload: () => void) {
  if (loading.has(src)) return;
  loading.add(src);
  const script = Object.assign(document.createElement("script"), { src, async: true, onload });
  Object.assign(script.dataset, dataset);
  document.head.append(script);
}

function listenForConsent() {
  window.__tcfapi?.(
    "addEventListener",
    2,
    ({ eventStatus, gdprApplies, purpose, vendor }, isOk) => {
      const isGiven =
        gdprApplies === false || (purpose?.consents[STORING] && vendor?.consents[GOOGLE]);
      hasConsent.value = isOk && eventStatus !== "cmpuishown" && Boolean(isGiven);
    },
  );
}

/** Call it from a screen where an ad could come. It goes as far as consent allows. */
export function prepareAds() {
  if (!hosting.ads || !isWanted()) return;
  window.tavlaConsent = (isGiven) => {
    hasConsent.value = isGiven === true;
  };
  load(hosting.ads.consent, {}, listenForConsent);
  if (!hasConsent.value) return;
  const { client, script } = hosting.ads;
  load(`${script}?client=${client}`, { adClient: client }, () => {
    const onReady = () => {
      isLoaded.value = true;
    };
    window.adsbygoogle?.push({ preloadAdBreaks: "on", sound: "off", onReady });
  });
}

/** The player has left a result for Home. */
export function offerBreak() {
  const isDue = ++since.results >= RESULTS_BETWEEN && Date.now() > since.time + TIME_BETWEEN;
  if (!isDue || !mayShowAds()) return;
  const beforeAd = () => Object.assign(since, { results: 0, time: Date.now() });
  window.adsbygoogle?.push({ type: "browse", name: "after-result", beforeAd });
}

/** `offer` is given the way to show an ad, if there is one, and nothing once it has gone. */
export function seekReward(name: string, offer: (show?: () => void) => void, adViewed: () => void) {
  const ended = { adDismissed: () => {}, adViewed, adBreakDone: () => offer() };
  window.adsbygoogle?.push({ type: "reward", name, beforeReward: offer, ...ended });
}
