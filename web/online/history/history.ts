// The player's finished online matches, fetched as History needs them.
import { useEffect, useMemo, useState } from "preact/hooks";
import { hosting } from "../../base/hosting";
import { useLoaded } from "../../ui/hooks";
import { get } from "../api";
import type { HistoryPage, MatchView } from "../httpTypes";
import { login } from "../login";
import { keepOnlineMatches, keptOnlineMatches, withFirstEnding } from "./keptMatches";

interface Fetched extends HistoryPage {
  token?: string;
  hasFailed?: boolean;
}

const NOTHING: Fetched = { matches: [], next: null };

async function withNextPage({ matches, next }: Fetched, token: string): Promise<Fetched> {
  const page = await get("account/matches", { query: { before: next } });
  // The copies are only a convenience, so a full disk must not hide the answer.
  if (login.value?.token === token) await keepOnlineMatches(page.matches).catch(() => {});
  const added = await Promise.all(page.matches.map(withFirstEnding));
  return { token, matches: [...matches, ...added], next: page.next };
}

/** At least the latest `wanted` matches if the server answers, and all that it has told before. */
export function useOnlineHistory(wanted: number) {
  const token = hosting.online ? login.value?.token : undefined;
  const kept = useLoaded(keptOnlineMatches, [token]).value;
  const [latest, setLatest] = useState(NOTHING);
  const fetched = latest.token === token ? latest : NOTHING;
  const isShort = fetched === NOTHING || (fetched.next !== null && fetched.matches.length < wanted);
  const isLoading = token !== undefined && isShort && !fetched.hasFailed;

  useEffect(() => {
    if (!token || !isShort) return;
    let isWanted = true;
    const failed = { ...fetched, token, hasFailed: true };
    const asking = navigator.onLine ? withNextPage(fetched, token) : Promise.resolve(failed);
    asking.catch(() => failed).then((now) => isWanted && setLatest(now));
    return () => {
      isWanted = false;
    };
  }, [token, wanted, fetched.matches.length]);

  const matches = useMemo(() => {
    const byCode = new Map<string, MatchView>();
    for (const match of [...(kept ?? []), ...fetched.matches]) byCode.set(match.code, match);
    return [...byCode.values()];
  }, [kept, fetched.matches]);
  return {
    matches,
    hasMore: fetched.next !== null,
    hasFailed: Boolean(fetched.hasFailed),
    isLoading,
  };
}
