import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { forgetRunningOnline, runningOnline } from "../../storage/witnessedMatches";
import { useLoaded } from "../../ui/hooks";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";

/** The code of the player's online match, if the server says that it is still running. */
export async function stillRunning() {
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
  return (
    <Page title={t("analysis")}>
      <p class="lead">{t("online.no_analysis")}</p>
      <Button primary label={t("tournament.sit")} onClick={() => go(`table/${loaded.value}`)} />
    </Page>
  );
}
