// Bringing what the player has bought into his career, while the store is on the screen.
import { useEffect } from "preact/hooks";
import { syncGrants } from "../account/sync";
import { isTabVisible } from "../calls/visibility";
import { useLive } from "../live/useLive";
import { login } from "../login";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;

/** A failure is made good by the next change, or else at the next visit. */
const deliver = () => syncGrants().catch(() => {});

/** The server pushes all that the provider tells it. With `hasPaid` the buyer is back from paying. */
export function useDelivery(hasPaid: boolean) {
  const token = login.value?.token;
  const purchases = useLive(token ? "account/purchases" : undefined).value;
  const isVisible = isTabVisible.value;
  useEffect(() => {
    if (isVisible) void deliver();
  }, [token, purchases, isVisible]);

  // The provider's word may never come, and asking for the grants makes the server ask it.
  const isAwaited = hasPaid && purchases?.has_open_checkout;
  useEffect(() => {
    if (!isAwaited) return;
    let timer: number | undefined;
    const askAfter = (pauseMs: number) => {
      timer = window.setTimeout(() => {
        void deliver();
        askAfter(Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
      }, pauseMs);
    };
    askAfter(FIRST_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isAwaited]);
}
