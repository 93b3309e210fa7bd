// What is written under the board. It is worked out from the view, so it cannot outlast its moment.
import { t } from "../locales";
import { type NarratedSetup, subject } from "../locales/phrases";
import type { EventView, View } from "../worker/messages";
import { longTurnLine } from "./longTurns";
import { winsTheMatch } from "./matchPoint";
import type { Sequel } from "./sequels";

/** How to roll and to move is explained during a match's first few turns. */
const LAST_SEQ_WITH_HELP = 14;

const isOfferOpen = ({ phase }: View) => ["doubled", "beavered", "resigning"].includes(phase);

export const cubeValue = (view: View) => view.board.cube?.value ?? 1;

/** Whose turn it is, in words. */
export function turnLine(setup: NarratedSetup, { actor }: View) {
  return actor === null ? t("working") : t("match.turn", subject(setup, actor));
}

/** A question for the side to act. Of two people at one screen, it names the one who is asked. */
export function addressed(setup: NarratedSetup, view: View, question: string) {
  const { name } = subject(setup, view.actor ?? 0);
  return view.is_shared ? `${name}: ${question}` : question;
}

function resignationQuestion(view: View) {
  const { actor, offer, highest_offer, stake } = view;
  if (winsTheMatch(view, actor ?? 0, offer)) return t("match.accept_and_win");
  // Where checkers are counted, a win can be worth many times what is offered.
  if (highest_offer) return t("match.accept_or_play_on", { most: highest_offer * stake });
  return t("match.do_you_accept");
}

/** Who has offered the cube or a resignation, and then the question or who must answer it. */
function offerLines(setup: NarratedSetup, view: View): string[] {
  const answerer = view.actor ?? 0;
  const asker = subject(setup, 1 - answerer);
  const isResignation = view.phase === "resigning";
  const resignation = asker.who === "you" ? "match.your_resignation" : "match.resignation";
  const offer = isResignation
    ? t(resignation, { ...asker, count: view.offer * view.stake })
    : t(view.phase === "beavered" ? "said.beaver" : "said.double", asker);
  if (view.automatic) return [offer, t("match.must_answer", subject(setup, answerer))];
  const question = isResignation
    ? resignationQuestion(view)
    : t("match.doubled", { value: cubeValue(view), count: view.stake });
  return [offer, addressed(setup, view, question)];
}

export interface Caption {
  lines: string[];
  /** It asks for an answer, and so stands out. */
  isPrompt?: boolean;
}

interface LongTurn {
  /** What the last play has led to. */
  sequel?: Sequel;
  /** The event that is being shown. */
  underWay: EventView | null;
}

/** The caption for a view. `latest` is the event that led to it, if the player saw that. */
export function captionOf(
  setup: NarratedSetup,
  view: View,
  latest: string,
  isWaitingForHim: boolean,
  { sequel, underWay }: LongTurn,
): Caption {
  if (view.is_over) return { lines: [latest] };
  if (isOfferOpen(view)) return { lines: offerLines(setup, view), isPrompt: true };
  if (view.phase === "over") return { lines: [latest || t("match.next_game")] };
  // What was due is old news once it is happening. A ladder's line stays while its checkers move.
  const isStillSo = !underWay || (underWay.type === "move" && underWay.steps.length > 0);
  const longTurn = isStillSo ? longTurnLine(setup, view, sequel) : "";
  if (view.doubles_to_name && longTurn) {
    const hasFadedDice = view.doubles_to_name.some((double) => !double.earns_roll);
    return { lines: [hasFadedDice ? t("naming.faded") : latest, longTurn], isPrompt: true };
  }
  if (longTurn)
    return {
      lines: [latest, longTurn],
      isPrompt: sequel === "dice_pass" || sequel === "extra_roll",
    };
  if (!isWaitingForHim) return { lines: [latest] };
  if (view.phase === "roll" && view.is_shared) return { lines: [latest, turnLine(setup, view)] };
  if (view.phase === "roll" && view.crawford) return { lines: [latest, t("verdict.crawford")] };
  const needsHelp = !latest || view.seq <= LAST_SEQ_WITH_HELP;
  const help = t(view.phase === "roll" ? "match.tap_to_roll" : "match.your_play");
  return { lines: [latest, needsHelp ? help : ""] };
}
