// The player's own blunders, brought back at growing intervals.
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { feedback } from "../board/feedback";
import { ltr, t } from "../locales";
import { beginEntry } from "../match/hands";
import { variantOf } from "../match/starting";
import { useArmed, useLoaded, useTask } from "../shell/hooks";
import { Button, Heading, IconButton, Page, Pending, ProblemNote } from "../shell/parts";
import { goBack } from "../shell/router";
import { duePuzzles, keepPuzzle, type Puzzle } from "../storage/studies";
import { ask } from "../worker/client";
import type { LessonView } from "../worker/messages";
import { diceOf } from "./Codex";
import { NothingYet } from "./History";

export function Puzzles() {
  const [round, setRound] = useState(0);
  const loaded = useLoaded(async () => {
    const [puzzle, ...later] = await duePuzzles();
    if (!puzzle) return null;
    const { position } = puzzle;
    return {
      puzzle,
      left: later.length + 1,
      view: await ask("puzzle", { position }, variantOf(position.variant).nets),
    };
  }, [round]);
  if (loaded.value) return <Solving {...loaded.value} onNext={() => setRound(round + 1)} />;
  return (
    <Page title={t("puzzles")}>
      <Pending loaded={loaded} />
      {loaded.value === null && <NothingYet icon="hint" text={t("puzzles.none")} />}
    </Page>
  );
}

function Solving({
  puzzle,
  view,
  left,
  onNext,
}: {
  puzzle: Puzzle;
  view: LessonView;
  left: number;
  onNext(): void;
}) {
  const entry = useMemo(() => view.turn && beginEntry(view.turn, view.board.stacks), [view]);
  const [solved, setSolved] = useState<boolean>();
  const [task, isArmed, isOpen] = [useTask(), useArmed(solved, 350), solved === undefined];
  const { variant, match } = puzzle.position;
  async function answer() {
    const isRight = view.goals.includes(entry?.nodeIndex.value ?? -1);
    const { streak, minutes } = await ask("schedule", { streak: puzzle.streak, solved: isRight });
    await keepPuzzle({ ...puzzle, streak, due: Date.now() + minutes * 60_000 });
    feedback.gameOver(isRight);
    setSolved(isRight);
  }
  const needs =
    match &&
    [
      t("analysis.needs", { name: t("side.white") }),
      match.mover_away,
      "·",
      t("analysis.needs", { name: t("side.black") }),
      match.opponent_away,
    ].join(" ");
  return (
    <main class="table lesson puzzle">
      <Heading text={t("puzzles")} unseen />
      <div class="seat far">
        <div>
          <h2>{t(`variant.${variant}`)}</h2>
          <small>{t("puzzles.due", { due: left })}</small>
          <IconButton icon="close" label={t("close")} onClick={goBack} />
        </div>
        <p>{needs || t("length.unlimited")}</p>
        <ProblemNote problem={task.problem} />
      </div>
      <div class="felt">
        <Board
          board={view.board}
          entry={(isOpen && entry) || undefined}
          dice={diceOf(view)}
          arrows={isOpen ? undefined : view.steps}
        />
      </div>
      <div class="controls">
        <p class="caption prompt" role="status">
          {isOpen
            ? t("puzzles.task")
            : t(solved ? "puzzles.right" : "puzzles.wrong", { play: ltr(view.play) })}
        </p>
        <div>
          <Button
            label={t("undo")}
            waiting={!isOpen || !entry?.made.value.length}
            onClick={() => entry?.undo()}
          />
          <Button
            primary
            label={t(isOpen ? "confirm" : "next")}
            waiting={!isArmed || (isOpen && !entry?.node.value.complete)}
            onClick={() => (isOpen ? task.run(answer) : onNext())}
          />
        </div>
      </div>
    </main>
  );
}
