// The commands that have no answer yet. Python decides what has been answered and what is sent
// again: see protocol/outbox.py.
import { reopening } from "../../play/matchCommands";
import { ask } from "../../worker/client";
import type { Command, OnlineView, ServerFrame } from "../../worker/messages";
import { needsNoOpenMatch } from "./checkedLog";

export const newCommandId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Only the match's queued work may change it, since `settle` replaces the list after a wait. */
export class Outbox {
  private waiting: Command[] = [];

  constructor(private readonly send: (command: Command) => void) {}

  get isEmpty() {
    return this.waiting.length === 0;
  }

  /** Keeps a command that is being sent, until it is answered. */
  keep(command: Command) {
    this.waiting.push(command);
  }

  clear() {
    this.waiting = [];
  }

  /** Sends what is due after a frame, and returns the commands that the frame answered. */
  async settle(frame: ServerFrame, side: number | null | undefined, online?: OnlineView) {
    const given = { waiting: this.waiting, frame, side: side ?? null, owed: online?.owed ?? null };
    const settlement = await reopening(() => ask("settle_online", given), needsNoOpenMatch);
    this.waiting = settlement.waiting;
    for (const command of settlement.to_send) this.send(command);
    return settlement.answered;
  }
}
