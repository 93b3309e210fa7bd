// The player's settings. They live in localStorage, because the first paint needs them at once.
import { signal } from "@preact/signals";
import type { Setup } from "../worker/messages";
import { storedName } from "./site";

const KEY = storedName("tavla-royale");
const VERSION = 1;

/** How many times longer than normal everything takes at each speed. */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** The values that each setting can take; the first is its default. */
export const CHOICES = {
  language: ["auto", "en", "tr", "el", "ru", "ar", "fa", "hy"],
  corner: ["bottom_right", "bottom_left", "top_right", "top_left"],
  colour: ["light", "dark"],
  speed: ["normal", "slow", "fast", "instant"],
  numbers: [true, false],
  oneTap: [false, true],
  fastMode: [false, true],
  autoRoll: [false, true],
  forcedPlays: [true, false],
  autoBearOff: [false, true],
  tutor: [false, true],
  deepHints: [false, true],
  analysisDepth: ["standard", "quick", "deep"],
  diceCalls: [false, true],
  reactions: [true, false],
  sound: [true, false],
  haptics: [true, false],
  colourBlind: [false, true],
  patterns: [false, true],
  reducedMotion: [false, true],
  clock: [false, true],
  faceToFace: [false, true],
  tutorialOffered: [false, true],
} as const;

export type Choices = { -readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };
export type Preferences = Choices & {
  setups: { computer?: Setup; pass?: Setup; gauntlet?: Setup };
  /** The last match against the computer was at this table, or with null was practice. */
  table?: string | null;
};

/** What Quick Match and New Match remember. It belongs to a profile, not to the device. */
export type LastSetups = Pick<Preferences, "setups" | "table">;

export function lastSetups(): LastSetups {
  const { setups, table } = preferences.value;
  return { setups, table };
}

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {}; // forbidden or damaged: the defaults serve
  }
}

/** The settings in `data` that are valid, and the defaults for the rest. */
export function validChoices(data: Record<string, unknown>): Choices {
  const pairs = Object.entries(CHOICES).map(([key, values]: [string, readonly unknown[]]) => {
    const [byDefault] = values;
    return [key, values.includes(data[key]) ? data[key] : byDefault];
  });
  return Object.fromEntries(pairs);
}

const load = (): Preferences => ({
  ...validChoices(stored()),
  setups: { ...(stored().setups ?? {}) },
  table: stored().table as Preferences["table"],
});

export const preferences = signal(load());

/** Changes some settings, and stores them. Keys that a later release stored are kept. */
export function prefer(changes: Partial<Preferences>) {
  preferences.value = { ...preferences.value, ...changes };
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ ...stored(), ...preferences.value, version: VERSION }),
    );
  } catch {
    // They hold until the tab closes. The store of matches reports full or forbidden storage.
  }
}

addEventListener("storage", () => {
  preferences.value = load();
});

/** How long something lasts at the chosen speed, given its length at normal speed. */
export const paced = (milliseconds: number) => milliseconds * PACES[preferences.value.speed];

/** Whether anything may move: neither the speed, a setting nor the system rules it out. */
export const wantsMotion = () =>
  paced(1) > 0 &&
  !preferences.value.reducedMotion &&
  !matchMedia("(prefers-reduced-motion: reduce)").matches;
