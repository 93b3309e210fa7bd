// Looking back through the present game, one play at a time, on the match's own board.
import { useEffect } from "preact/hooks";
import type { Throw } from "../board/Dice";
import { ltr, t } from "../locales";
import { eventLine, type NarratedSetup } from "../locales/phrases";
import { errorSentence } from "../locales/problems";
import { announce, toast } from "../ui/notices";
import { IconButton } from "../ui/parts";
import type { PastEvent } from "../worker/messages";
import type { Caption } from "./captions";
import { inFrameNumbers } from "./frameNotation";
import type { GameLog } from "./gameLog";
import { rungsAt } from "./rungs";
import type { Scene } from "./scene";

/** No throw of the match has this id. */
const PAST_THROW_ID = -1;

export const pastLine = (setup: NarratedSetup, { event, board }: PastEvent) =>
  eventLine(setup, inFrameNumbers(event, board));

/** What happened at the event that is shown, and its place in the game. */
export function pastCaption({ shown, shownIndex, events }: GameLog, setup: NarratedSetup): Caption {
  const place = `${(shownIndex.value ?? 0) + 1} / ${events.value.length}`;
  return { lines: [shown.value ? pastLine(setup, shown.value) : "", ltr(place)] };
}

/** What the board shows of an earlier event, which is one of the log's. */
export function pastBoard(past: PastEvent, log: GameLog) {
  const { event, board } = past;
  if (event.type !== "move") return { board };
  const dice: Throw = {
    id: PAST_THROW_ID,
    faces: event.dice,
    side: event.side,
    all: event.dice_to_play,
    isAtRest: true,
  };
  const earlier = log.events.value.slice(0, log.shownIndex.value);
  return {
    board,
    dice,
    marks: event.steps,
    ladder: event.ladder && rungsAt(event.ladder, earlier),
  };
}

/** One button to look back, which then steps further back, and one to step on. */
export function LookBackButtons({ scene }: { scene: Scene }) {
  const { log } = scene;
  const past = log.shown.value;
  const isEmpty = !log.events.value.length && !log.joinedAt.value;
  useEffect(() => {
    const view = scene.view.value;
    if (!past || !view) return;
    scene.settleDice();
    announce(pastLine(scene.narratedSetup(view), past));
  }, [past]);

  function stepBack() {
    log.complete().then(
      () => log.step(-1),
      (error) => toast(errorSentence(error)),
    );
  }

  return (
    <span class={past ? "look-back" : "look-back closed"}>
      <IconButton
        icon={past ? "back" : "history"}
        label={t(past ? "look_back.earlier" : "look_back")}
        waiting={isEmpty || log.shownIndex.value === 0}
        onClick={stepBack}
      />
      {past && <IconButton icon="next" label={t("look_back.later")} onClick={() => log.step(1)} />}
    </span>
  );
}
