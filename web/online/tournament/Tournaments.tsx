import { t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { TournamentTile } from "./TournamentTile";

/** The player's own tournaments, and the public ones. */
export function Tournaments() {
  const token = login.value?.token;
  const listed = useLive("public-tournaments").value?.tournaments;
  const own = useLive(token ? "account/tournaments" : undefined).value;
  // Only this route has those of his own that have ended. News of the others comes by the feed.
  const ownCodes = own?.tournaments.map(({ code, situation }) => `${code} ${situation?.state}`);
  const publicCodes = listed?.map(({ code }) => code);
  const loaded = useLoaded(() => get("tournaments"), [token, `${ownCodes} ${publicCodes}`], true);
  const summaries = loaded.value?.map(
    (summary) => listed?.find(({ code }) => code === summary.code) ?? summary,
  );
  const footer = <Button primary label={t("organise")} onClick={() => go("organise")} />;
  return (
    <Page title={t("tournaments")} footer={footer}>
      <Pending loaded={loaded} />
      {loaded.value?.length === 0 && (
        <div class="nothing-yet">
          <Icon name="cup" />
          <p>{t("tournaments.none")}</p>
        </div>
      )}
      <div class="stack">
        {summaries?.map((summary) => (
          <TournamentTile key={summary.code} summary={summary} />
        ))}
      </div>
    </Page>
  );
}
