import { useState } from "preact/hooks";
import { t } from "../../locales";
import { dayName } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import { type Loaded, useLoaded } from "../../ui/hooks";
import { share } from "../../ui/links";
import { Button, IconButton, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import type { Player, PlayerPage, Tally } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { ReportAndBlock } from "../moderation/ReportAndBlock";
import { PlayerActions } from "./PlayerActions";
import { PlayerMatches } from "./PlayerMatches";
import { PlayerRatings } from "./PlayerRatings";
import { MarkedName, Monogram } from "./PlayerRow";
import { pageOf } from "./seats";

/** A player's page. With no `id` it is the page of whoever is signed in. */
export function PlayerScreen({ id }: { id: string }) {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const loaded = usePlayerPage(id, changes);
  const page = loaded.value;
  if (!page) return <NoPlayer loaded={loaded} />;
  const { player, head_to_head } = page;
  const haveMet = head_to_head !== null && head_to_head.won + head_to_head.lost > 0;
  return (
    <Page
      title={t("side.player")}
      kind="people"
      tools={
        <IconButton
          icon="share"
          label={t("analysis.share")}
          onClick={() => share(pageOf(player))}
        />
      }
      footer={!page.is_caller && <PlayerActions page={page} onChange={reload} />}
    >
      <Introduction page={page} />
      {haveMet && <HeadToHead tally={head_to_head} player={player} />}
      <PlayerRatings player={player.id} ratings={page.ratings} />
      <PlayerMatches key={login.value?.token} player={player.id} haveMet={haveMet} />
      {!page.is_caller && <ReportAndBlock scene={{ player: player.id }} onBlockChange={reload} />}
    </Page>
  );
}

/** Loads the page again whenever the viewer's feed of friends says something new of its player. */
export function usePlayerPage(id: string, changes = 0) {
  const own = useLive(login.value && "account/friends").value;
  const lists = [own?.friends, own?.received, own?.sent];
  const mentions = JSON.stringify(lists.map((list) => list?.find((each) => each.id === id)));
  async function load() {
    const player = id || (await get("account")).id;
    return get("players/{player}", { path: { player } });
  }
  return useLoaded(load, [id, login.value?.token, mentions, changes], true);
}

/** Stands in for a screen about a player while he loads, or if there is no such player. */
export function NoPlayer({ loaded }: { loaded: Loaded<PlayerPage> }) {
  const isUnknown = ["not_found", "bad_request"].includes(loaded.problem?.code ?? "");
  return (
    <Page title={t("side.player")}>
      {isUnknown ? <p class="lead">{t("people.unknown")}</p> : <Pending loaded={loaded} />}
      {loaded.problem && (
        <Button label={t("people.find")} onClick={() => go("friends", { replace: true })} />
      )}
    </Page>
  );
}

function Introduction({ page: { player, joined, tally, relation } }: { page: PlayerPage }) {
  return (
    <section class="introduction">
      <Monogram player={player} />
      <div>
        <h2>
          <MarkedName player={player} />
        </h2>
        <p>
          {player.is_online && <small class="presence">{t("people.online")}</small>}{" "}
          {relation === "friends" && <small>{t("people.your_friend")}</small>}
          {relation === "asked" && <small>{t("people.asked")}</small>}
        </p>
        <p>{t("people.tally", { ...tally })}</p>
        <small>{t("people.joined", { date: dayName(joined) })}</small>
      </div>
    </section>
  );
}

function HeadToHead({ tally: { won, lost }, player }: { tally: Tally; player: Player }) {
  return (
    <Section title={t("people.head_to_head")}>
      <div class="head-to-head">
        <p>
          {t("side.you")} <b>{won}</b>
        </p>
        <p>
          <b>{lost}</b> <bdi>{player.name}</bdi>
        </p>
        <div>
          <span style={{ inlineSize: `${(100 * won) / (won + lost)}%` }} />
        </div>
      </div>
    </Section>
  );
}
