import { useState } from "preact/hooks";
import { isolated, ltr, t } from "../../locales";
import { pairText } from "../../locales/figures";
import { dayName, signed } from "../../locales/phrases";
import { Section, Switch } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, Pending, ProblemNote, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import { seatName } from "../history/seatNames";
import type { PlayedMatch, PlayedMatches } from "../httpTypes";
import { gameAndLength } from "../terms";

/** A match from the side of the player whose page it is on. */
function MatchTile({ played: { match, seat, is_public } }: { played: PlayedMatch }) {
  const { code, ending, result } = match;
  const other = 1 - seat;
  const hasWon = ending?.winner === seat;
  const name = isolated(seatName(match, other));
  const [before, after] = result?.ratings?.[seat]?.map(Math.round) ?? [];
  const score = ending?.score;
  return (
    <Tile
      kind={hasWon ? "won" : ""}
      title={t(hasWon ? "people.beat" : "people.lost_to", { name })}
      note={`${gameAndLength(match.terms)}\n${dayName(match.created)}`}
      onClick={() => go(`${score ? "result" : "table"}/${code}`)}
    >
      {!is_public && (
        <span role="img" aria-label={t("people.private")} title={t("people.private")}>
          <Icon name="lock" />
        </span>
      )}
      <span class="match-figures">
        {score ? (
          <b>{pairText(seat === 0 ? score : score.toReversed())}</b>
        ) : (
          <small>{t("people.walkover")}</small>
        )}
        {before !== undefined && after !== undefined && (
          <small>{ltr(signed(after - before, 0))}</small>
        )}
      </span>
    </Tile>
  );
}

function MatchList({ player, shared }: { player: string; shared: boolean }) {
  const pageBefore = (before?: string) =>
    get("players/{player}/matches", { path: { player }, query: { before, shared } });
  const first = useLoaded(pageBefore, []);
  const [older, setOlder] = useState<PlayedMatches[]>([]);
  const task = useTask();
  if (!first.value) return <Pending loaded={first} />;
  const pages = [first.value, ...older];
  const matches = pages.flatMap((page) => page.matches);
  const next = pages.at(-1)?.next;
  return (
    <>
      {matches.length === 0 && <p>{t("people.matches.none")}</p>}
      {matches.map((played) => (
        <MatchTile key={played.match.code} played={played} />
      ))}
      <ProblemNote problem={task.problem} />
      {next && (
        <Button
          label={t("history.more")}
          waiting={task.isRunning}
          onClick={() => task.run(async () => setOlder([...older, await pageBefore(next)]))}
        />
      )}
    </>
  );
}

/** The matches of a player that the viewer may see. If the two `haveMet`, he can narrow them. */
export function PlayerMatches({ player, haveMet }: { player: string; haveMet: boolean }) {
  const [shared, setShared] = useState(false);
  return (
    <Section title={t("people.matches")}>
      {haveMet && <Switch label={t("people.shared")} on={shared} onChange={setShared} />}
      <MatchList key={shared} player={player} shared={shared} />
      <small>{t("people.matches.note")}</small>
    </Section>
  );
}
