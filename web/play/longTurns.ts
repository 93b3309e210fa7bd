// What is said and heard between the plays of one long turn: a ladder, or a 1-2 and what it earns.
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { type NarratedSetup, subject } from "../locales/phrases";
import type { EventView, MoveEventView, View } from "../worker/messages";

export type Sequel = NonNullable<MoveEventView["sequel"]>;

// Pauses at normal speed.
const NEXT_GROUP_MS = 280;
const CHANGE_OF_COURSE_MS = 1100;

export const sequelOf = (event: EventView | undefined) =>
  event?.type === "move" ? event.sequel : undefined;

/** How long the result of an event stays before anything follows without a tap, if that is special. */
export function pauseAfter(event: EventView | undefined): number | undefined {
  if (event?.type === "name_double") return CHANGE_OF_COURSE_MS;
  const sequel = sequelOf(event);
  if (!sequel) return undefined;
  return sequel === "next_group" ? NEXT_GROUP_MS : CHANGE_OF_COURSE_MS;
}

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
