import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { download } from "../../base/files";
import { Board } from "../../board/Board";
import { t } from "../../locales";
import { Choice, Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { copyLink } from "../../ui/links";
import { Button, Page, Pending, ProblemNote } from "../../ui/parts";
import { navigations } from "../../ui/router";
import { ask, Python } from "../../worker/client";
import type { Diagram, Query } from "../../worker/messages";
import { MatchFileOpener } from "../MatchFileOpener";
import { thrownIn } from "../positionDice";
import { RaceAndScore } from "../RaceAndScore";
import { useRolloutJob } from "../rollout/useRolloutJob";
import { Evaluation } from "./Evaluation";
import { EditedPosition } from "./editedPosition";
import { PasteBox } from "./PasteBox";
import { PositionFields } from "./PositionFields";
import { type LinkedPosition, positionAtLink } from "./positionAtLink";
import { positionImage } from "./positionImage";
import { analysisPath } from "./positionLink";
import { RuleSwitches } from "./RuleSwitches";
import { editCalmly, type Tool, useBoardEditor } from "./useBoardEditor";

/** The board on which a player sets up any position and asks the engine about it. */
export function Analysis({ link }: { link: string }) {
  const linked = useLoaded(() => positionAtLink(link), [navigations.value]);
  return (
    <Page title={t("analysis")} kind="beside snug analysis">
      <Pending loaded={linked} />
      {linked.value && <PositionEditor linked={linked.value} />}
      <MatchFileOpener />
    </Page>
  );
}

function PositionEditor({ linked }: { linked: LinkedPosition }) {
  const [edited] = useState(() => new EditedPosition(linked.position));
  const position = edited.position.value;
  const isTouched = edited.isTouched.value;
  const [tool, setTool] = useState<Tool>("move");
  // An answer, and the play whose arrows are shown, last only as long as their position.
  const [evaluated, setEvaluated] = useState<Query>();
  const [shown, setShown] = useState<{ result: string; of: Query }>();
  const shownResult = shown?.of === position ? shown.result : null;
  const loaded = useLoaded(
    () => ask("diagram", { position, side: 0, result: shownResult }),
    [position, shownResult],
    true,
  );
  const diagram = loaded.value;
  const editor = useBoardEditor(edited, tool, diagram?.board.stacks ?? []);
  const rollout = useRolloutJob(position);
  const [slowPython] = useState(() => new Python());
  useEffect(() => () => slowPython.end(), []);
  useLayoutEffect(() => {
    if (isTouched) history.replaceState(history.state, "", `#/${analysisPath(position)}`);
  }, [position, isTouched]);

  function changeScore(next: Query) {
    edited.set(next);
    setEvaluated(edited.position.value);
  }
  function clear() {
    editCalmly(edited, (present) => ask("clear_board", { position: present }));
    setTool("white");
  }
  const editWith = (command: "reset_board" | "turn_round") =>
    editCalmly(edited, (present) => ask(command, { position: present }));

  if (!diagram) return <Pending loaded={loaded} />;
  return (
    <>
      <ProblemNote problem={isTouched ? undefined : linked.fault} />
      <PasteBox edited={edited} />
      <div class="diagram">
        <Board
          board={diagram.board}
          arrows={diagram.steps}
          dice={thrownIn(position)}
          editor={editor}
        />
      </div>
      <RaceAndScore pips={diagram.board.pips} position={position} groupsToCome={diagram.groups_to_come} />
      {evaluated === position || rollout.view.value ? (
        <Evaluation
          position={position}
          nets={diagram.nets}
          rollout={rollout}
          slowPython={slowPython}
          shown={shownResult}
          onShow={(result) => setShown({ result, of: position })}
          onScore={changeScore}
        />
      ) : (
        <Button primary label={t("analysis.evaluate")} onClick={() => setEvaluated(position)} />
      )}
      <Choice<Tool>
        label={t("analysis.tool")}
        value={tool}
        options={[
          { value: "move", label: t("analysis.move") },
          { value: "white", label: t("side.white") },
          { value: "black", label: t("side.black") },
          { value: "remove", label: t("analysis.remove") },
        ]}
        onChange={setTool}
      />
      <div class="row">
        <Button label={t("undo")} waiting={!edited.canUndo.value} onClick={() => edited.undo()} />
        <Button label={t("analysis.clear")} onClick={clear} />
        <Button label={t("analysis.reset")} onClick={() => editWith("reset_board")} />
      </div>
      <div class="with-button">
        <p>{t("analysis.white_rolls")}</p>
        <Button label={t("analysis.turn_round")} onClick={() => editWith("turn_round")} />
      </div>
      <PositionFields
        position={position}
        diagram={diagram}
        onChange={(next) => edited.set(next)}
        onVariant={(variant) => editCalmly(edited, () => ask("set_up", { variant }))}
      />
      <RuleSwitches
        position={position}
        offered={diagram.house_rules}
        onRule={(rule, value) =>
          editCalmly(edited, (present) => ask("set_house_rule", { position: present, rule, value }))
        }
      />
      <Sharing position={position} diagram={diagram} />
    </>
  );
}

function Sharing({ position, diagram }: { position: Query; diagram: Diagram }) {
  async function saveImage() {
    download("position.png", await positionImage(diagram.board, position.dice));
  }
  return (
    <Section title={t("analysis.share")}>
      {[position.board, ...diagram.ids].map((id) => (
        <code key={id}>{id}</code>
      ))}
      <div class="row">
        <Button label={t("analysis.link")} onClick={() => copyLink(analysisPath(position))} />
        <Button label={t("analysis.image")} onClick={saveImage} />
      </div>
    </Section>
  );
}
