// The coach's help during a practice match against the computer.

import { Problem } from "../base/problem";
import { t } from "../locales";
import { playText } from "../locales/figures";
import { errorSentence } from "../locales/problems";
import { toast } from "../ui/notices";
import { ask } from "../worker/client";
import type { Action, StepView, TutorWarning, View } from "../worker/messages";
import type { DeepHints } from "./deepHints";
import { aboutMatch } from "./matchCommands";
import { formOf } from "./setupChanges";

const netsOf = ({ variant, setup }: View) => formOf({ ...setup, variant }).nets;

/** What stays on the screen of a hint, for the moment `seq` of the match. */
export interface Hint {
  seq: number;
  steps: StepView[];
  /** A hint that has no arrows, such as one about the cube, stays as words. */
  words?: string;
  /** The toast that has named the play of the arrows. */
  toasted?: string;
}

/** Says what master would do, or with `deepHints` the deep level. It gives null if it cannot. */
export async function showHint(view: View, deepHints?: DeepHints): Promise<Hint | null> {
  try {
    const { note, steps } = await (deepHints
      ? deepHints.ask(view, netsOf(view))
      : aboutMatch(view, (at) => ask("hint", { ...at, depth: "standard" }, netsOf(view))));
    const { seq } = view;
    // A play and a double to name are written out. Any other action has a name to translate.
    const play = "play" in note.values ? playText(String(note.values.play)) : t(note.key);
    const words = t("hint.play", { play });
    if (!steps.length) return { seq, steps, words };
    toast(words);
    return { seq, steps, toasted: words };
  } catch (error) {
    if (Problem.of(error).code !== "cancelled") toast(errorSentence(error));
    return null;
  }
}

/** The tutor's objection to an action, which the player can still insist on. */
export interface Objection extends TutorWarning {
  action: Action;
  /** The moment of the match at which he asked for the action. */
  seq: number;
}

/** Whether an action is a play, the naming of a double, or a decision about the cube. */
export function isDecision({ type }: Action, view: View) {
  if (type === "roll") return view.can_double;
  return ["play", "name_double", "double", "take", "pass", "beaver"].includes(type);
}

/** What is wrong with a decision, or null. A tutor that cannot judge does not hold up the game. */
export async function objectionTo(action: Action, view: View): Promise<Objection | null> {
  const warning = await aboutMatch(view, async (at) => {
    switch (action.type) {
      case "play":
        return ask("tutor", { ...at, steps: action.steps }, netsOf(view));
      case "name_double":
        return ask("tutor_naming", { ...at, die: action.die }, netsOf(view));
      case "roll":
      case "double":
      case "take":
      case "pass":
      case "beaver":
        return ask("tutor_cube", { ...at, action: action.type }, netsOf(view));
      default:
        return null;
    }
  }).catch(() => null);
  return warning && { ...warning, action, seq: view.seq };
}
