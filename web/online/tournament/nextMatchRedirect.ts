// Taking a player who is waiting for his next match in a tournament straight to it.
// Anywhere else in the app he is only called, and goes when he is ready.
import { useEffect } from "preact/hooks";
import { toast } from "../../ui/notices";
import { go, route } from "../../ui/router";
import { isTabVisible } from "../calls/visibility";
import { useLive } from "../live/useLive";
import { login } from "../login";

/** He is taken to each match only once, so that he may come back and look at the draw. */
const opened = new Set<string>();

/** The code of his match in a tournament, if it is not `except` and he has not been taken to it. */
export function useUnopenedMatch(tournament?: string | null, except?: string) {
  const isWanted = Boolean(tournament && login.value);
  const own = useLive(isWanted ? "account/tournaments" : undefined).value?.tournaments;
  const situation = own?.find(({ code }) => code === tournament)?.situation;
  const match = situation?.state === "playing" ? situation.game?.match : undefined;
  useEffect(() => {
    if (except) opened.add(except);
  }, [except]);
  return match && match !== except && !opened.has(match) ? match : undefined;
}

export function openMatch(match: string) {
  opened.add(match);
  go(`table/${match}`);
}

/** Opens his next match in a tournament, unless it is `except`, and shows `notice` there.
 * A tab that he cannot see stays where it is, or his clock would start without him. */
export function useNextMatch(tournament?: string | null, except?: string, notice?: string) {
  const match = useUnopenedMatch(tournament, except);
  const isVisible = isTabVisible.value;
  useEffect(() => {
    if (!match || !isVisible) return;
    openMatch(match);
    if (notice) toast(notice, { lasting: true, screen: route.peek() });
  }, [match, isVisible]);
}
