import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { feedback } from "../../board/feedback";
import type { StagedPlay } from "../../board/stagedPlay";
import { t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import { startStaging } from "../../play/startStaging";
import { useArmed, useLoaded, useTask } from "../../ui/hooks";
import { Button, Page, Pending, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { Puzzle, Question, Solution } from "../../worker/messages";
import { analysisPath } from "../analysis/positionLink";
import { owedRemarks, rungsIn, thrownIn } from "../positionDice";
import { RaceAndScore } from "../RaceAndScore";
import { DeleteButton } from "./DeleteButton";
import { Explanation } from "./Explanation";
import { choiceName, openingLine, questionLine, scheduleLine, solversScore } from "./words";

/** New buttons ignore taps for this long, so that a double tap does not answer the next puzzle. */
const ARMING_MS = 350;

/** An answer to the puzzle with this key. `choice` is null if he has asked to be shown. */
export interface Attempt {
  key: string;
  choice: string | null;
  solution: Solution;
}

interface Props {
  puzzle: Puzzle;
  /** Without one, the question is asked. */
  attempt?: Attempt;
  tools?: ComponentChildren;
  progress?: string;
  welcome?: string;
  onAnswer(attempt: Attempt, isSolved: boolean): unknown;
  onTryAgain(): void;
  /** Is given the puzzle as it is stored after a note or a deletion. */
  onChange(puzzle: Puzzle): void;
  onNext?(): void;
}

/** Has Python judge an answer, or with null just give the solution. */
export async function attemptAt(puzzle: Puzzle, choice: string | null): Promise<Attempt> {
  const given = { puzzle, answer: choice, reason_of_made: null };
  const solution = await ask("solve_puzzle", given, formOf(puzzle.position).nets);
  return { key: puzzle.key, choice, solution };
}

function verdictLine(puzzle: Puzzle, { best, answer }: Solution) {
  const play = choiceName(puzzle, best);
  if (!answer) return t("hint.play", { play });
  return t(answer.grade === "good" ? "puzzles.right" : "puzzles.wrong", { play });
}

/** One puzzle: its question, and after an answer its solution. */
export function PuzzleScreen(props: Props) {
  const { puzzle, attempt, tools, onChange, onNext } = props;
  const { key, position } = puzzle;
  // The last board stays until the next has come, so that the screen does not flash.
  const loaded = useLoaded(
    async () => ({ key, ...(await ask("puzzle", { puzzle })) }),
    [key],
    true,
  );
  const question = loaded.value?.key === key ? loaded.value : undefined;
  const stagedPlay = useMemo(
    () =>
      question?.turn && !attempt ? startStaging(question.turn, question.board.stacks) : undefined,
    [question, attempt],
  );
  const [tapped, setTapped] = useState<{ result: string; of: Attempt }>();
  const task = useTask();
  const moment = `${key}:${attempt !== undefined}`;
  const isArmed = useArmed(moment, ARMING_MS) && !task.isRunning;
  const prompt = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    // The button that was pressed may have gone, and the keyboard's focus with it.
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [moment]);

  const answer = (choice: string | null) =>
    task.run(async () => {
      const answered = await attemptAt(puzzle, choice);
      const isSolved = answered.solution.answer?.grade === "good";
      await props.onAnswer(answered, isSolved);
      if (choice !== null) feedback.fanfare(isSolved);
    });

  const solution = attempt?.solution;
  const shown = (tapped?.of === attempt && tapped?.result) || solution?.best.choice || "";
  const erred = solution?.answer ?? solution?.made;
  const buttons = solution ? (
    <>
      <Button label={t("try_again")} waiting={!isArmed} onClick={props.onTryAgain} />
      <Button
        label={t("puzzles.analyse")}
        waiting={!isArmed}
        onClick={() => go(analysisPath(position))}
      />
      {onNext && (
        <Button key="main" primary label={t("next")} waiting={!isArmed} onClick={onNext} />
      )}
    </>
  ) : (
    question && <AnswerButtons {...{ puzzle, question, stagedPlay, isArmed }} onAnswer={answer} />
  );
  const board = loaded.value?.board;
  const context = [props.progress, t(`variant.${position.variant}`), openingLine(puzzle)];
  return (
    <Page
      title={t("puzzles")}
      kind="beside snug puzzles"
      tools={tools}
      footer={<div class="puzzle-buttons">{buttons}</div>}
    >
      {board && (
        <div class="diagram">
          <Board
            board={board}
            stagedPlay={stagedPlay}
            dice={question && thrownIn(position)}
            ladder={rungsIn(position, question?.groups_to_come)}
            arrows={solution?.steps[shown]}
            playedArrows={
              erred && erred.choice !== shown ? solution?.steps[erred.choice] : undefined
            }
          />
        </div>
      )}
      <Pending loaded={loaded} />
      <div class="puzzle-prompt" hidden={!board}>
        <RaceAndScore
          pips={board?.pips}
          position={solversScore(puzzle)}
          remarks={owedRemarks(position)}
        />
        <div role="status">
          <h2 ref={prompt} tabIndex={-1} class={solution?.answer?.grade}>
            {solution ? verdictLine(puzzle, solution) : question && questionLine(puzzle)}
          </h2>
        </div>
        <small>
          {solution ? scheduleLine(puzzle) : context.filter(Boolean).join(t("separator"))}
        </small>
      </div>
      <ProblemNote problem={task.problem} />
      {attempt ? (
        <Explanation
          key={key}
          puzzle={puzzle}
          solution={attempt.solution}
          shown={shown}
          onShow={(result) => setTapped({ result, of: attempt })}
          onChange={onChange}
        />
      ) : (
        <>
          {props.welcome && <p class="puzzle-welcome">{props.welcome}</p>}
          <button
            type="button"
            class="link"
            aria-disabled={!isArmed}
            onClick={() => isArmed && answer(null)}
          >
            {t("puzzles.show")}
          </button>
        </>
      )}
      {(attempt || task.problem || loaded.problem) && (
        <DeleteButton puzzle={puzzle} onDeleted={onChange} />
      )}
    </Page>
  );
}

interface AnswerButtonsProps {
  puzzle: Puzzle;
  question: Question;
  stagedPlay?: StagedPlay;
  isArmed: boolean;
  onAnswer(choice: string | null): void;
}

function AnswerButtons({ puzzle, question, stagedPlay, isArmed, onAnswer }: AnswerButtonsProps) {
  if (!stagedPlay) {
    return (
      <>
        {question.actions.map((action) => (
          <Button
            key={action}
            label={choiceName(puzzle, { name: action })}
            waiting={!isArmed}
            onClick={() => onAnswer(action)}
          />
        ))}
      </>
    );
  }
  return (
    <>
      <Button
        label={t("undo")}
        waiting={!stagedPlay.made.value.length}
        onClick={() => stagedPlay.undo()}
      />
      <Button
        primary
        label={t("confirm")}
        waiting={!isArmed || !stagedPlay.node.value.complete}
        onClick={() => onAnswer(question.results[stagedPlay.nodeIndex.value] ?? null)}
      />
    </>
  );
}
