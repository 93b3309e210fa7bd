import { feedback } from "../board/feedback";
import { StagedPlay } from "../board/stagedPlay";
import { t } from "../locales";
import { announce } from "../ui/notices";
import { ask } from "../worker/client";
import type { TurnView } from "../worker/messages";

/** The knock comes as the checker lands, so making it can wait until the tap has been drawn. */
const KNOCK_DELAY_MS = 60;
/** How long a rule stays beside the tap, unless the player moves on sooner. */
const REFUSAL_MS = 4500;

function explain(stagedPlay: StagedPlay, place: number, rule: string) {
  const refusal = { place, text: t(`rule.${rule}`) };
  stagedPlay.refusal.value = refusal;
  announce(refusal.text);
  setTimeout(() => {
    if (stagedPlay.refusal.value === refusal) stagedPlay.refusal.value = null;
  }, REFUSAL_MS);
}

/** Begins a staged play that makes its sounds and explains illegal attempts.
 * Matches, lessons and puzzles all use it. */
export function startStaging(turn: TurnView, stacks: string[], onMove = () => {}): StagedPlay {
  const stagedPlay: StagedPlay = new StagedPlay(turn, stacks, {
    moved({ steps }) {
      const loudest = steps.find((step) => step.sends !== null || step.pins) ?? steps.at(-1);
      const after = stagedPlay.stacks.value;
      if (loudest) setTimeout(() => feedback.step(loudest, after), KNOCK_DELAY_MS);
      onMove();
    },
    refused(source, target) {
      const staged = stagedPlay.steps.value;
      ask("why", { position: turn.position, staged, source, target }).then(
        (rule) => staged === stagedPlay.steps.value && explain(stagedPlay, target ?? source, rule),
        () => {}, // without Python the attempt is still refused, only not explained
      );
    },
  });
  return stagedPlay;
}
