// One tab at a time does the background work, and by preference the one that was last looked at.
import { storedName } from "../../storage/site";

const LOCK = storedName("tavla-background");

/** Runs `work` once no other tab is working. With `takesOver`, that tab is stopped instead: a
 * phone may have put it to sleep. `onLost` is called if another tab takes over from this one. */
export async function inTurn(takesOver: boolean, work: () => Promise<void>, onLost: () => void) {
  // Plain http has no locks. Two tabs may then do a chore twice, but only one stores it.
  if (!navigator.locks) return work();
  let working: Promise<void> | undefined;
  try {
    await navigator.locks.request(LOCK, { steal: takesOver }, () => {
      working = work();
      return working.catch(() => {});
    });
  } catch {
    if (working) onLost();
    else working = work(); // A browser that forbids storage forbids locks too.
  }
  return working;
}
