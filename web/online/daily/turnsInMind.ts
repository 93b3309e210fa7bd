// The daily turns that the player has just looked at, and not yet played. Analysis waits for them.
// They are kept in localStorage, so that a second tab knows of them.
import { storedName } from "../../storage/site";

const KEY = storedName("tavla-royale-daily-turns");
const MINUTE_MS = 60_000;

/** How long a turn stays in mind after he has left it unplayed. */
export const MINUTES_IN_MIND = 15;

/** For each match's code, the date of the last look. */
function recentLooks(): Record<string, number> {
  try {
    const looks: Record<string, number> = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const isRecent = (date: number) => Math.abs(Date.now() - date) < MINUTES_IN_MIND * MINUTE_MS;
    return Object.fromEntries(Object.entries(looks).filter(([, date]) => isRecent(date)));
  } catch {
    return {};
  }
}

/** Notes that a daily match is on the screen, and whether it is the player's turn in it. */
export function noteLook(code: string, isHisTurn: boolean) {
  const looks = recentLooks();
  if (isHisTurn) looks[code] = Date.now();
  else delete looks[code];
  try {
    localStorage.setItem(KEY, JSON.stringify(looks));
  } catch {
    // Without storage, Analysis stays open.
  }
}

/** The code of a daily match whose turn he has in mind, if there is one. */
export const turnInMind = (): string | undefined => Object.keys(recentLooks())[0];
