// Who meets whom in a tournament.
import { useEffect, useRef } from "preact/hooks";
import { isolated, t } from "../../locales";
import { lengthName } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import type { Game } from "../httpTypes";
import { EntrantName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";
import { isOwnGame, matchPath } from "./games";
import { allows } from "./steps";

const LATEST_GAMES_OF_AN_ARENA = 30;

interface DrawProps {
  tournament: ShownTournament;
  /** The organiser has tapped a game whose result he may enter. */
  onEditResult(game: Game): void;
}

/** The games by round, and those of the consolation if there is one. */
export function Draw(props: DrawProps) {
  const { games, rules } = props.tournament;
  const consolation = games.filter((game) => game.is_consolation);
  const main = games.filter((game) => !game.is_consolation);
  const shown = rules.kind === "arena" ? main.slice(-LATEST_GAMES_OF_AN_ARENA).reverse() : main;
  return (
    <>
      <Bracket {...props} games={shown} title={t("tournament.games")} />
      {consolation.length > 0 && (
        <Bracket {...props} games={consolation} title={t("organise.has_consolation")} />
      )}
    </>
  );
}

/** Offers the rounds of a large tournament that are not pushed to every screen. */
export function EarlierGames(props: { tournament: ShownTournament; onShow(): Promise<void> }) {
  const { rules, games_left_out = 0 } = props.tournament;
  const task = useTask();
  if (games_left_out <= 0 || rules.kind === "arena") return null;
  return (
    <>
      <ProblemNote problem={task.problem} />
      <Button
        label={t("tournament.all_rounds")}
        waiting={task.isRunning}
        onClick={() => task.run(props.onShow)}
      />
    </>
  );
}

function Bracket({ games, title, ...props }: DrawProps & { games: Game[]; title: string }) {
  const { kind } = props.tournament.rules;
  const rounds = [...new Set(games.map(({ round }) => round))].sort((a, b) => a - b);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const width = scroller.current?.scrollWidth ?? 0;
    scroller.current?.scrollTo({ left: document.dir === "rtl" ? -width : width }); // the last round
  }, [rounds.length]);
  return (
    <Section title={title}>
      <div ref={scroller} class={`bracket ${kind}`}>
        {rounds.map((round) => {
          const ofRound = games.filter((game) => game.round === round);
          const [firstGame] = ofRound;
          return (
            <div key={round}>
              <small>
                {kind !== "arena" && `${t("tournament.round", { round })}${t("separator")}`}
                {lengthName(firstGame?.length ?? 1)}
              </small>
              <div>
                {ofRound
                  .sort((a, b) => a.slot - b.slot)
                  .map((game) => (
                    <GameCard key={game.number} {...props} game={game} />
                  ))}
              </div>
            </div>
          );
        })}
      </div>
    </Section>
  );
}

/** Where a running game is played, or how a game was decided if it was not played to its end. */
function noteOn(game: Game, tournament: ShownTournament): string | undefined {
  const { result, match, table } = game;
  if (!result) return match || !table ? t("status.running") : t("tournament.table", { table });
  const loser = game.players.find((player) => player !== result.winner);
  const name = isolated(tournament.players[loser ?? -1]?.name ?? "");
  if (result.is_retirement) return `${name}: ${t("tournament.retired")}`;
  if (result.is_withdrawal) return `${name}: ${t("tournament.withdrawn")}`;
  if (result.how === "no_show" && result.winner === null) return t("organiser.neither");
  if (result.how === "played" || result.how === "entered") return undefined;
  return t(`tournament.${result.how}`);
}

function GameCard({ tournament, game, onEditResult }: DrawProps & { game: Game }) {
  const { players, result } = game;
  const mayEditResult = allows(tournament.organising?.games[game.number], "result");
  const path = matchPath(game);
  function open() {
    if (mayEditResult) onEditResult(game);
    else if (path) go(path);
  }
  const note = noteOn(game, tournament);
  const score = result?.full_score ?? result?.score ?? [];
  const hasScore = score.some((points) => points > 0);
  return (
    <button
      type="button"
      class={isOwnGame(tournament, game) ? "own" : ""}
      aria-disabled={!mayEditResult && !path}
      onClick={open}
    >
      {players.map((player, seat) => (
        <span key={player} class={player === result?.winner ? "winner" : ""}>
          <EntrantName tournament={tournament} index={player} />
          {hasScore && <b>{score[seat]}</b>}
          {!hasScore && player === result?.winner && <Icon name="check" />}
        </span>
      ))}
      {note && <small>{note}</small>}
    </button>
  );
}
