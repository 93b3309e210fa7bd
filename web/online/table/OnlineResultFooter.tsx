// What Result adds for an online match: the ratings, its link, and what comes next.
import { t } from "../../locales";
import { useLoaded, useTask } from "../../ui/hooks";
import { share } from "../../ui/links";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { useOfferOnScreen } from "../calls/offersOnScreen";
import { ratingLine, ratingReason } from "../history/endings";
import { keptOnlineMatches } from "../history/keptMatches";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { useNextMatch } from "../tournament/nextMatchRedirect";

async function storedCopy(code: string) {
  const matches = await keptOnlineMatches();
  return matches.find((match) => match.code === code);
}

/** The change of rating, Share, and Rematch or the way back to the match's tournament. */
export function OnlineResultFooter({ code }: { code: string }) {
  const calls = useLive(login.value ? "account/calls" : undefined).value?.calls;
  const offers = calls?.filter(({ why }) => why === "offered").map(({ table }) => table.code);
  const loaded = useLoaded(() => get("matches/{code}", { path: { code } }), [offers?.join()], true);
  const task = useTask();
  const isUnreached = loaded.problem !== undefined;
  const stored = useLoaded(async () => (isUnreached ? storedCopy(code) : undefined), [isUnreached]);
  const match = loaded.value ?? stored.value;
  const tournament = match?.tournament;
  const offer = offers?.find((offered) => offered === match?.rematch);
  useOfferOnScreen(offer);
  useNextMatch(tournament, code);
  async function playOn() {
    if (tournament) return go(`tournament/${tournament}`, { replace: true });
    const rematch = await call("POST", "matches/{code}/rematch", { path: { code } });
    go(`table/${rematch.code}`, { replace: true });
  }
  const notes = [
    match && ratingLine(match),
    match && ratingReason(match),
    offer && t("online.rematch_offered"),
  ];
  return (
    <>
      <p role="status">{notes.filter(Boolean).join(" ")}</p>
      <ProblemNote problem={task.problem ?? (match ? undefined : loaded.problem)} />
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
