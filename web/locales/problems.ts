// What a player is told when something goes wrong.
import { Problem } from "../base/problem";
import { has, t } from "./index";

/** The codes whose English detail tells more than the sentence: where an input is at fault, what
 * the limit is, or a cause that the app does not know. For the others it would only repeat it. */
const CODES_WITH_DETAIL = [
  "ambiguous_play",
  "bad_board",
  "bad_dice",
  "bad_id",
  "bad_notation",
  "bad_request",
  "bad_settings",
  "banned",
  "damaged",
  "illegal_event",
  "mismatch",
  "no_engine",
  "storage",
  "too_large",
  "unexpected",
  "wasm_failed",
  "worker",
];

const messageKeyOf = (code: string) => [`error.${code}`, `rule.${code}`].find(has);

/** The sentence for a Problem's code, in the page's language. */
export const codeSentence = (code: string) => t(messageKeyOf(code) ?? "error.unexpected");

/** The sentence for a Problem, or for anything else that was thrown. */
export const errorSentence = (error: unknown) => codeSentence(Problem.of(error).code);

/** The detail if it is worth showing under the sentence, and otherwise nothing. */
export function usefulDetail({ code, detail }: Problem): string {
  return !messageKeyOf(code) || CODES_WITH_DETAIL.includes(code) ? detail : "";
}
