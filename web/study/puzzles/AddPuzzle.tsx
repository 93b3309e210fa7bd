import { useState } from "preact/hooks";
import { t } from "../../locales";
import { addOwnPuzzle } from "../../storage/puzzles";
import { useTask } from "../../ui/hooks";
import { Button, Dialog, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { Puzzle, Query, RolloutView, Verdict } from "../../worker/messages";
import { cubeKey } from "../verdict/cubeWords";
import { isNaming } from "../verdict/doubles";
import { puzzlePath } from "./puzzleKeys";

interface Props {
  position: Query;
  /** The deep level's answer, if that is on show. */
  deep?: Verdict;
  /** A rollout that holds the engine's best play. Any other would make a worse play the answer. */
  rollout?: RolloutView | null;
}

/** The button in Analysis that makes a puzzle of its position. A cube has two questions to ask. */
export function AddPuzzle({ position, deep, rollout }: Props) {
  const [isAsking, setAsking] = useState(false);
  const [added, setAdded] = useState<Puzzle>();
  const task = useTask();
  const add = (isDoubled: boolean) =>
    task.run(async () => {
      setAsking(false);
      const puzzle = await ask("make_puzzle", {
        position,
        is_doubled: isDoubled,
        deep: deep ?? null,
        rollout: rollout?.is_finished ? rollout.state : null,
      });
      await addOwnPuzzle(puzzle);
      setAdded(puzzle);
    });
  return (
    <>
      <Button
        label={t("puzzles.add")}
        onClick={() => (position.dice || isNaming(position) ? add(false) : setAsking(true))}
      />
      {added && (
        <div class="with-button puzzle-added">
          <p role="status">{t("puzzles.added")}</p>
          <button type="button" class="link" onClick={() => go(puzzlePath(added))}>
            {t("puzzles.annotate")}
          </button>
        </div>
      )}
      <ProblemNote problem={task.problem} />
      {isAsking && (
        <Dialog title={t("puzzles.add.which")} onClose={() => setAsking(false)}>
          <div class="stack">
            <Button label={t(cubeKey("puzzles.double", position))} onClick={() => add(false)} />
            <Button label={t("puzzles.take")} onClick={() => add(true)} />
            <Button label={t("cancel")} onClick={() => setAsking(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
