// What a play leads to in a long turn, and how long the screen dwells on it.
import type { EventView, MoveEventView } from "../worker/messages";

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
