// Asking the browser not to clear this site's storage when it wants the space.
import { hasEarnings, type StoredCareer } from "./careerRow";

const KEPT_ROWS = /^(record|study|draft)\//;

let hasAsked = false;

/** Asks, at most once a visit, when a row is one that the player would miss. It does not ask
 * sooner because Firefox puts the question to the player. */
export function protectIfWorthKeeping(key: string, value: unknown) {
  if (hasAsked) return;
  hasAsked = KEPT_ROWS.test(key) || (key === "career" && hasEarnings(value as StoredCareer));
  if (hasAsked) askToPersist().catch(() => {}); // a refusal changes nothing
}

async function askToPersist() {
  if (!(await navigator.storage.persisted())) await navigator.storage.persist();
}
