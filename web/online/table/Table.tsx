// The screen behind a table's link: the offer of its free seat, or else the match.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { forgetRunningOnline, runningOnline } from "../../storage/witnessedMatches";
import { useLoaded } from "../../ui/hooks";
import { Page, Pending } from "../../ui/parts";
import { get } from "../api";
import { isTabVisible } from "../calls/visibility";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { isKept, ReceivedOffer } from "../people/KeptTable";
import { LostEnding } from "../restores/LostEnding";
import { hasLostEnding, voidedIfSeedIsKnown } from "../restores/lostEndings";
import { ConnectedTable } from "./ConnectedTable";
import { SeatOffer } from "./SeatOffer";

async function loadTable(code: string) {
  const match = await voidedIfSeedIsKnown(await get("matches/{code}", { path: { code } }));
  return { match, isEndingLost: await hasLostEnding(match) };
}

/** Asks the server how the table with this code stands, and shows the screen that fits. */
export function Table({ code }: { code: string }) {
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads(reloads + 1);
  const loaded = useLoaded(() => loadTable(code), [reloads]);
  const match = loaded.value?.match;
  useLoaded(async () => {
    const hasNoSeatHere = loaded.problem?.code === "not_found" || match?.side === null;
    if (hasNoSeatHere && (await runningOnline()) === code) await forgetRunningOnline();
  }, [loaded]);

  const [hasSteppedAway, setSteppedAway] = useState(false);
  const isBack = hasSteppedAway && isTabVisible.value;
  useEffect(() => {
    if (isBack) setSteppedAway(false);
  }, [isBack]);

  const isSeatOnOffer = match?.status === "open" && match.side === null;
  useEndOfOffer(isSeatOnOffer ? code : undefined, reload);
  const isOffline = loaded.problem?.code === "unavailable"; // the socket keeps trying
  if (hasSteppedAway) return <Page title={t("online")} />;
  if (loaded.value?.isEndingLost) return <LostEnding code={code} />;
  if (isOffline || (match && !isSeatOnOffer))
    return (
      <ConnectedTable
        code={code}
        kept={match && isKept(match) ? match : undefined}
        date={match?.terms.days ? new Date(match.created) : undefined}
        onReload={reload}
        onStepAway={() => setSteppedAway(true)}
      />
    );
  if (match && isKept(match)) return <ReceivedOffer match={match} onChange={reload} />;
  return (
    <Page title={t("online")}>
      <Pending loaded={loaded} />
      {match && <SeatOffer match={match} onJoined={reload} />}
    </Page>
  );
}

/** Calls `onEnd` when a seat that was kept for this player is withdrawn, or taken on another tab. */
function useEndOfOffer(code: string | undefined, onEnd: () => void) {
  const calls = useLive(code && login.value ? "account/calls" : undefined).value?.calls;
  const isOffered = calls?.some(({ why, table }) => why === "offered" && table.code === code);
  const [wasOffered, setWasOffered] = useState(false);
  useEffect(() => {
    if (wasOffered && isOffered === false) onEnd();
    setWasOffered(Boolean(isOffered));
  }, [isOffered]);
}
