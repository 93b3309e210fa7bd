import { t } from "../../locales";
import { Icon, type IconName } from "../../ui/Icon";
import { Button, Page, Pending, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { turnsOf } from "../daily/underWay";
import { YourTurns } from "../daily/YourTurns";
import { AccountButton, isAskingName } from "../forms";
import { LostLoginNote } from "../LostLoginNote";
import { liveSocket } from "../live/connection";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { ChallengeList } from "../people/ChallengeList";
import { CodeForm } from "./CodeForm";
import { FriendsHere } from "./FriendsHere";
import { Attendance, Events, ListedMatches, OnlinePlayers } from "./GoingOn";
import { OpenSeeks } from "./OpenSeeks";
import { OwnRecord, OwnTables, useOwn } from "./OwnRecord";
import { isWaiting, isWaitingLive, useOwnSeeks, useTableOfSeek } from "./ownSeeks";
import { QuickSeeks } from "./QuickSeeks";
import { visibleTo } from "./visible";
import { DailySeeks, LiveSeekCard } from "./WaitingSeeks";
import "./hub.css";
import "./reminder.css";

const MENU: [screen: string, icon: IconName][] = [
  ["tournaments", "cup"],
  ["leaders", "list"],
];

/** The first online screen: ways to play, what is going on, and the player's own record. */
export function Lobby() {
  const loaded = useLive("lobby");
  const ownSeeks = useOwnSeeks();
  const { tables, own } = useOwn();
  const dailyGames = useLive(login.value ? "account/daily" : undefined).value;
  const hasTurns = turnsOf(dailyGames).length > 0;
  useTableOfSeek(ownSeeks?.seeks);

  const waiting = ownSeeks?.seeks.filter(isWaiting) ?? [];
  const liveSeek = waiting.find(isWaitingLive);
  // Until his own feed has come, a player might be shown somebody whom he has blocked.
  const hidden = login.value ? ownSeeks?.hidden : [];
  const lobby = hidden && loaded.value;
  const shown = lobby && visibleTo(lobby, ownSeeks?.account, hidden);
  const isCutOff = loaded.value !== undefined && !liveSocket.value?.isUp.value;

  return (
    <Page title={t("online")} kind="lobby">
      <div class="lobby-status">
        {isCutOff ? (
          <p class="warning" role="status">
            {t("online.connecting")}
          </p>
        ) : (
          lobby && <Attendance lobby={lobby} isAlone={!shown?.online.length} />
        )}
      </div>
      <div class="lobby-column">
        <LostLoginNote />
        <OwnTables tables={tables} />
        {login.value && <ChallengeList key={login.value.token} />}
        {hasTurns && <YourTurns />}
        <div class="stack">
          {liveSeek ? <LiveSeekCard seek={liveSeek} /> : <QuickSeeks />}
          <div class="row">
            <Button label={t("pairing")} onClick={() => go("pairing")} />
            <Button label={t("friend")} onClick={() => go("friend")} />
          </div>
        </div>
        {loaded.value ? (
          <OpenSeeks
            seeks={shown?.seeks}
            unlisted={loaded.value.seek_count - loaded.value.seeks.length}
            isSeeking={waiting.length > 0}
          />
        ) : (
          <Pending loaded={loaded} />
        )}
        {!hasTurns && <YourTurns />}
        <DailySeeks seeks={waiting.filter((seek) => seek.is_daily)} />
        {hidden && <Events hidden={hidden} />}
        <ListedMatches title={t("online.watch")} matches={shown?.watch ?? []} />
        <ListedMatches title={t("lobby.results")} matches={shown?.results ?? []} />
      </div>
      <div class="lobby-column">
        {own && <OwnRecord {...own} />}
        {!login.value && <Welcome />}
        {lobby && shown && (
          <OnlinePlayers
            players={shown.online}
            unlisted={lobby.online_count - lobby.online.length}
          />
        )}
        <Menu name={own?.account.name} />
        <CodeForm />
      </div>
    </Page>
  );
}

/** A visitor may take a name here. If he does not, he is asked for one when he first plays. */
function Welcome() {
  return (
    <section class="own-record">
      <p>{t("lobby.welcome")}</p>
      {!isAskingName.value && <AccountButton label={t("gauntlet.continue")} isLossTold />}
    </section>
  );
}

function Menu({ name }: { name?: string }) {
  return (
    <div class="stack">
      <FriendsHere />
      {MENU.map(([screen, icon]) => (
        <Tile key={screen} title={t(screen)} note={t(`${screen}.note`)} onClick={() => go(screen)}>
          <Icon name={icon} />
        </Tile>
      ))}
      {login.value && (
        <Tile title={t("account")} note={name ?? ""} onClick={() => go("account")}>
          <Icon name="settings" />
        </Tile>
      )}
    </div>
  );
}
