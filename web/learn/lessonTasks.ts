// What a lesson asks of the learner: to read, to roll and play, to double, or to take.
import { signal } from "@preact/signals";
import { feedback } from "../board/feedback";
import type { StagedPlay } from "../board/stagedPlay";
import { has, ltr, t } from "../locales";
import { startStaging } from "../play/startStaging";
import { paced } from "../storage/preferences";
import type { CodexLesson, CubeView, DoubleView, StepView, TurnView } from "../worker/messages";

/** How long the opponent looks at the cube before he takes it. */
const THINKING_MS = 1100;

export interface Choice {
  /** The key of the button's text. */
  label: string;
  /** Without it the button is shown, but cannot be used yet. */
  run?(): void;
}

/** What the screen shows at one moment of a lesson. */
export interface Moment {
  prompt?: string;
  /** A smaller line under the prompt. */
  note?: string;
  /** Whether the prompt says that the task is done. */
  isDone?: boolean;
  /** The main choice comes last. */
  choices: Choice[];
  /** It is there once the dice have been rolled. */
  stagedPlay?: StagedPlay;
  arrows?: StepView[];
  cube?: CubeView;
}

/** Gives the present moment. It reads signals, so a component that calls it follows the lesson. */
export type Task = () => Moment;

/** Begins a lesson. `onNext` is called when the learner leaves it, done. */
export function startTask(lesson: CodexLesson, onNext: () => void): Task {
  const next = { label: "next", run: onNext };
  const { turn, double } = lesson;
  if (turn) return playTask(lesson, turn, onNext);
  if (double) return double.is_learners ? doubleTask(double, next) : takeTask(double, next);
  return () => ({ choices: [next] });
}

/** What the signs mean that are new in a lesson's notation. */
export const signsLine = ({ new_signs }: CodexLesson) =>
  new_signs.map((sign) => t(`lesson.sign.${sign}`)).join(" ");

function playTask(lesson: CodexLesson, turn: TurnView, onNext: () => void): Task {
  const isRolled = signal(false);
  // Whoever has misread the notation gets the arrows too.
  const hasStrayed = signal(false);
  const stagedPlay = startStaging(turn, lesson.board.stacks, () => {
    if (!wayOn()) hasStrayed.value = true;
  });
  const wayOn = (): StepView[] | undefined => lesson.ways[stagedPlay.nodeIndex.value];
  const undo = { label: "undo", run: () => stagedPlay.undo() };

  function roll() {
    feedback.dice();
    isRolled.value = true;
  }

  return () => {
    if (!isRolled.value) {
      return { prompt: t("lesson.roll"), choices: [{ label: "roll", run: roll }] };
    }
    const way = wayOn();
    if (!way) return { stagedPlay, prompt: t("lesson.other_play"), choices: [undo] };
    const [nextStep] = way;
    if (!nextStep) {
      const choices = [undo, { label: "confirm", run: onNext }];
      return { stagedPlay, prompt: praise(lesson), isDone: true, choices };
    }
    const isStaging = stagedPlay.made.value.length > 0;
    const hasArrows = lesson.guidance !== "notation" || hasStrayed.value;
    return {
      stagedPlay,
      arrows: hasArrows ? way : undefined,
      prompt: instruction(lesson, nextStep, stagedPlay.selected.value),
      note: signsLine(lesson),
      choices: [...(isStaging ? [undo] : []), { label: "confirm" }],
    };
  };
}

function instruction(lesson: CodexLesson, step: StepView, selected: number | null): string {
  const play = ltr(lesson.play);
  const [numbers] = lesson.board.numbers;
  switch (lesson.guidance) {
    case "taps":
      return selected === step.source
        ? t("lesson.tap_target", { die: step.die, point: numbers[step.target] ?? "" })
        : t("lesson.tap_source", { point: numbers[step.source] ?? "" });
    case "arrows":
      return t("lesson.arrows");
    case "notation":
      return t("lesson.read", { play });
    case "arrows_and_notation":
      return t("lesson.task", { play });
  }
}

/** What the play has achieved, where the topic has something to say about that. */
function praise({ topic }: CodexLesson): string {
  const key = `topic.${topic}.done`;
  return t(has(key) ? key : "lesson.well_played");
}

function doubleTask({ offered, taken }: DoubleView, next: Choice): Task {
  const cube = signal<CubeView | undefined>(undefined);

  function offer() {
    feedback.cube();
    cube.value = offered;
    setTimeout(() => {
      cube.value = taken;
    }, paced(THINKING_MS));
  }

  return () => {
    if (!cube.value) {
      return { prompt: t("topic.cube.task"), choices: [{ label: "double", run: offer }] };
    }
    if (cube.value.offered) return { cube: offered, choices: [{ label: "next" }] };
    return { cube: taken, prompt: t("topic.cube.done"), isDone: true, choices: [next] };
  };
}

function takeTask({ offered, taken }: DoubleView, next: Choice): Task {
  const answer = signal<"take" | "pass" | undefined>(undefined);
  const choiceOf = (label: "take" | "pass") => ({
    label,
    run() {
      if (label === "take") feedback.cube();
      answer.value = label;
    },
  });
  return () => {
    if (answer.value === "take") {
      return { cube: taken, prompt: t("topic.take.done"), isDone: true, choices: [next] };
    }
    const prompt = t(answer.value === "pass" ? "topic.take.passed" : "topic.take.task");
    return { cube: offered, prompt, choices: [choiceOf("pass"), choiceOf("take")] };
  };
}
