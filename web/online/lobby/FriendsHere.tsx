import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Button, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { PlayerRow } from "../people/PlayerRow";
import "../people/people.css";

const MOST_SHOWN = 5;

/** The friends who are online, each with a challenge, and the way to all the others. */
export function FriendsHere() {
  const lists = useLive(login.value ? "account/friends" : undefined).value;
  const here = lists?.friends.filter(({ is_online }) => is_online).slice(0, MOST_SHOWN) ?? [];
  const requests = lists?.received.length;
  const toFriends = (
    <Tile
      title={t("friends")}
      note={requests ? `${t("people.received")}: ${requests}` : t("friends.note")}
      onClick={() => go("friends")}
    >
      <Icon name="profile" />
    </Tile>
  );
  if (!here.length) return toFriends;
  return (
    <Section title={t("people.friends")}>
      <ul class="players">
        {here.map((friend) => (
          <PlayerRow key={friend.id} player={friend}>
            <Button label={t("people.challenge")} onClick={() => go(`challenge/${friend.id}`)} />
          </PlayerRow>
        ))}
      </ul>
      {toFriends}
    </Section>
  );
}
