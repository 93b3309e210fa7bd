// Starts the library's background work once Python is running, and hands it what lies above it.
import { effect } from "@preact/signals";
import { hosting } from "../base/hosting";
import { career, refreshCareer } from "../career/career";
import { stillRunning } from "../online/table/FairPlay";
import { isReady } from "../worker/client";

const hasNoLimit = () => career.value?.perks.reviews_left === null;

async function areReviewsFree() {
  if (!hosting.store) return true;
  if (hasNoLimit()) await refreshCareer(); // The pass may have run out since it was last shown.
  return hasNoLimit();
}

const isPlayingOnline = async () => (await stillRunning()) !== null;

export function reviewInBackground() {
  let hasStarted = false;
  effect(() => {
    if (!isReady.value || hasStarted) return;
    hasStarted = true;
    import("../study/library/background").then(
      ({ startBackground }) => startBackground({ areReviewsFree, isPlayingOnline }),
      () => {}, // The next visit tries again.
    );
  });
}
