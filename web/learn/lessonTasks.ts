// What a lesson asks of the learner: to read, to roll and play, to double, or to take.
import { signal } from "@preact/signals";
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { paced } from "../storage/preferences";
import type { CodexLesson, CubeView, DoubleView } from "../worker/messages";
import type { Choice, Task } from "./task";
import { turnTask } from "./turnTask";

/** How long the opponent looks at the cube before he takes it. */
const THINKING_MS = 1100;

/** Begins a lesson. `onNext` is called when the learner leaves it, done. */
export function startTask(lesson: CodexLesson, onNext: () => void): Task {
  const next = { label: "next", run: onNext };
  const { actions, double } = lesson;
  if (actions.length) return turnTask(lesson, onNext);
  if (double) return double.is_learners ? doubleTask(double, next) : takeTask(double, next);
  return () => ({ choices: [next] });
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
