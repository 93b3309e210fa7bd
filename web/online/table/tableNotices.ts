// What a player is told at an online table, beside the moves.
import { t } from "../../locales";
import { playerName } from "../../locales/phrases";
import type { Scene } from "../../play/scene";
import { announce, toast } from "../../ui/notices";
import { catalogue } from "../../worker/catalogue";
import type { Entry, OnlineView, PhraseFrame, Setup } from "../../worker/messages";
import type { CheckedLog } from "./checkedLog";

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

/** Says that the server was restored. A backup from before the seal may lead to other dice. */
export function tellOfRestore(fresh: Entry[], { status, reason }: OnlineView) {
  if (reason) return;
  const sentences = [t("daily.restored")];
  if (status === "playing" && !hasSeed(fresh)) sentences.push(t("daily.same_dice"));
  toast(sentences.join(" "), { lasting: true });
}

/** Says once that the player's seed came from another of his devices. */
export function tellOfOtherSeed(
  { isDaily, header }: CheckedLog,
  fresh: Entry[],
  before: OnlineView | undefined,
  latest: OnlineView,
) {
  // A daily match is opened many times, and its seeds may change until the first roll.
  const isNews = isDaily
    ? hasSeed(fresh) && latest.status === "playing"
    : !before?.has_other_seed && !latest.reason;
  // That is usual in a daily match, unless this device had begun to give a seed of its own.
  const lasting = !isDaily || Boolean(header?.has_sent_hash);
  if (latest.has_other_seed && isNews) toast(t("online.other_seed"), { lasting });
}
