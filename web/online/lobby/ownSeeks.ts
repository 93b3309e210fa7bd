// The player's own seeks: posting one, cancelling it, and going to the table that it leads to.
import { useEffect, useState } from "preact/hooks";
import { go } from "../../ui/router";
import { call } from "../api";
import type { OwnSeek, SeekRequest } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";

/** The feed of the player's seeks. A visitor has none. */
export const useOwnSeeks = () => useLive(login.value ? "account/seeks" : undefined).value;

export const isWaiting = (seek: OwnSeek) => seek.match === null;

export const isWaitingLive = (seek: OwnSeek) => isWaiting(seek) && !seek.is_daily;

/** Posts a seek. Returns the path of its table if an opponent was waiting. */
export async function postSeek(body: SeekRequest) {
  const { match } = await call("POST", "seeks", { body });
  return match ? `table/${match}` : undefined;
}

/** Ends a seek. If it was paired a moment before, the opponent is waiting, so it opens the table. */
export async function cancelSeek({ id }: OwnSeek) {
  const { match } = await call("DELETE", "seeks/{code}", { path: { code: id } });
  if (match) go(`table/${match}`);
}

/** Opens the table of a live seek that is paired before the player's eyes. On any other screen,
 * and in a hidden tab, he is called to it instead. */
export function useTableOfSeek(seeks: OwnSeek[] | undefined) {
  const [awaited, setAwaited] = useState<string>();
  useEffect(() => {
    const match = seeks?.find(({ id }) => id === awaited)?.match;
    if (match && !document.hidden) go(`table/${match}`);
    setAwaited(seeks?.find(isWaitingLive)?.id);
  }, [seeks]);
}
