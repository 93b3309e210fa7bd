import { useState } from "preact/hooks";
import { t } from "../../locales";
import { nameMarkOf } from "../../locales/phrases";
import { Choice, Slider } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Button, Dialog, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import type { EndedGame, Game } from "../httpTypes";
import { isolatedName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";
import { matchPath } from "./games";
import { RefusalNote } from "./RefusalNote";
import { useConfirmedStep } from "./StepConfirmation";
import { allows, mentions, previewStep, type TournamentProps } from "./steps";

const MOST_PAIRS_NAMED = 4;

function pairsOf(tournament: ShownTournament, games: EndedGame[]) {
  const pairs = games
    .slice(0, MOST_PAIRS_NAMED)
    .map(({ players }) => players.map((index) => isolatedName(tournament, index)).join(" – "));
  if (games.length > MOST_PAIRS_NAMED) pairs.push("…");
  return pairs.join(", ");
}

interface ResultFormProps extends TournamentProps {
  game: Game;
  onClose(): void;
}

/** Lets the organiser enter, correct or clear a game's result, or move the game to a real board. */
export function ResultForm({ tournament, takeStep, game, onClose }: ResultFormProps) {
  const { ask, dialog, problem } = useConfirmedStep({ tournament, takeStep });
  // Like `game`, these stay as they were when the form opened, so nothing moves under a finger.
  const [actions] = useState(tournament.organising?.games[game.number]);
  // `null` is "neither came", and `undefined` is not chosen yet.
  const [winner, setWinner] = useState(game.result?.winner);
  const [loserPoints, setLoserPoints] = useState(game.result ? Math.min(...game.result.score) : 0);
  const length = game.length ?? 1;
  const clearStep = { action: "clear", game: game.number } as const;
  const preview = useLoaded(
    async () => (allows(actions, "clear") ? previewStep(tournament, clearStep) : []),
    [],
  );
  const endedByClearing = preview.value ?? [];

  function pointsOf(player: number) {
    if (winner === null) return 0;
    return player === winner ? length : loserPoints;
  }
  const save = () =>
    ask({
      step: {
        action: "result",
        game: game.number,
        player: winner,
        score: game.players.map(pointsOf),
      },
      title: t(game.result ? "organiser.correct" : "organiser.overrule"),
      onDone: onClose,
    });
  const clear = () =>
    ask({
      step: clearStep,
      title: t("organiser.clear"),
      // The form names these itself, and nobody has made a play in them.
      isKnown: (ended) => !ended.score && endedByClearing.some(({ game }) => game === ended.game),
      onDone: onClose,
    });
  const moveToBoard = () =>
    ask({
      step: { action: "board", game: game.number },
      title: t("organiser.board"),
      onDone: onClose,
    });

  const players = game.players.map((index) => {
    const player = tournament.players[index];
    const mark = nameMarkOf(player);
    return { value: index, label: player?.name ?? "", note: mark && t(mark) };
  });
  const path = matchPath(game);
  // It opens whole, or the note would come late and move the choices under a finger.
  if (!preview.value && !preview.problem) return null;
  return (
    <>
      <Dialog title={t("result")} onClose={onClose}>
        <Choice
          label={t("organiser.winner")}
          value={winner}
          options={[...players, { value: null, label: t("organiser.neither") }]}
          onChange={setWinner}
        />
        {length > 1 && winner !== null && (
          <Slider
            label={t("organiser.loser_points")}
            text={String(loserPoints)}
            value={loserPoints}
            range={[0, length - 1, 1]}
            onChange={setLoserPoints}
          />
        )}
        {mentions(actions, "clear") && (
          <div class="stack">
            <Button
              label={t("organiser.clear")}
              waiting={!allows(actions, "clear")}
              onClick={clear}
            />
            <RefusalNote actions={actions} action="clear" />
          </div>
        )}
        {allows(actions, "board") && (
          <div class="stack">
            <Button label={t("organiser.board")} onClick={moveToBoard} />
          </div>
        )}
        {endedByClearing.length > 0 && (
          <p>
            <small>
              {t("organiser.clear.note", { pairs: pairsOf(tournament, endedByClearing) })}
            </small>
          </p>
        )}
        <ProblemNote problem={problem} />
        <div class="pair">
          <Button label={t("cancel")} onClick={onClose} />
          {path && <Button label={t("online.open")} onClick={() => go(path)} />}
          <Button primary label={t("account.save")} waiting={winner === undefined} onClick={save} />
        </div>
      </Dialog>
      {dialog}
    </>
  );
}
