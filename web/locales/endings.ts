// How a game ended, in words.
import type { GameSummary } from "../worker/messages";
import { t } from "./index";

/** Whether a game was a gammon or more. A count of checkers has no such name. */
export const hasNamedValue = ({ value, is_counted }: GameSummary) => value > 1 && !is_counted;

/** What ended a game. Where checkers are counted, it says how many the loser had left. */
export function causeOfEnd({ ending, value, is_counted }: GameSummary) {
  const isByCount = is_counted && ending === "borne_off";
  return isByCount ? t("ending.counted", { count: value }) : t(`ending.${ending}`);
}
