// The calls that reach a player on every screen. They never take the screen or the focus from him.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { go, route } from "../../ui/router";
import { liveSocket } from "../live/connection";
import { useLive } from "../live/useLive";
import { useRinging, useTitlePrefix } from "./attention";
import { CallBanner, TimeLeft } from "./CallBanner";
import { mark, markOf } from "./marks";
import { offersOnScreen } from "./offersOnScreen";
import { isTabVisible } from "./visibility";
import { type ShownCall, shownCalls } from "./wording";
import "./calls.css";

/** A call that this tab or another is already answering is gone before it is shown. */
const SETTLING_MS = 1200;
const MOST_BANNERS = 2;

export function Calls() {
  const calls = useCalls();
  const aloud = calls.filter(({ kind }) => kind !== "reminder");
  const unfolded = calls.filter((call) => !isFolded(call));
  const folded = calls.filter((call) => isFolded(call) && call.kind !== "news");
  useRinging(aloud);
  useTitlePrefix(aloud.find((call) => call.until !== null || !markOf(call.id)?.isFolded)?.heading);
  if (!unfolded.length && !folded.length) return null;
  return (
    <aside class="calls" aria-label={t("calls")}>
      {unfolded.slice(0, MOST_BANNERS).map((call) => (
        <CallBanner key={call.id} call={call} onFold={() => mark(call.id, { isFolded: true })} />
      ))}
      {!unfolded.length && <FoldedCalls calls={folded} />}
    </aside>
  );
}

/** An offer can wait, so it is not spread over a match that is being played. */
function isFolded({ id, kind, offer }: ShownCall) {
  const isAtABoard = /^(match|table)(\/|$)/.test(route.value);
  return markOf(id)?.isFolded ?? (kind === "reminder" || (offer !== undefined && isAtABoard));
}

/** A small tab at the top of the screen. It leads to a lone match, and otherwise unfolds. */
function FoldedCalls({ calls }: { calls: ShownCall[] }) {
  const [first] = calls;
  if (!first) return null;
  const leadsToATable = calls.length === 1 && !first.offer;
  function open() {
    if (first && leadsToATable) go(first.path);
    else for (const { id } of calls) mark(id, { isFolded: false });
  }
  return (
    <button type="button" class="folded-calls" onClick={open}>
      <span>{t(first.offer ? "call.invitation" : "call.your_match")}</span>
      {calls.length > 1 && <span dir="ltr">+{calls.length - 1}</span>}
      <TimeLeft until={first.until} />
    </button>
  );
}

/** The calls that the screen does not answer already. None is known while the server is away. */
function useCalls(): ShownCall[] {
  const calls = useLive("account/calls").value?.calls ?? [];
  const tournaments = useLive("account/tournaments").value?.tournaments ?? [];
  const isOnScreen = ({ path, offer }: ShownCall) =>
    path.toLowerCase() === route.value.toLowerCase() ||
    (offer !== undefined && offersOnScreen.value.includes(offer));
  const known = liveSocket.value?.isUp.value ? shownCalls(calls, tournaments) : [];
  return useSettled(known.filter((call) => !(isTabVisible.value && isOnScreen(call))));
}

function useSettled(calls: ShownCall[]) {
  const [settled, setSettled] = useState<string[]>([]);
  const ids = calls.map(({ id }) => id);
  useEffect(() => {
    setSettled((earlier) => earlier.filter((id) => ids.includes(id)));
    const timer = setTimeout(() => setSettled(ids), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [ids.join()]);
  return calls.filter(({ id }) => settled.includes(id));
}
