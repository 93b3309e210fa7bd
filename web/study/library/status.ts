// What this tab's background work has to say beyond what is stored.
import { signal } from "@preact/signals";
import type { Problem } from "../../base/problem";
import type { RefusedFile } from "../../storage/inbox";

/** Why the work has stopped, until the player has it try again. */
export const obstacle = signal<Problem | undefined>(undefined);

/** The work waits, because the engine gives no help during an online match. */
export const isHeldForFairPlay = signal(false);

/** Whether reviews are free, as the background last found. Until it has looked, this is unknown. */
export const areReviewsFree = signal<boolean | undefined>(undefined);

/** Stored matches that could not be reviewed, keyed by their ids. The next visit tries again. */
export const failedMatches = signal<RefusedFile[]>([]);
