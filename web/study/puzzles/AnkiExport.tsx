import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../base/files";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote, Progress } from "../../ui/parts";
import { Python } from "../../worker/client";
import { ankiNotes, LARGEST_DECK } from "./ankiDeck";
import { ankiFile } from "./ankiFile";
import type { PuzzleSet } from "./sets";

/** The button that saves a set as an Anki deck, beside `summary`. A second worker does the work. */
export function AnkiExport({ set, summary }: { set: PuzzleSet; summary: string }) {
  const [python] = useState(() => new Python());
  const [done, setDone] = useState<number>();
  const [savedCount, setSavedCount] = useState<number>();
  const isCancelled = useRef(false);
  const task = useTask();

  function cancel() {
    isCancelled.current = true;
    python.end();
  }
  useEffect(() => cancel, []);

  function showProgress(share: number) {
    if (isCancelled.current) throw new Problem("cancelled");
    setDone(Math.floor(100 * share) / 100); // so that the bar is not drawn again for each card
  }
  async function save() {
    isCancelled.current = false;
    setDone(0);
    setSavedCount(undefined);
    const notes = await ankiNotes(set.puzzles, python, showProgress).finally(() => python.end());
    download(`puzzles-${set.name}-anki.txt`, ankiFile(notes));
    setSavedCount(notes.length);
  }
  return (
    <div class="section anki-export">
      <div class="with-button">
        <p>{summary}</p>
        <Button label={t("puzzles.anki")} waiting={task.isRunning} onClick={() => task.run(save)} />
      </div>
      {set.puzzles.length > LARGEST_DECK && (
        <small>{t("puzzles.anki.limit", { count: LARGEST_DECK })}</small>
      )}
      {task.isRunning && (
        <div class="working">
          <Progress label={t("working")} done={done} />
          <Button label={t("cancel")} onClick={cancel} />
        </div>
      )}
      <p role="status">{savedCount && t("puzzles.anki.saved", { count: savedCount })}</p>
      <ProblemNote problem={task.problem?.code === "cancelled" ? undefined : task.problem} />
    </div>
  );
}
