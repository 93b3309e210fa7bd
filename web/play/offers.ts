// The choices that the buttons under the thumb offer at each moment: only those that can be made.
import type { StagedPlay } from "../board/stagedPlay";
import { t } from "../locales";
import { diceText } from "../locales/dice";
import type { Action, DoubleToName, View } from "../worker/messages";
import { turnLine } from "./captions";
import type { MatchController } from "./matchController";

// How long a button ignores taps after it appears where another one was.
export const DOUBLE_TAP_MS = 350;
export const SECOND_THOUGHT_MS = 700;

export interface Choice {
  label: string;
  /** Without it there is nothing to press, and the label only says how things stand. */
  run?(): void;
}

export interface Offer {
  /** The main choice comes last. */
  choices: Choice[];
  /** The dice that stand in place of any choices, when a double is to be named. */
  doubles?: DoubleToName[];
  pauseMs?: number;
}

/** A button that sends an action. Its text is the action's name, unless `key` is given. */
const choiceOf = (match: MatchController, action: Action, key: string = action.type): Choice => ({
  label: t(key),
  run: () => match.act(action),
});

function waitingOffer({ scene, waysOnward }: MatchController, view: View): Offer {
  if (scene.pauses.isLingering.value) {
    const label = t(view.is_over ? "result" : "next_game");
    return { choices: [{ label, run: () => scene.pauses.skip() }], pauseMs: SECOND_THOUGHT_MS };
  }
  if (waysOnward) return { choices: waysOnward, pauseMs: SECOND_THOUGHT_MS };
  // A turn of his own that offers nothing is one whose action is still under way.
  const isOwnTurn = !view.automatic && !view.is_over;
  const label = isOwnTurn ? t("working") : turnLine(scene.narratedSetup(view), view);
  return { choices: [{ label }] };
}

/** A ladder has up to 24 steps, so its commonest moves take one tap each. */
function ladderShortcuts(stagedPlay: StagedPlay): Choice[] {
  const { reason, obvious } = stagedPlay.turn;
  if (stagedPlay.made.value.length) {
    // It keeps its place while it cannot be used, so that a tap too many lands on nothing else.
    const run = stagedPlay.repetition.value && (() => stagedPlay.repeat());
    return [{ label: t("match.repeat"), run }];
  }
  if (reason !== "bearing_off" || !obvious) return [];
  return [{ label: t("match.bear_off"), run: () => stagedPlay.stage(obvious) }];
}

function playOffer(match: MatchController, view: View): Offer {
  const stagedPlay = match.stagedPlay.value;
  if (!stagedPlay) return waitingOffer(match, view);
  const { complete, dice } = stagedPlay.node.value;
  const undo = stagedPlay.made.value.length ? [{ label: t("undo"), run: () => match.undo() }] : [];
  const shortcuts = view.ladder ? ladderShortcuts(stagedPlay) : [];
  const main = complete
    ? { label: t("confirm"), run: () => match.confirm() }
    : { label: t("match.to_play", { dice: diceText(dice) }) };
  return { choices: [...undo, ...shortcuts, main] };
}

function rollOffer(match: MatchController, view: View, onDouble: () => void): Offer {
  const double = view.can_double ? [{ label: t("double"), run: onDouble }] : [];
  return {
    choices: [...double, choiceOf(match, { type: "roll" })],
    pauseMs: view.is_shared ? DOUBLE_TAP_MS : 0,
  };
}

function answers(match: MatchController, actions: Action[]): Offer {
  return { choices: actions.map((action) => choiceOf(match, action)), pauseMs: SECOND_THOUGHT_MS };
}

function nextGameOffer(match: MatchController, view: View): Offer {
  const isUnlimited = view.setup.length === null;
  const finish = isUnlimited ? [choiceOf(match, { type: "stop" }, "finish")] : [];
  return {
    choices: [...finish, choiceOf(match, { type: "roll" }, "next_game")],
    pauseMs: SECOND_THOUGHT_MS,
  };
}

/** Double asks for a second tap. */
export function confirmDoubleOffer(match: MatchController, onCancel: () => void): Offer {
  return {
    choices: [
      { label: t("cancel"), run: onCancel },
      choiceOf(match, { type: "double" }, "confirm"),
    ],
    pauseMs: DOUBLE_TAP_MS,
  };
}

/** What the player can do in a view. */
export function offerAt(match: MatchController, view: View, onDouble: () => void): Offer {
  if (view.automatic || view.is_over || match.isBusy.value) return waitingOffer(match, view);
  switch (view.phase) {
    case "play":
      return playOffer(match, view);
    case "naming":
      return { choices: [], doubles: view.doubles_to_name, pauseMs: DOUBLE_TAP_MS };
    case "doubled":
    case "beavered": {
      const beaver: Action[] = view.can_beaver ? [{ type: "beaver" }] : [];
      return answers(match, [{ type: "pass" }, ...beaver, { type: "take" }]);
    }
    case "resigning":
      return answers(match, [{ type: "refuse" }, { type: "accept" }]);
    case "over":
      return nextGameOffer(match, view);
    default:
      return rollOffer(match, view, onDouble);
  }
}
