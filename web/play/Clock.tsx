// One side's clock. It alone listens to the time, so a tick redraws nothing else.
import { useEffect } from "preact/hooks";
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { subject } from "../locales/phrases";
import { classNames } from "../ui/classNames";
import { announce } from "../ui/notices";
import type { View } from "../worker/messages";
import { clockFace, wholeSeconds } from "./countdown";
import type { MatchController } from "./matchController";

const LOW_SECONDS = 30;
const LAST_SECONDS = 10;

export function Clock({ match, view, side }: { match: MatchController; view: View; side: number }) {
  const reserve = match.reserves?.[side];
  const { freeTime } = match;
  const isRunning = freeTime?.side === side;
  const seconds = wholeSeconds(reserve ?? Number.POSITIVE_INFINITY);
  const freeSeconds = isRunning ? wholeSeconds(freeTime.milliseconds) : 0;
  const isLow = seconds <= LOW_SECONDS;
  const isNearlyOut = seconds <= LAST_SECONDS;
  // The opponent's clock is his own worry, and makes no sound here.
  const isSpendingOwnTime = isRunning && freeSeconds === 0 && !view.automatic;

  useEffect(() => {
    if (!isSpendingOwnTime || !isLow) return;
    announce(t("clock.low", { ...subject(view.setup, side), time: clockFace(reserve ?? 0) }));
  }, [isSpendingOwnTime, isLow, isNearlyOut]);
  useEffect(() => {
    if (isSpendingOwnTime && isNearlyOut) feedback.tick();
  }, [seconds]);

  const inWords = match.timeInWords(side);
  if (inWords) {
    return (
      <div class={classNames("clock running in-words", { low: inWords.isShort })}>
        <b role="timer">{inWords.text}</b>
      </div>
    );
  }
  if (reserve === undefined) return null;
  const classes = { running: isRunning, low: isLow, "nearly-out": isNearlyOut };
  return (
    <div class={classNames("clock", classes, { free: freeSeconds > 0 })} dir="ltr">
      <b role="timer">{clockFace(reserve)}</b>
      {freeSeconds > 0 && (
        <span role="img" aria-label={t("clock.free", { seconds: freeSeconds })}>
          +{freeSeconds}
        </span>
      )}
    </div>
  );
}
