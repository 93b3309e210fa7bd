// What the Real dice screen says about a draft.
import { isolated, ltr, t } from "../../locales";
import { gameLine, playerName, subject } from "../../locales/phrases";
import type { DraftMoveView, DraftView, Setup } from "../../worker/messages";
import { diceText } from "../playedDice";

export const COMPUTER_SIDE = 1;

/** Both players' names. */
export function draftTitle(setup: Setup) {
  const [white, black] = setup.names;
  const names: Setup["names"] = setup.level
    ? [white || "Player", "Computer"]
    : [white || "White", black || "Black"];
  return [0, 1].map((side) => isolated(playerName({ ...setup, names }, side))).join(" – ");
}

/** A move as a sentence. */
export function moveSentence(setup: Setup, move: DraftMoveView) {
  const { type, side, dice, play } = move;
  const who = subject(setup, side);
  if (type === "start") return t("dice.starts", who);
  if (type !== "turn") return t(`said.${type}`, who);
  if (!dice) return t("fault.no_roll");
  const values = { ...who, dice: ltr(diceText(dice, move)) };
  if (play === null && move.origin) return t("dice.ask_play", values);
  if (play === null || (!play && move.is_illegal)) return t("said.roll", values);
  return play ? t("said.move", { ...values, play: ltr(play) }) : t("said.blocked", values);
}

/** What the last game came to, if the cursor is after its end. */
export function resultSentence({ setup, result, moves, cursor }: DraftView) {
  return result && cursor.move === moves.length ? gameLine(setup, result) : "";
}

/** Whether the dice that are awaited are a named double, which one die stands for. */
export const isNaming = ({ awaits, moves, cursor }: DraftView, isRerolling: boolean) =>
  awaits === "naming" || (isRerolling && moves[cursor.move]?.origin === "named");

/** What is to be entered next. `diceTyped` is how many dice of a roll he has given so far. */
export function prompt(view: DraftView, isRerolling: boolean, diceTyped: number) {
  const who = subject(view.setup, view.actor ?? 0);
  if (view.awaits === "opening" || (isRerolling && view.choice?.is_opening)) {
    const sideOfDie = diceTyped;
    return t("dice.ask_opening", subject(view.setup, sideOfDie));
  }
  if (view.awaits === "nothing") return view.fault ? "" : t("rule.match_over");
  if (view.awaits === "answer") {
    return t("dice.ask_answer", { ...who, value: view.board.cube?.value ?? 0 });
  }
  if (isNaming(view, isRerolling)) return t("dice.ask_naming", who);
  if (view.awaits === "go_on") {
    const [die = 0] = view.owed_dice;
    const dice = ltr(diceText([die, die], { steps_owed: view.owed_dice.length }));
    return die ? t("dice.ask_play", { ...who, dice }) : t("dice.ask_naming", who);
  }
  if (view.choice && !isRerolling) {
    const dice = ltr(diceText(view.choice.dice, view.moves[view.cursor.move]));
    return t("dice.ask_play", { ...who, dice });
  }
  return t(view.can_skip ? "dice.ask_skip" : "dice.ask_roll", who);
}

/** What is wrong at the cursor, after the play that was entered and before the rule that it breaks. */
export function faultSentence({ fault, choice, moves, cursor }: DraftView) {
  if (!fault) return "";
  const play = moves[cursor.move]?.play;
  const rule = choice?.can_keep && choice.broken_rule;
  return [play && `${ltr(play)} ·`, t(fault), rule && t(rule)].filter(Boolean).join(" ");
}
