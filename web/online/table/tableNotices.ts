// What a player is told at an online table, beside the moves.
import { t } from "../../locales";
import { playerName } from "../../locales/phrases";
import type { Scene } from "../../play/scene";
import { announce, toast } from "../../ui/notices";
import { route } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import type { Entry, OnlineView, PhraseFrame, Setup } from "../../worker/messages";
import type { CheckedLog } from "./checkedLog";
import { isOtherSeedUsual } from "./otherSeed";

const hasSeed = (entries: Entry[]) => entries.some(({ type }) => type === "seed");

/** `nearSeat` is the seat of the player at the bottom of the screen. */
export function showPhrase(
  scene: Scene,
  setup: Setup | undefined,
  { side, phrase }: PhraseFrame,
  nearSeat: number,
) {
  const shownSide = side === nearSeat ? 0 : 1;
  const isKnown = catalogue.phrases.includes(phrase); // a later release may have more
  if (!setup || !isKnown) return;
  const words = t(`phrase.${phrase}`);
  const line = `${playerName(setup, shownSide)}: ${words}`;
  if (shownSide === 0) return toast(line);
  scene.say(words);
  announce(line);
}

export interface RestoreNews {
  /** A backup from before the seal may lead to other dice. */
  hasSameDice: boolean;
}

/** What there is to tell, if the new entries of a running match speak of a restore. */
export function restoreNewsIn(fresh: Entry[], { status }: OnlineView): RestoreNews | undefined {
  if (!fresh.some(({ type }) => type === "restored")) return undefined;
  return { hasSameDice: status === "playing" && !hasSeed(fresh) };
}

/** Says once that the player's seed came from another of his devices. */
export function tellOfOtherSeed(
  log: CheckedLog,
  fresh: Entry[],
  before: OnlineView | undefined,
  latest: OnlineView,
) {
  // A daily match is opened many times, and its seeds may change until the first roll.
  const isNews = log.isDaily
    ? hasSeed(fresh) && latest.status === "playing"
    : !before?.has_other_seed && !latest.reason;
  if (!latest.has_other_seed || !isNews) return;
  if (isOtherSeedUsual(log)) toast(t("online.other_device"));
  else toast(t("online.other_seed"), { lasting: true, screen: route.peek() });
}
