// The organiser's controls.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Choice, Section, Select, Slider, TextField } from "../shell/fields";
import { useArmed, useTask } from "../shell/hooks";
import { Button, Dialog, ProblemNote } from "../shell/parts";
import { go } from "../shell/router";
import type { Game, TournamentView } from "./answers";
import { lengthOf } from "./Draw";
import { Form, NameField } from "./parts";
import type { Step } from "./Tournament";

interface Props {
  event: TournamentView;
  step: Step;
}

const NEXT_STEP: Record<string, string> = {
  registration: "start",
  running: "pause",
  paused: "resume",
};

export function Desk({ event, step }: Props) {
  const [task, [isSure, setSure]] = [useTask(), useState(false)];
  const [[name, setName], [leaver, setLeaver]] = [useState(""), useState("")];
  const [lengths, setLengths] = useState(event.rules.lengths.join(", "));
  const [isArmed, next] = [useArmed(isSure, 700), NEXT_STEP[event.status]];
  if (!next) return <small>{t("desk.note")}</small>;
  const add = () => task.run(() => step("add", { name }).then(() => setName("")));
  const save = () =>
    task.run(() => step("lengths", { lengths: (lengths.match(/\d+/g) ?? []).map(Number) }));
  const isOut = leaver && event.players[Number(leaver)]?.is_withdrawn;
  return (
    <Section title={t("desk")}>
      <ProblemNote problem={task.problem} />
      <Button
        primary
        label={t(next === "start" ? "new.start" : `desk.${next}`)}
        onClick={() => task.run(() => step(next))}
      />
      <small>{t("desk.note")}</small>
      <Form onSubmit={add}>
        <div class="with-button">
          <NameField label={t("desk.add_name")} value={name} onChange={setName} />
          <Button label={t("desk.add")} waiting={!name.trim()} onClick={add} />
        </div>
      </Form>
      <Form onSubmit={save}>
        <div class="with-button">
          <TextField
            code
            label={t("desk.lengths")}
            value={lengths}
            placeholder="3, 5, 7"
            longest={120}
            onChange={setLengths}
          />
          <Button
            label={t("account.save")}
            waiting={lengths === event.rules.lengths.join(", ")}
            onClick={save}
          />
        </div>
      </Form>
      <div class="with-button">
        <Select
          label={t("desk.leaver")}
          value={leaver}
          options={[
            ["", "–"],
            ...event.players.map(({ name }, index): [string, string] => [String(index), name]),
          ]}
          onChange={setLeaver}
        />
        <Button
          label={t(isOut ? "desk.reinstate" : "analysis.remove")}
          waiting={!leaver}
          onClick={() =>
            task.run(() =>
              step(isOut ? "reinstate" : "withdraw", { player: Number(leaver) }).then(() =>
                setLeaver(""),
              ),
            )
          }
        />
      </div>
      <Button
        label={t(isSure ? "confirm" : "desk.cancel")}
        waiting={!isArmed}
        onClick={() => (isSure ? task.run(() => step("cancel")) : setSure(true))}
      />
    </Section>
  );
}

export function ResultForm({
  event,
  step,
  game,
  onClose,
}: Props & { game: Game; onClose(): void }) {
  const [task, length] = [useTask(), lengthOf(event, game.round)];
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
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("cancel")} onClick={onClose} />
        {watch && <Button label={t("online.open")} onClick={() => go(`${watch}/${game.match}`)} />}
        <Button primary label={t("account.save")} waiting={winner === undefined} onClick={save} />
      </div>
    </Dialog>
  );
}
