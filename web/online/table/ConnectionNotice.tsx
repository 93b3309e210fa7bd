import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { clockFace, timeUntil } from "../../play/countdown";
import { ConfirmButton } from "../../ui/Confirm";
import { catalogue } from "../../worker/catalogue";
import type { OnlineView } from "../../worker/messages";
import type { OnlineMatch } from "./onlineMatch";

const CLAIM_AGAIN_MS = 8000;

/** Says that the socket is down, or counts down an absent opponent's time. */
export function ConnectionNotice({ match, online }: { match: OnlineMatch; online: OnlineView }) {
  if (!match.socket.value?.isUp.value) {
    return (
      <p class="table-notice" role="status">
        {t("online.connecting")}
      </p>
    );
  }
  const awaySince = match.opponentAwaySince.value;
  if (awaySince === null || match.isWatching) return null;

  const [, opponent] = online.view.setup.names;
  const { from, until } = waitFor(awaySince, online);
  const leftMs = timeUntil(until, match.now.value);
  const canClaim = online.has_play && leftMs === 0;
  const done = Math.min(Math.max(1 - leftMs / (until - from), 0), 1);
  return (
    <div class="table-notice absence">
      <span role="status">
        {t(online.has_play ? "online.dropped" : "online.awaited", { name: isolated(opponent) })}
        {online.has_play && !canClaim && <small>{t("online.claim_soon")}</small>}
      </span>
      {canClaim ? (
        <ClaimButton match={match} opponent={opponent} />
      ) : (
        <b role="timer">{clockFace(leftMs)}</b>
      )}
      {!canClaim && <i style={{ inlineSize: `${100 * done}%` }} />}
    </div>
  );
}

/** From when until when an absent opponent is waited for, in the server's time. */
function waitFor(awaySince: number, online: OnlineView) {
  if (online.has_play) return { from: awaySince, until: awaySince + catalogue.claim_after };
  if (online.seeds_due !== null) return { from: online.waiting_since, until: online.seeds_due };
  const from = Math.max(awaySince, online.waiting_since);
  return { from, until: from + 1000 * online.terms.patience };
}

/** It asks first, and then says that the claim is on its way. A claim that fails can be repeated. */
function ClaimButton({ match, opponent }: { match: OnlineMatch; opponent: string }) {
  const [isClaiming, setClaiming] = useState(false);
  useEffect(() => {
    if (!isClaiming) return;
    const timer = setTimeout(() => setClaiming(false), CLAIM_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isClaiming]);
  function claim() {
    setClaiming(true);
    match.endMatch("claim");
  }
  const label = t(isClaiming ? "online.claiming" : "online.claim");
  return (
    <ConfirmButton label={label} waiting={isClaiming} onConfirm={claim}>
      <p>{t("online.claim.note", { name: isolated(opponent) })}</p>
    </ConfirmButton>
  );
}
