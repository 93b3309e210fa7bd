// Why the player went to the store. The tab keeps it, so that it outlasts the payment page.
import { storedName } from "../storage/site";
import { go } from "../ui/router";

const KEY = storedName("tavla-royale-errand");

/** What was refused: a theme by its key, or else a review. `path` is the screen that refused it. */
export interface Errand {
  path: string;
  theme?: string;
}

function keep(errand: Errand | undefined) {
  try {
    if (errand) sessionStorage.setItem(KEY, JSON.stringify(errand));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is forbidden, the store only lacks its way back.
  }
}

/** Goes to the store, for something that was refused or else only to look. */
export function goToStore(errand?: Errand) {
  keep(errand);
  go("store");
}

/** The errand on which the player last went to the store, if he has not come back from it. */
export function storeErrand(): Errand | undefined {
  try {
    const errand = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return typeof errand.path === "string" ? errand : undefined;
  } catch {
    return undefined;
  }
}

/** Goes back to the screen that refused. */
export function finishErrand({ path }: Errand) {
  keep(undefined);
  go(path, { replace: true });
}
