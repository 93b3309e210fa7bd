// The calls that reach a player on every screen. They never take the screen or the focus from him.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { go, route } from "../../ui/router";
import { useSealingByItself } from "../daily/sealingByItself";
import { liveSocket } from "../live/connection";
import { useLive } from "../live/useLive";
import { useVoidingByItself } from "../restores/lostEndings";
import { useRinging, useTitlePrefix } from "./attention";
import { CallBanner, TimeLeft } from "./CallBanner";
import { mark, markOf } from "./marks";
import { forgetEnding, useMissedEndings } from "./missedEndings";
import { offersOnScreen } from "./offersOnScreen";
import { keepRoomForCalls } from "./room";
import { isTabVisible } from "./visibility";
import { newsOfEnding, type ShownCall, shownCalls } from "./wording";
import "./calls.css";

/** A call that this tab or another is already answering is gone before it is shown. */
const SETTLING_MS = 1200;
const MOST_BANNERS = 2;

export function Calls() {
  const { calls, offersInView } = useCalls();
  const aloud = calls.filter(({ kind }) => kind !== "reminder");
  const unfolded = calls.filter((call) => !isFolded(call));
  const folded = calls.filter((call) => isFolded(call) && call.kind !== "news");
  useSealingByItself();
  useVoidingByItself();
  useRinging([...aloud, ...offersInView]);
  useTitlePrefix(aloud.find((call) => call.until !== null || !markOf(call.id)?.isFolded)?.heading);
  if (!unfolded.length && !folded.length) return null;
  return (
    <aside ref={keepRoomForCalls} class="call-stack" aria-label={t("calls")}>
      {unfolded.slice(0, MOST_BANNERS).map((call) => (
        <CallBanner key={call.id} call={call} onFold={() => putAway(call)} />
      ))}
      {!unfolded.length && <FoldedCalls calls={folded} />}
    </aside>
  );
}

function putAway({ id, ended }: ShownCall) {
  if (ended) forgetEnding(ended);
  else mark(id, { isFolded: true });
}

/** An offer can wait, so it is not spread over a match that is being played. */
function isFolded({ id, kind, offer }: ShownCall) {
  const isAtABoard = /^(match|table)(\/|$)/.test(route.value);
  return markOf(id)?.isFolded ?? (kind === "reminder" || (offer !== undefined && isAtABoard));
}

/** A strip at the top of the screen. It leads to a lone match, and otherwise unfolds. */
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
      <span class="folded-heading">{first.offer ? t("call.invitation") : first.heading}</span>
      {calls.length > 1 && <span dir="ltr">+{calls.length - 1}</span>}
      <span class="folded-time">
        <TimeLeft until={first.until} label={first.untilWhat} afterwards={first.afterwards} />
      </span>
    </button>
  );
}

/** The calls that the screen does not answer already. None is known while the server is away. */
function useCalls() {
  const calls = useLive("account/calls").value?.calls ?? [];
  const tournaments = useLive("account/tournaments").value?.tournaments ?? [];
  const endings = useMissedEndings().map(newsOfEnding);
  const known = liveSocket.value?.isUp.value ? shownCalls(calls, tournaments) : [];
  const all = [...known, ...endings];
  const inView = all.filter(isInView);
  const seenEndings = inView.flatMap(({ ended }) => ended ?? []);
  useEffect(() => seenEndings.forEach(forgetEnding), [seenEndings.join()]);
  // The end of one match waits until he gets up from another.
  const canWait = ({ ended }: ShownCall) => ended && route.value.startsWith("table/");
  return {
    calls: useSettled(all.filter((call) => !inView.includes(call) && !canWait(call))),
    offersInView: inView.filter(({ offer }) => offer),
  };
}

function isInView({ path, offer, ended }: ShownCall) {
  const paths = ended ? [path, `result/${ended}`] : [path];
  const isOnItsScreen = paths.some((one) => one.toLowerCase() === route.value.toLowerCase());
  const isListed = offersOnScreen.value.some(
    (code) => code === (offer ?? ended) || path === `table/${code}`,
  );
  return isTabVisible.value && (isOnItsScreen || isListed);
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
