// What the player hears and feels when something happens on the board.
import { paced, preferences } from "../storage/preferences";
import type { StepView } from "../worker/messages";
import { isTray } from "./geometry";
import { chime, knock } from "./sounds";

/** When the dice strike the wood, at normal speed. The keyframes in dice.css bounce in step. */
const BOUNCE_SECONDS = [0.2, 0.4, 0.53, 0.61];
/** The second die lands a little after the first. */
const SECOND_DIE_SECONDS = 0.035;
/** At instant speed the bounces would otherwise merge into one click. */
const QUICKEST_BOUNCES = 0.35;
const FANFARE_NOTE_SECONDS = 0.14;
// Notes, in semitones.
const WINNING_NOTES = [0, 4, 7, 12];
const LOSING_NOTES = [4, 0, -5];
const PENTATONIC_SCALE = [0, 2, 4, 7, 9];
const FIRST_BEAR_OFF_NOTE = -7;
const GAINING_NOTES = [7, 12];
const PASSING_NOTES = [2, -3];

function vibrate(milliseconds: number | number[]) {
  if (!preferences.value.haptics || !navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.(milliseconds);
}

/** Bearing off climbs a pentatonic scale, which has no sour note. */
function bearOffNote(checkersOffBefore: number): number {
  const octave = Math.floor(checkersOffBefore / PENTATONIC_SCALE.length);
  const note = PENTATONIC_SCALE[checkersOffBefore % PENTATONIC_SCALE.length] ?? 0;
  return FIRST_BEAR_OFF_NOTE + 12 * octave + note;
}

function playNotes(notes: number[]) {
  for (const [index, note] of notes.entries()) chime(note, index * FANFARE_NOTE_SECONDS);
}

export const feedback = {
  /** Each bounce is the click of two dice over the hollow note of the box, and is softer. */
  dice() {
    const pace = Math.max(paced(1), QUICKEST_BOUNCES);
    for (const [bounce, seconds] of BOUNCE_SECONDS.entries()) {
      const strength = 0.68 ** bounce;
      const delay = seconds * pace;
      knock(310 + bounce * 30, 2.6 * strength, delay);
      knock(2100 + bounce * 180, strength, delay);
      knock(2700 - bounce * 150, 0.7 * strength, delay + SECOND_DIE_SECONDS);
    }
    vibrate([0, 200 * pace, 10]);
  },

  /** One second of a clock that is about to run out. */
  tick() {
    knock(1900, 0.8);
  },

  /** `stacks` are the board after the step. */
  step({ target, sends, pins }: StepView, stacks: string[]) {
    if (isTray(target)) {
      chime(bearOffNote((stacks[target]?.length ?? 1) - 1));
    } else if (sends !== null || pins) {
      knock(1500, 2.2, 0.08);
      knock(520, 1.4, 0.19);
      vibrate([14, 40, 14]);
    } else {
      knock(750, 1.2, 0.08);
    }
  },

  cube() {
    knock(380, 2);
    vibrate(20);
  },

  /** Dice are set down, and not thrown. */
  setDown() {
    knock(340, 1.6);
    knock(2200, 0.6, SECOND_DIE_SECONDS);
  },

  /** A ladder has reached its group of `die`s. Each is a note higher than the last. */
  climb(die: number) {
    feedback.setDown();
    chime(PENTATONIC_SCALE[die - 2] ?? 0);
  },

  /** A play has earned a double or another roll. */
  gain() {
    playNotes(GAINING_NOTES);
    vibrate(14);
  },

  /** Dice have passed to the other side, or are lost. */
  loss() {
    playNotes(PASSING_NOTES);
    vibrate([20, 60, 20]);
  },

  fanfare(isWin: boolean) {
    playNotes(isWin ? WINNING_NOTES : LOSING_NOTES);
  },
};
