// The few things that the computer's character says. They never judge a play or foretell a result.
import type { EventView, Setup, View } from "../worker/messages";

export type Voice = "gentle" | "dry" | "brisk" | "proud";
export type Moment = "greets" | "hits" | "is_hit" | "admires" | "wins" | "loses";

/** The gauntlet's characters by name, and every other opponent by its level. */
const SPEAKERS: Record<Voice, string[]> = {
  gentle: ["Kria", "Aragil", "novice"],
  dry: ["Hudhud", "Glafki", "regular"],
  brisk: ["Tekir", "Lagos", "Shahin", "expert"],
  proud: ["Lisa", "Aslan", "master"],
};
const COMPUTER_SIDE = 1;
/** After a remark, so many events of a game pass in silence. It is about four turns each. */
const QUIET_EVENTS = 16;
/** A play of so many pips takes a large double. */
const ADMIRED_PIPS = 20;

export function voiceOf({ names, level }: Pick<Setup, "names" | "level">): Voice {
  const voices = Object.keys(SPEAKERS) as Voice[];
  const voiceFor = (key: string | null) =>
    voices.find((each) => SPEAKERS[each].includes(key ?? ""));
  return voiceFor(names[COMPUTER_SIDE]) ?? voiceFor(level) ?? "dry";
}

function momentOf(event: EventView, { ended, score }: View): Moment | undefined {
  if (event.type === "stop" || event.type === "forfeit" || ended?.winner === null) return undefined;
  if (ended) return ended.winner === COMPUTER_SIDE ? "wins" : "loses";
  if (event.type === "opening" && score.every((points) => points === 0)) return "greets";
  if (event.type !== "move") return undefined;
  const isComputers = event.side === COMPUTER_SIDE;
  const isHit = event.steps.some(({ sends, pins }) => sends !== null || pins);
  if (isHit) return isComputers ? "hits" : "is_hit";
  if (event.ladder) return undefined; // its next group may be blocked, and pass the dice on
  const pips = event.steps.reduce((sum, { die }) => sum + die, 0);
  return !isComputers && pips >= ADMIRED_PIPS ? "admires" : undefined;
}

/** Chooses when to speak: each remark at most once in a game, and never two close together. */
export class Reactions {
  private readonly saidInThisGame = new Set<Moment>();
  private quietUntilSeq = 0;

  /** The moment to remark on after an event, if any. Only the computer makes remarks. */
  after(event: EventView, view: View): Moment | undefined {
    if (event.type === "next_game") this.saidInThisGame.clear();
    const moment = view.setup.level ? momentOf(event, view) : undefined;
    if (!moment || this.saidInThisGame.has(moment)) return undefined;
    if (!view.ended && view.seq < this.quietUntilSeq) return undefined;
    this.saidInThisGame.add(moment);
    if (moment !== "greets") this.quietUntilSeq = view.seq + QUIET_EVENTS;
    return moment;
  }
}
