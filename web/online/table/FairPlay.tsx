import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { forgetRunningOnline, runningOnline } from "../../storage/witnessedMatches";
import { useLoaded } from "../../ui/hooks";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import { MINUTES_IN_MIND, turnInMind } from "../daily/turnsInMind";

/** The code of a match in which the engine could help the player now: a live one that the server
 * says is still running, or a daily one whose turn he has just looked at and left unplayed. */
export async function stillRunning() {
  return (await liveMatch()) ?? turnInMind() ?? null;
}

async function liveMatch() {
  const code = await runningOnline();
  if (!code) return null;
  const match = await get("matches/{code}", { path: { code } }).catch(() => undefined);
  if (match?.status === "over") await forgetRunningOnline();
  return match?.status === "playing" ? match.code : null;
}

/** Keeps the engine's advice away from somebody who is in the middle of an online match. */
export function FairPlay({ children }: { children: ComponentChildren }) {
  const loaded = useLoaded(stillRunning, []);
  if (loaded.value === null) return <>{children}</>;
  if (!loaded.value) return <Pending loaded={loaded} />;
  const isDaily = loaded.value === turnInMind();
  return (
    <Page title={t("analysis")}>
      <p class="lead">
        {isDaily ? t("daily.no_analysis", { minutes: MINUTES_IN_MIND }) : t("online.no_analysis")}
      </p>
      <Button primary label={t("tournament.sit")} onClick={() => go(`table/${loaded.value}`)} />
    </Page>
  );
}
