// An online match's log on this device: Python checks each entry, and then it is stored.
import { Problem } from "../../base/problem";
import { reopening } from "../../play/matchCommands";
import { savedMatch } from "../../storage/matches";
import { giveUpEntries } from "../../storage/rewinding";
import { type Header, keepEntries, newHeader, takeSeat } from "../../storage/witnessedMatches";
import { ask } from "../../worker/client";
import type { Entry, OnlineStep, OnlineView, StoredMatch } from "../../worker/messages";
import { countNotActedOut, isDailyLog } from "../daily/recap";

/** When more entries than this come at once, the board jumps to the last of them. */
const MOST_ENTRIES_ACTED_OUT = 6;

/** For `reopening`, with a command that carries all that it needs. */
export const needsNoOpenMatch = async () => {};

export class CheckedLog {
  header?: Header;
  entries: Entry[] = [];
  private hadSeat = false;

  /** The record is given the `date`, or else that of this device's first visit. */
  constructor(
    private readonly code: string,
    private readonly date?: Date,
  ) {}

  get isWatching() {
    return this.header?.side === null;
  }

  get isDaily() {
    return isDailyLog(this.entries);
  }

  /** Reads what this device has stored of the match. */
  async load() {
    const stored = await savedMatch(this.code);
    this.hadSeat = stored !== null;
    this.entries = (stored?.events ?? []) as unknown as Entry[];
  }

  /** Adds entries that have been checked. A spectator stores nothing. */
  async keep(fresh: Entry[], latest: OnlineView | undefined) {
    if (latest && !this.isWatching) await keepEntries(this.code, fresh, latest);
    this.entries.push(...fresh);
  }

  /** The present game's events, up to an entry. */
  gameUpTo(seq: number) {
    return ask("online_game_so_far", { saved: this.savedWith(this.entries.slice(0, seq)) });
  }

  /** Takes the seat that the server names. A spectator has none. */
  async sitDown(side: number | null) {
    if (side === null && this.hadSeat) throw new Problem("unauthorised");
    if (side !== null && this.isWatching) throw new Problem("signed_in"); // nothing was stored
    this.header =
      side === null ? newHeader(this.code, null) : await takeSeat(this.code, side, this.date);
    this.hadSeat = side !== null;
  }

  /** Drops the entries that a restored server no longer has, and says whether there were any. */
  async giveUpWhatWasLost(served: Entry[]) {
    const given = { saved: this.savedWith(this.entries), entries: served };
    const rewind = await reopening(() => ask("rewind_online", given), needsNoOpenMatch);
    if (!rewind || !this.header) return false;
    if (!this.isWatching) this.header = await giveUpEntries(this.header, rewind);
    this.entries = this.entries.slice(0, rewind.kept);
    return true;
  }

  /** Has Python check new entries, and returns the steps in which to show them. */
  async check(entries: Entry[], isOnScreen: boolean): Promise<OnlineStep[]> {
    const jumpedOver = entries.slice(0, this.countJumpedOver(entries, isOnScreen));
    const actedOut = entries.slice(jumpedOver.length);
    const before = [...this.entries, ...jumpedOver];
    const steps: OnlineStep[] = [];
    if (!isOnScreen || jumpedOver.length)
      steps.push({ event: null, online: await this.openInPython(before) });
    if (!actedOut.length) return steps;
    const heard = await reopening(
      () => ask("hear_online", { match: this.code, seq: before.length, entries: actedOut }),
      () => this.openInPython(before),
    );
    return [...steps, ...heard];
  }

  private countJumpedOver(entries: Entry[], isOnScreen: boolean) {
    const side = this.header?.side ?? null;
    if (side !== null && isDailyLog(this.entries.length ? this.entries : entries))
      return countNotActedOut(entries, side, !isOnScreen);
    return !isOnScreen || entries.length > MOST_ENTRIES_ACTED_OUT ? entries.length : 0;
  }

  /** A daily match may have been restored from a backup, which only its whole log shows. */
  get lastEntryToName() {
    return this.isDaily ? 0 : this.entries.length;
  }

  private savedWith(entries: Entry[]) {
    return { header: this.header, events: entries } as unknown as StoredMatch;
  }

  private openInPython(entries = this.entries) {
    return ask("open_online", { saved: this.savedWith(entries) });
  }

  /** Asks Python about the match, which it opens again if it has lost it. */
  aboutMatch<T>(question: (at: { match: string; seq: number }) => Promise<T>) {
    const at = { match: this.code, seq: this.entries.length };
    return reopening(
      () => question(at),
      () => this.openInPython(),
    );
  }
}
