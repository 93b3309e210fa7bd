import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { characterOf } from "../locales/characters";
import { pairText } from "../locales/figures";
import {
  dateName,
  finalScore,
  gameLine,
  howItEnded,
  type NameMark,
  type NarratedSetup,
  playerName,
  setupLine,
  valueName,
  verdict,
} from "../locales/phrases";
import { preferences } from "../storage/preferences";
import { Icon } from "../ui/Icon";
import { Portrait } from "../ui/Portrait";
import type { GameSummary, Report } from "../worker/messages";
import { voiceOf } from "./reactions";
import { SeatedName } from "./SeatedName";

interface Props {
  report: Report;
  /** Nobody is "you": the players have the names that the record gives them. */
  isNeutral?: boolean;
  /** For each side, the mark of its online player. */
  marks: NameMark[];
  /** The sentence that says why a match ended early. A record says only that it did. */
  explainForfeit(setup: NarratedSetup, winner: number): string;
  /** What stands between the score and the list of games. */
  children?: ComponentChildren;
}

const joined = (parts: (string | false)[]) => parts.filter(Boolean).join(t("separator"));

/** Explains a last game of several points, which can carry the score past the match's length. */
function whyWorthMore(game: GameSummary) {
  const { variant, value, points } = game;
  const cube = points / value;
  const parts = [
    value > 1 && (game.is_counted ? howItEnded(game) : valueName(variant, value)),
    cube > 1 && t("board.cube", { value: cube }),
  ];
  return t("result.last_game", { worth: joined(parts) });
}

/** Who won a finished match, its final score and how each game ended. */
export function Scoreline({ report, isNeutral, marks, explainForfeit, children }: Props) {
  const { summary, games, forfeited } = report;
  const { score, winner } = summary;
  const setup = { ...summary.setup, isNeutral, marks };
  const shownScore = finalScore(summary);
  const lastGame = games.at(-1);
  const rival = isNeutral ? undefined : characterOf(setup);
  const hasLastWord = rival && !forfeited && winner !== null && preferences.value.reactions;
  return (
    <>
      <section class={rival ? "scoreline with-rival" : "scoreline"}>
        {rival && <Portrait name={rival} />}
        <h2>
          {rival && winner === 0 && <Icon name="cup" />}
          {verdict(setup, winner)}
        </h2>
        <div class="final">
          {[0, 1].map((side) => (
            <p key={side} class={side === winner ? "winner" : ""}>
              <b>{shownScore[side]}</b>
              <SeatedName side={side} name={playerName(setup, side)} mark={marks[side]} />
            </p>
          ))}
        </div>
        {hasLastWord && (
          <p class="last-word">
            <q>{t(winner === 0 ? "reaction.loses" : "reaction.wins", { voice: voiceOf(setup) })}</q>
          </p>
        )}
        {!forfeited && lastGame && lastGame.points > 1 && <p>{whyWorthMore(lastGame)}</p>}
        {forfeited && winner !== null && <p>{explainForfeit(setup, winner)}</p>}
      </section>
      {children}
      <section class="match-details">
        <small>{setupLine(setup)}</small>
        <small>{dateName(summary.started)}</small>
        <ol class="games">
          {[...games.entries()].map(([index, game]) => (
            <li key={index}>
              <span>{gameLine(setup, game)}</span>
              <small>
                {joined([
                  game.variant !== setup.variant && t(`variant.${game.variant}`),
                  howItEnded(game),
                ])}
              </small>
            </li>
          ))}
          {forfeited && games.length > 0 && (
            <li>{t("result.stopped_at", { score: pairText(score) })}</li>
          )}
        </ol>
      </section>
    </>
  );
}
