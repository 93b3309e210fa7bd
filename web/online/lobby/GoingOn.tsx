// What others are doing: who is online, their matches, and the tournaments to come.
import { isolated, t } from "../../locales";
import { Section } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { IconButton, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { LobbyMatch, LobbyPlayer, LobbyView, TournamentSummary } from "../httpTypes";
import { useLive } from "../live/useLive";
import { gameAndLength } from "../terms";
import { TournamentTile } from "../tournament/TournamentTile";
import { PlayerLink } from "./PlayerLink";
import { visibleTournaments } from "./visible";

const MOST_EVENTS = 3;

/** How busy the server is. It never shows a zero, which would only put a newcomer off. */
export function Attendance({ lobby, isAlone }: { lobby: LobbyView; isAlone: boolean }) {
  const counts = [
    !isAlone && t("lobby.online_count", { count: lobby.online_count }),
    lobby.playing_count > 0 && t("lobby.playing_count", { count: lobby.playing_count }),
  ].filter(Boolean);
  return <p class="attendance">{counts.join(t("separator")) || t("lobby.open")}</p>;
}

export function OnlinePlayers({ players, unlisted }: { players: LobbyPlayer[]; unlisted: number }) {
  if (!players.length) return null;
  return (
    <Section title={t("lobby.online")}>
      <ul class="online-players">
        {players.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
          </li>
        ))}
      </ul>
      {unlisted > 0 && <small>{t("lobby.online.unlisted", { count: unlisted })}</small>}
    </Section>
  );
}

/** Running matches, which lead to their tables, or finished ones, which lead to their results. */
export function ListedMatches({ title, matches }: { title: string; matches: LobbyMatch[] }) {
  if (!matches.length) return null;
  return (
    <Section title={title}>
      <ul class="lobby-list">
        {matches.map((match) => (
          <ListedMatch key={match.code} match={match} />
        ))}
      </ul>
    </Section>
  );
}

function ListedMatch({ match: { code, terms, players, score } }: { match: LobbyMatch }) {
  const names = players.map(({ name }) => isolated(name)).join(" – ");
  return (
    <li>
      <div class="pairing-of-two">
        {players.map((player, side) => (
          <p key={side}>
            <PlayerLink player={player} />
            {score && <b>{score[side]}</b>}
          </p>
        ))}
        <small>{gameAndLength(terms)}</small>
      </div>
      <IconButton
        icon="next"
        label={`${t(score ? "result" : "online.watch")}: ${names}`}
        onClick={() => go(`${score ? "result" : "table"}/${code}`)}
      />
    </li>
  );
}

const startOf = ({ status, rules }: TournamentSummary) =>
  status === "registration" ? (rules.starts ?? Number.MAX_SAFE_INTEGER) : 0;

/** The public tournaments that are under way or about to start, and then those with no date. */
export function Events({ hidden }: { hidden: string[] }) {
  const tournaments = useLive("public-tournaments").value?.tournaments;
  if (!tournaments) return null;
  const soonest = visibleTournaments(tournaments, hidden).sort(
    (one, other) => startOf(one) - startOf(other),
  );
  return (
    <Section title={t("lobby.events")}>
      {soonest.length === 0 && (
        <Tile title={t("organise")} note={t("tournaments.none")} onClick={() => go("organise")}>
          <Icon name="cup" />
        </Tile>
      )}
      {soonest.slice(0, MOST_EVENTS).map((summary) => (
        <TournamentTile key={summary.code} summary={summary} />
      ))}
    </Section>
  );
}
