// What Result adds for an online match: the ratings, its link, and what comes next.
import { t } from "../../locales";
import { useLoaded, useTask } from "../../ui/hooks";
import { share } from "../../ui/links";
import { Button, IconButton, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { useOfferOnScreen } from "../calls/offersOnScreen";
import { ratingLine, ratingReason } from "../history/endings";
import { keptOnlineMatches } from "../history/keptMatches";
import type { MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { ReportAndBlock } from "../moderation/ReportAndBlock";
import { decline } from "../people/KeptTable";
import { NewOpponentButton } from "../people/NewOpponentButton";
import { NextMatchCountdown, useNextMatchSoon } from "../tournament/NextMatchCountdown";

/** A match, and the latest table that one of its players has offered the other. */
async function loadMatch(code: string) {
  const match = await get("matches/{code}", { path: { code } });
  if (match.side === null || !match.rematch) return { match };
  return { match, rematch: await get("matches/{code}", { path: { code: match.rematch } }) };
}

async function storedCopy(code: string) {
  const matches = await keptOnlineMatches();
  return matches.find((match) => match.code === code);
}

/** How the rematch stands. A player is not told of what he has closed himself. */
function rematchLine({ status, side, closed_as }: MatchView) {
  const isOwn = side === 0;
  if (status === "open") return t(isOwn ? "online.rematch_sent" : "online.rematch_offered");
  if (closed_as === "declined" && isOwn) return t("online.rematch_declined");
  return closed_as === "withdrawn" && !isOwn ? t("online.rematch_withdrawn") : "";
}

/** The change of rating, Share, and the next match: a rematch, a new opponent or a tournament's. */
export function OnlineResultFooter({ code }: { code: string }) {
  const own = useLive(login.value && "account/tables").value;
  const ownTables = own?.tables.map((table) => `${table.code} ${table.status}`).join();
  const loaded = useLoaded(() => loadMatch(code), [ownTables], true);
  const task = useTask();
  const isUnreached = loaded.problem !== undefined;
  const stored = useLoaded(async () => (isUnreached ? storedCopy(code) : undefined), [isUnreached]);
  const match = loaded.value?.match ?? stored.value;
  const rematch = loaded.value?.rematch;
  const tournament = match?.tournament;
  const offer = rematch?.status === "open" ? rematch : undefined;
  useOfferOnScreen(rematch?.code);
  const next = useNextMatchSoon(tournament, code);

  async function playOn() {
    if (tournament) return go(`tournament/${tournament}`, { replace: true });
    // Accepting must not turn into offering if the offer has just been withdrawn.
    const table = offer ?? (await call("POST", "matches/{code}/rematch", { path: { code } }));
    if (table.side === null)
      await call("POST", "matches/{code}/join", { path: { code: table.code } });
    go(`table/${table.code}`, { replace: true });
  }
  const ratingNote = match && `${ratingLine(match)} ${ratingReason(match)}`.trim();
  if (next) return <NextMatchCountdown next={next} note={ratingNote} />;
  const hasPlayed = match !== undefined && match.side !== null;
  if (!hasPlayed && !tournament) {
    return (
      <>
        <ProblemNote problem={match ? undefined : loaded.problem} />
        <div class="pair">
          <Button label={t("home")} onClick={() => go("")} />
          <Button label={t("analysis.share")} onClick={() => share(`result/${code}`)} />
        </div>
      </>
    );
  }
  return (
    <>
      <p role="status" class="result-notes">
        {match && <small>{ratingNote}</small>}
        {rematch && <b>{rematchLine(rematch)}</b>}
      </p>
      <ProblemNote problem={task.problem} />
      <div class="result-actions">
        <IconButton icon="home" label={t("home")} onClick={() => go("")} />
        <IconButton
          icon="share"
          label={t("analysis.share")}
          onClick={() => share(`result/${code}`)}
        />
        {offer && (
          <Button
            label={t(offer.side === null ? "people.decline" : "offer.withdraw")}
            onClick={() => task.run(() => decline(offer.code))}
          />
        )}
        {match && !offer && !tournament && <NewOpponentButton terms={match.terms} />}
        {(tournament || match?.can_rematch) && (
          <Button
            primary
            label={t(tournament ? "gauntlet.continue" : "rematch")}
            onClick={() => task.run(playOn)}
          />
        )}
      </div>
      <ReportAndBlock scene={{ match: code }} />
    </>
  );
}
