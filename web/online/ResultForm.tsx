import { useState } from "preact/hooks";
import { t } from "../locales";
import { Choice, Slider } from "../shell/fields";
import { useTask } from "../shell/hooks";
import { Button, Dialog, ProblemNote } from "../shell/parts";
import { go } from "../shell/router";
import type { Game } from "./answers";
import type { Props } from "./Desk";
import { lengthOf } from "./Draw";

export function ResultForm({
  event,
  step,
  game,
  onClose,
}: Props & { game: Game; onClose(): void }) {
  const [task, length] = [useTask(), lengthOf(event, game)];
  const [winner, setWinner] = useState(game.result?.winner);
  const [lost, setLost] = useState(Math.min(...(game.result?.score ?? [0])));
  const score = game.players.map((player) =>
    winner === null ? 0 : player === winner ? length : lost,
  );
  const save = () =>
    task.run(() => step("result", { game: game.number, player: winner, score }).then(onClose));
  const players = game.players.map((value) => ({ value, label: event.players[value]?.name ?? "" }));
  const watch = game.match && (game.result ? game.result.how === "played" && "result" : "table");
  return (
    <Dialog title={t("result")} onClose={onClose}>
      <Choice
        label={t("desk.winner")}
        value={winner}
        options={[...players, { value: null, label: t("desk.neither") }]}
        onChange={setWinner}
      />
      {length > 1 && winner !== null && (
        <Slider
          label={t("desk.loser_points")}
          text={String(lost)}
          value={lost}
          range={[0, length - 1, 1]}
          onChange={setLost}
        />
      )}
      {(game.result || game.match) && (
        <button
          type="button"
          class="link"
          onClick={() =>
            task.run(() =>
              step(game.result ? "clear" : "board", { game: game.number }).then(onClose),
            )
          }
        >
          {t(game.result ? "desk.clear" : "desk.board")}
        </button>
      )}
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("cancel")} onClick={onClose} />
        {watch && <Button label={t("online.open")} onClick={() => go(`${watch}/${game.match}`)} />}
        <Button primary label={t("account.save")} waiting={winner === undefined} onClick={save} />
      </div>
    </Dialog>
  );
}
