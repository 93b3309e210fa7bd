// Who has entered a tournament, who meets whom, and how they stand.
import { useEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { lengthName } from "../locales/phrases";
import { Section } from "../shell/fields";
import { useTask } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { Button, IconButton, ProblemNote } from "../shell/parts";
import { go } from "../shell/router";
import type { Game, TournamentView } from "./answers";
import { address } from "./api";
import type { Step } from "./Tournament";

const LATEST_IN_AN_ARENA = 30;

export const lengthOf = ({ rules: { lengths } }: TournamentView, round: number) =>
  lengths[Math.min(round, lengths.length) - 1] ?? 1;

export function Entrants({ event, step }: { event: TournamentView; step: Step }) {
  const task = useTask();
  return (
    <Section title={`${t("new.players")} · ${event.entered}`}>
      <ProblemNote problem={task.problem} />
      <ol class="entrants">
        {[...event.players.entries()]
          .filter(([, player]) => !player.is_withdrawn)
          .map(([player, { name, is_checked_in }]) => (
            <li key={player}>
              <bdi>{name}</bdi>
              {event.rules.needs_check_in && is_checked_in && (
                <small>
                  <Icon name="check" /> {t("tournament.here")}
                </small>
              )}
              {event.is_organiser && event.rules.needs_check_in && !is_checked_in && (
                <Button
                  label={t("tournament.check_in")}
                  onClick={() => task.run(() => step("check_in", { player }))}
                />
              )}
              {event.is_organiser && (
                <IconButton
                  icon="close"
                  label={`${t("analysis.remove")}: ${name}`}
                  onClick={() => task.run(() => step("withdraw", { player }))}
                />
              )}
            </li>
          ))}
      </ol>
    </Section>
  );
}

interface Shown {
  event: TournamentView;
  onJudge?(game: Game): void;
}

export function Rounds({ event, onJudge }: Shown) {
  const consolation = event.games.filter((game) => game.is_consolation);
  const main = event.games.filter((game) => !game.is_consolation);
  const games = event.rules.kind === "arena" ? main.slice(-LATEST_IN_AN_ARENA).reverse() : main;
  return (
    <>
      <Bracket {...{ event, onJudge, games }} title={t("tournament.games")} />
      {consolation.length > 0 && (
        <Bracket
          {...{ event, onJudge }}
          games={consolation}
          title={t("organise.has_consolation")}
        />
      )}
    </>
  );
}

function Bracket({ event, games, title, onJudge }: Shown & { games: Game[]; title: string }) {
  const rounds = [...new Set(games.map(({ round }) => round))].sort((a, b) => a - b);
  const [scroller, { kind }] = [useRef<HTMLDivElement>(null), event.rules];
  useEffect(() => {
    const { current } = scroller;
    current?.scrollTo({ left: (document.dir === "rtl" ? -1 : 1) * current.scrollWidth });
  }, [rounds.length]);
  return (
    <Section title={title}>
      <div ref={scroller} class={`bracket ${kind}`}>
        {rounds.map((round) => (
          <div key={round}>
            <small>
              {kind !== "arena" && `${t("tournament.round", { round })} · `}
              {lengthName(lengthOf(event, round))}
            </small>
            <div>
              {games
                .filter((game) => game.round === round)
                .sort((a, b) => a.slot - b.slot)
                .map((game) => (
                  <Pair key={game.number} {...{ event, game, onJudge }} />
                ))}
            </div>
          </div>
        ))}
      </div>
    </Section>
  );
}

function Pair({ event, game, onJudge }: Shown & { game: Game }) {
  const { players, result, match } = game;
  const isPlayed = result?.how === "played";
  const watch =
    match && (!result || isPlayed) && (() => go(`${isPlayed ? "result" : "table"}/${match}`));
  const open = onJudge && players.length > 1 ? () => onJudge(game) : watch;
  const note = !result
    ? t("status.running")
    : ["bye", "no_show"].includes(result.how) && t(`tournament.${result.how}`);
  return (
    <button
      type="button"
      class={players.includes(event.you ?? -1) ? "own" : ""}
      aria-disabled={!open}
      onClick={open || undefined}
    >
      {players.map((player, seat) => (
        <span key={player} class={player === result?.winner ? "winner" : ""}>
          <bdi>{event.players[player]?.name}</bdi>
          {result?.score.some(Boolean) ? (
            <b>{result.score[seat]}</b>
          ) : (
            player === result?.winner && <Icon name="check" />
          )}
        </span>
      ))}
      {note && <small>{note}</small>}
    </button>
  );
}

export function Standings({ event }: { event: TournamentView }) {
  const tieBreak = {
    swiss: "buchholz",
    round_robin: "berger",
    knockout: "losses",
    arena: "losses",
  } as const;
  const columns = ["points", tieBreak[event.rules.kind], "difference"] as const;
  return (
    <Section title={t("tournament.standings")}>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{t("new.players")}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`standing.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {event.standings
            .filter((row) => row.points + row.losses || !event.players[row.player]?.is_withdrawn)
            .map((row) => (
              <tr key={row.player} class={row.player === event.you ? "own" : ""}>
                <th scope="row">
                  <small>{row.place}.</small> <bdi>{event.players[row.player]?.name}</bdi>{" "}
                  {event.players[row.player]?.is_withdrawn && (
                    <small>{t("tournament.withdrawn")}</small>
                  )}
                </th>
                {columns.map((column) => (
                  <td key={column} dir="ltr">
                    {row[column]}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      <div class="pair">
        {["standings", "games"].map((sheet) => (
          <a
            key={sheet}
            class="button"
            download
            href={address(`tournaments/${event.code}/${sheet}.csv`)}
          >
            {t(`tournament.${sheet}`)} CSV
          </a>
        ))}
      </div>
    </Section>
  );
}
