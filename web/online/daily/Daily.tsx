import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import type { DailyGame, DailyGames } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { FinishedTile, RunningTile } from "./DailyTiles";
import { NotificationSwitch } from "./NotificationSwitch";
import { hasBegun } from "./underWay";

/** All the player's daily games, with those that wait for him first. */
export function Daily() {
  const loaded = useLive(login.value ? "account/daily" : undefined);
  const games = loaded.value;
  const footer = (
    <Button
      primary={!games?.your_turn.length}
      label={t("daily.new")}
      onClick={() => go("daily/new")}
    />
  );
  return (
    <Page title={t("daily")} footer={footer}>
      {login.value ? <Pending loaded={loaded} /> : <NoGamesYet />}
      {games && <Lists games={games} />}
      {games && <NotificationSwitch />}
    </Page>
  );
}

function Lists({ games }: { games: DailyGames }) {
  const { your_turn, waiting, finished, most_at_once } = games;
  const count = your_turn.length + waiting.length;
  const begun = [...your_turn, ...waiting].filter(hasBegun).length;
  return (
    <>
      {!count && <NoGamesYet />}
      {count > 0 && !your_turn.length && <p class="lead">{t("daily.all_played")}</p>}
      <RunningList title={t("daily.your_turn")} games={your_turn} />
      <RunningList title={t("daily.waiting")} games={waiting} />
      {begun > 0 && (
        <small class="daily-note">{t("daily.limit", { count: begun, most: most_at_once })}</small>
      )}
      {finished.length > 0 && (
        <Section title={t("daily.finished")}>
          {finished.map((match) => (
            <FinishedTile key={match.code} match={match} />
          ))}
        </Section>
      )}
    </>
  );
}

function RunningList({ title, games }: { title: string; games: DailyGame[] }) {
  if (!games.length) return null;
  return (
    <Section title={title}>
      {games.map((game) => (
        <RunningTile key={game.match.code} game={game} />
      ))}
    </Section>
  );
}

function NoGamesYet() {
  return (
    <div class="nothing-yet">
      <Icon name="history" />
      <p class="lead">{t("daily.intro")}</p>
    </div>
  );
}
