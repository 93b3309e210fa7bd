// The matches and offers that ended while the player was elsewhere, until he has seen how.
// The device notes each table of his, and asks the server about one that is no longer running.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { storedName } from "../../storage/site";
import { forgetRunningOnline, runningOnline } from "../../storage/witnessedMatches";
import { useLoaded } from "../../ui/hooks";
import { get } from "../api";
import type { MatchView } from "../httpTypes";
import { liveSocket } from "../live/connection";
import { useLive } from "../live/useLive";
import { isClosingNews } from "../people/offerWords";

const KEY = storedName("tavla-royale-noted-tables");
const MOST_NOTED = 100;

function storedCodes(): string[] {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    return stored.version === 1 && Array.isArray(stored.codes) ? stored.codes : [];
  } catch {
    return [];
  }
}

const noted = signal(storedCodes());

addEventListener("storage", ({ key }) => {
  if (key === KEY) noted.value = storedCodes();
});

function note(codes: string[]) {
  noted.value = [...new Set(codes)].slice(-MOST_NOTED);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, codes: noted.value }));
  } catch {
    // It holds until the tab closes.
  }
}

/** No tab tells of this table's end again. */
export const forgetEnding = (code: string) => note(noted.peek().filter((other) => other !== code));

/** An answer may come just as he leaves the waiting screen, while the server still has him there. */
function isNews(match: MatchView) {
  if (match.side === null) return false;
  return match.closed_as ? isClosingNews(match) : match.has_missed_end;
}

/** A table that has ended, if that is news. One that cannot be asked about now stays noted. */
async function endingOf(code: string): Promise<MatchView[]> {
  const match = await get("matches/{code}", { path: { code } }).catch((problem) => {
    if (problem.code === "not_found") forgetEnding(code);
  });
  if (!match) return [];
  const isStillHis = match.status !== "over" && match.side !== null;
  if (isStillHis) return [];
  if (!isNews(match)) forgetEnding(code);
  if ((await runningOnline()) === code) await forgetRunningOnline();
  return isNews(match) ? [match] : [];
}

/** The endings that he has missed and not yet put away. */
export function useMissedEndings(): MatchView[] {
  const tables = useLive("account/tables").value?.tables;
  const running = tables?.filter(({ side }) => side !== null).map(({ code }) => code);
  useEffect(() => {
    if (running?.length) note([...noted.peek(), ...running]);
  }, [running?.join()]);
  const isUp = liveSocket.value?.isUp.value;
  const gone = running && isUp ? noted.value.filter((code) => !running.includes(code)) : [];
  const endings = useLoaded(() => Promise.all(gone.map(endingOf)), [gone.join()], true);
  return (endings.value ?? []).flat().filter(({ code }) => gone.includes(code));
}
