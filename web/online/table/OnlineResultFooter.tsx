// What Result adds for an online match: the ratings, its link, and what comes next.
import { t } from "../../locales";
import { useLoaded, useTask } from "../../ui/hooks";
import { share } from "../../ui/links";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { ratingLine, ratingReason } from "../history/endings";
import { keptOnlineMatches } from "../history/keptMatches";
import { ReportAndBlock } from "../moderation/ReportAndBlock";
import { usePolled } from "../polling";
import { openNextMatch } from "../tournament/nextMatchRedirect";

const POLL_MS = 2500;

/** Asks how the match stands. It also takes a tournament's player to his next match. */
async function loadMatch(code: string) {
  const match = await get("matches/{code}", { path: { code } });
  if (match.side === null) return { match, isRematchOffered: false };
  if (match.tournament)
    openNextMatch(await get("tournaments/{code}", { path: { code: match.tournament } }), code);
  if (!match.rematch) return { match, isRematchOffered: false };
  const rematch = await get("matches/{code}", { path: { code: match.rematch } });
  return { match, isRematchOffered: rematch.status === "open" && rematch.side === null };
}

async function storedCopy(code: string) {
  const matches = await keptOnlineMatches();
  return matches.find((match) => match.code === code);
}

/** The change of rating, Share, and Rematch or the way back to the match's tournament. */
export function OnlineResultFooter({ code }: { code: string }) {
  const polled = usePolled(() => loadMatch(code), POLL_MS);
  const task = useTask();
  const isUnreached = !polled.value && polled.problem !== undefined;
  const stored = useLoaded(async () => (isUnreached ? storedCopy(code) : undefined), [isUnreached]);
  const match = polled.value?.match ?? stored.value;
  const tournament = match?.tournament;
  async function playOn() {
    if (tournament) return go(`tournament/${tournament}`, { replace: true });
    const rematch = await call("POST", "matches/{code}/rematch", { path: { code } });
    go(`table/${rematch.code}`, { replace: true });
  }
  const notes = [
    match && ratingLine(match),
    match && ratingReason(match),
    polled.value?.isRematchOffered && t("online.rematch_offered"),
  ];
  return (
    <>
      <p role="status">{notes.filter(Boolean).join(" ")}</p>
      <ProblemNote problem={task.problem ?? (match ? undefined : polled.problem)} />
      <div class="pair">
        <Button label={t("home")} onClick={() => go("")} />
        <Button label={t("analysis.share")} onClick={() => share(`result/${code}`)} />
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
