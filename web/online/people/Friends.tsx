import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { Section, Switch } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Button, IconButton, Page, Pending, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { AccountButton } from "../forms";
import type { Player } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { ChallengeList } from "./ChallengeList";
import { befriend, unfriend } from "./friendship";
import { PlayerRow } from "./PlayerRow";
import { PlayerSearch } from "./PlayerSearch";

/** Finding players, the player's challenges, and his friends. */
export function Friends() {
  const ownPage = (
    <IconButton icon="profile" label={t("people.own")} onClick={() => go("player")} />
  );
  return (
    <Page title={t("friends")} kind="people" tools={login.value && ownPage}>
      {login.value ? (
        <>
          <PlayerSearch />
          <ChallengeList key={login.value.token} />
          <FriendLists />
        </>
      ) : (
        <>
          <p class="lead">{t("online.note")}</p>
          <AccountButton label={t("gauntlet.continue")} />
        </>
      )}
    </Page>
  );
}

function FriendLists() {
  const loaded = useLive("account/friends");
  const task = useTask();
  if (!loaded.value) return <Pending loaded={loaded} />;
  const { friends, received, sent, only_friends_challenge } = loaded.value;
  const doing = (change: typeof befriend, player: Player) => () => task.run(() => change(player));
  const chooseChallengers = (only_friends: boolean) =>
    task.run(() => call("PUT", "account/challengers", { body: { only_friends } }));
  return (
    <>
      <ProblemNote problem={task.problem} />
      <PlayerList title={t("people.received")} players={received}>
        {(player) => (
          <>
            <IconButton
              icon="close"
              label={t("people.decline")}
              onClick={doing(unfriend, player)}
            />
            <Button primary label={t("people.accept")} onClick={doing(befriend, player)} />
          </>
        )}
      </PlayerList>
      {friends.length === 0 && <p class="lead">{t("people.no_friends")}</p>}
      <PlayerList title={t("people.friends")} players={friends}>
        {({ id }) => <Button label={t("people.challenge")} onClick={() => go(`challenge/${id}`)} />}
      </PlayerList>
      <PlayerList title={t("people.sent")} players={sent}>
        {(player) => (
          <IconButton icon="close" label={t("people.unask")} onClick={doing(unfriend, player)} />
        )}
      </PlayerList>
      <Switch
        label={t("people.only_friends")}
        on={only_friends_challenge}
        onChange={chooseChallengers}
      />
    </>
  );
}

interface ListProps {
  title: string;
  players: Player[];
  /** The buttons beside one player. */
  children(player: Player): ComponentChildren;
}

function PlayerList({ title, players, children }: ListProps) {
  if (players.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="players">
        {players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            {children(player)}
          </PlayerRow>
        ))}
      </ul>
    </Section>
  );
}
