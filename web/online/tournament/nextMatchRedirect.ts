// Taking a player who is waiting for his next match in a tournament straight to it.
// Anywhere else in the app he is only called, and goes when he is ready.
import { useEffect } from "preact/hooks";
import { toast } from "../../ui/notices";
import { go } from "../../ui/router";
import { isTabVisible } from "../calls/visibility";
import { useLive } from "../live/useLive";
import { login } from "../login";

/** He is taken to each match only once, so that he may come back and look at the draw. */
const opened = new Set<string>();

/** Opens his next match in a tournament, unless it is `except`, and shows `notice` there.
 * A tab that he cannot see stays where it is, or his clock would start without him. */
export function useNextMatch(tournament?: string | null, except?: string, notice?: string) {
  const isWanted = Boolean(tournament && login.value);
  const calls = useLive(isWanted ? "account/calls" : undefined).value?.calls;
  const match = calls?.find(({ table }) => table.tournament === tournament)?.table.code;
  const isVisible = isTabVisible.value;
  useEffect(() => {
    if (except) opened.add(except);
    if (!match || opened.has(match) || !isVisible) return;
    opened.add(match);
    go(`table/${match}`);
    if (notice) toast(notice, { lasting: true });
  }, [match, except, isVisible]);
}
