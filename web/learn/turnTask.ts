// A lesson with a roll: the learner's play, and whatever else that roll leads to.

import { signal } from "@preact/signals";
import { feedback } from "../board/feedback";
import { has, t } from "../locales";
import { playText } from "../locales/figures";
import { startStaging } from "../play/startStaging";
import type { CodexLesson, LessonNaming, LessonPlay, StepView, TurnView } from "../worker/messages";
import { diceOf } from "./lessons";
import type { Task } from "./task";

/** What the signs mean that are new in a lesson's notation. */
export const signsLine = ({ new_signs }: CodexLesson) =>
  new_signs.map((sign) => t(`lesson.sign.${sign}`)).join(" ");

/** Waits for the roll, and then takes the lesson's actions one after another. */
export function turnTask(lesson: CodexLesson, onNext: () => void): Task {
  const current = signal<Task | undefined>(undefined);

  function begin(index: number) {
    const action = lesson.actions[index];
    if (!action) return onNext();
    const onDone = () => begin(index + 1);
    if (action.kind === "naming") {
      current.value = namingTask(action, onDone);
      return;
    }
    // Only the roll is thrown. The later dice of its turn are set down.
    const isLater = index > 0;
    const dice = { ...diceOf(action, index), isAtRest: isLater, isSetDown: isLater };
    const ladder = action.ladder.length > 1 ? action.ladder : undefined;
    const task = action.turn
      ? playTask(lesson, action, action.turn, onDone)
      : watchTask(lesson, action, onDone);
    current.value = () => ({ board: action.board, dice, ladder, ...task() });
  }

  function roll() {
    feedback.dice();
    begin(0);
  }

  const [first] = lesson.actions;
  const beforeTheRoll =
    first?.kind === "play" && first.turn
      ? { prompt: t("lesson.roll"), choices: [{ label: "roll", run: roll }] }
      : { prompt: t("lesson.his_roll"), choices: [{ label: "lesson.watch", run: roll }] };
  return () => current.value?.() ?? beforeTheRoll;
}

function playTask(
  lesson: CodexLesson,
  action: LessonPlay,
  turn: TurnView,
  onDone: () => void,
): Task {
  // Whoever has misread the notation gets the arrows too.
  const hasStrayed = signal(false);
  const stagedPlay = startStaging(turn, action.board.stacks, () => {
    if (!wayOn()) hasStrayed.value = true;
  });
  const wayOn = (): StepView[] | undefined =>
    action.ways[stagedPlay.nodeIndex.value]?.map((step) => turn.steps[step] as StepView);
  const undo = { label: "undo", run: () => stagedPlay.undo() };

  return () => {
    const way = wayOn();
    if (!way) return { stagedPlay, prompt: t("lesson.other_play"), choices: [undo] };
    const [nextStep] = way;
    if (!nextStep) {
      const choices = [undo, { label: "confirm", run: onDone }];
      return { stagedPlay, prompt: praise(lesson, action), isDone: true, choices };
    }
    const isStaging = stagedPlay.made.value.length > 0;
    const hasArrows = lesson.guidance !== "notation" || hasStrayed.value;
    return {
      stagedPlay,
      arrows: hasArrows ? way : undefined,
      prompt: instruction(lesson, action.play, nextStep, stagedPlay.selected.value),
      note: action === lesson.actions[0] ? signsLine(lesson) : "",
      choices: [...(isStaging ? [undo] : []), { label: "confirm" }],
    };
  };
}

/** Shows a play that the opponent has made. */
function watchTask(lesson: CodexLesson, action: LessonPlay, onDone: () => void): Task {
  const isLast = action === lesson.actions.at(-1);
  return () => ({
    marks: action.steps,
    prompt: t(`lesson.after_his.${action.sequel}`),
    isDone: isLast,
    choices: [{ label: "next", run: onDone }],
  });
}

function namingTask({ board, doubles, die }: LessonNaming, onDone: () => void): Task {
  const prompt = signal("lesson.name");

  function onName(named: number) {
    if (named === die) return onDone();
    const earnsRoll = doubles.some((double) => double.die === named && double.earns_roll);
    prompt.value = earnsRoll ? "lesson.name.smaller" : "lesson.name.blocked";
  }

  return () => ({ board, prompt: t(prompt.value), naming: { doubles, onName }, choices: [] });
}

function instruction(
  lesson: CodexLesson,
  notation: string,
  step: StepView,
  selected: number | null,
): string {
  const play = playText(notation);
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

/** What the play leads to, or what it has achieved where the topic has something to say about that. */
function praise({ topic }: CodexLesson, { sequel }: LessonPlay): string {
  if (sequel) return t(`lesson.after.${sequel}`);
  const key = `topic.${topic}.done`;
  return t(has(key) ? key : "lesson.well_played");
}
