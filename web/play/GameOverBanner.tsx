import { ltr, t } from "../locales";
import { causeOfEnd, hasNamedValue } from "../locales/endings";
import {
  gameLine,
  lengthName,
  type NarratedSetup,
  playerName,
  subject,
  valueName,
} from "../locales/phrases";
import { classNames } from "../ui/classNames";
import type { GameSummary } from "../worker/messages";

interface Props {
  setup: NarratedSetup;
  game: GameSummary;
  /** The match's score, with this game counted. */
  score: number[];
  endsTheMatch: boolean;
  isDark: boolean;
}

/** Says how a game ended, and turns the winner's score over to its new figure. */
export function GameOverBanner({ setup, game, score, endsTheMatch, isDark }: Props) {
  const isGammon = hasNamedValue(game);
  const champion = endsTheMatch && setup.length !== null ? game.winner : null;
  return (
    <div class={classNames("banner", { grand: isGammon || champion !== null, reversed: isDark })}>
      {isGammon && <strong>{valueName(game.variant, game.value)}</strong>}
      <p>{gameLine(setup, game)}</p>
      <small>{causeOfEnd(game)}</small>
      <div class="game-score">
        {score.map((points, side) => {
          const isWinner = side === game.winner;
          return (
            <div key={side} class={classNames({ raised: isWinner })}>
              <span class={`score-disc side-${side}`}>
                {isWinner && <s aria-hidden="true">{points - game.points}</s>}
                <b>{points}</b>
              </span>
              {isWinner && <i aria-hidden="true">{ltr(`+${game.points}`)}</i>}
              <bdi>{playerName(setup, side)}</bdi>
            </div>
          );
        })}
      </div>
      {champion === null ? (
        <small class="match-standing">{lengthName(setup.length)}</small>
      ) : (
        <p class="match-standing">{t("match.won", subject(setup, champion))}</p>
      )}
    </div>
  );
}
