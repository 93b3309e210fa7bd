// What is said and heard between the plays of one long turn: a ladder, or a 1-2 and what it earns.
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { type NarratedSetup, subject } from "../locales/phrases";
import type { View } from "../worker/messages";
import type { Sequel } from "./sequels";

/** How the turn stands, in words, or "" if it is an ordinary one. `sequel` is the last play's. */
export function longTurnLine(setup: NarratedSetup, view: View, sequel?: Sequel): string {
  const { ladder, actor, phase } = view;
  if (actor === null) return "";
  const player = subject(setup, actor);
  if (phase === "naming") return t("sequel.naming", player);
  if (ladder?.is_passed) return t("sequel.dice_pass", player);
  if (ladder) return ladder.later.length ? t("sequel.next_group") : "";
  if (phase !== "roll") return "";
  if (sequel) return t(`sequel.${sequel}`, player);
  const plainRolls = view.automatic ? 0 : view.plain_rolls?.[actor];
  return plainRolls ? t("match.plain_rolls", { count: plainRolls }) : "";
}

/** Sounds what a play has led to. `view` is the one after it. */
export function soundSequel(sequel: Sequel | undefined, { ladder }: View) {
  if (sequel === "next_group" && ladder) feedback.climb(ladder.die);
  else if (sequel === "naming" || sequel === "extra_roll") feedback.gain();
  else if (sequel === "dice_pass" || sequel === "dice_dropped") feedback.loss();
}
