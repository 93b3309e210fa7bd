// The optional clock of Pass & Play. Python gives it a deadline whenever the turn passes, and the
// page counts the time for which the match has been on the screen since then.
import { signal } from "@preact/signals";
import type { Countdown, StoredClock } from "../storage/matches";
import { ask } from "../worker/client";
import type { Setup } from "../worker/messages";
import { freeTimeAt, reservesAt } from "./countdown";

const TICK_MS = 250;

interface ClockListener {
  /** The reading has changed. */
  onChange(): void;
  onTimeOut(side: number): void;
}

export class PassAndPlayClock {
  /** Absent until Python has given a deadline, unless this release stored one. */
  private readonly countdown = signal<Countdown | undefined>(undefined);
  private readonly lastStored: StoredClock;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly setup: Setup,
    { clock, freeTime, countdown }: StoredClock,
    private readonly listener: ClockListener,
  ) {
    this.lastStored = { clock, freeTime };
    this.countdown.value = countdown;
  }

  /** What the clock shows now, in the form in which it is stored. */
  get reading(): StoredClock {
    const countdown = this.countdown.value;
    if (!countdown) return this.lastStored;
    const { view, elapsed } = countdown;
    return { clock: reservesAt(view, elapsed), freeTime: freeTimeAt(view, elapsed), countdown };
  }

  /** Makes it `side`'s turn, or with null nobody's. Python is asked only if that is a change. */
  async passTo(side: number | null) {
    const view = this.countdown.value?.view;
    if (view && (view.running?.side ?? null) === side) return;
    this.pause();
    const { clock = null, freeTime = null } = this.reading;
    const passed = await ask("pass_clock", {
      length: this.setup.length,
      setup: this.setup,
      reserves: clock,
      free_time: freeTime,
      side,
    });
    this.countdown.value = { view: passed, elapsed: 0 };
    this.listener.onChange();
  }

  /** Takes over the time that another tab has counted in the same turn. */
  catchUpWith({ countdown }: StoredClock) {
    const side = this.countdown.value?.view.running?.side;
    if (countdown && countdown.view.running?.side === side) this.countdown.value = countdown;
  }

  /** Lets the time run, if it is somebody's turn. */
  run() {
    if (this.countdown.value?.view.running) this.timer ??= setInterval(() => this.tick(), TICK_MS);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** It counts ticks and not the time of day, so a hidden page or a sleeping device costs nothing. */
  private tick() {
    const countdown = this.countdown.value;
    const running = countdown?.view.running;
    if (document.hidden || !running) return;
    const elapsed = countdown.elapsed + TICK_MS;
    this.countdown.value = { ...countdown, elapsed };
    this.listener.onChange();
    if (elapsed >= running.deadline) {
      this.pause();
      this.listener.onTimeOut(running.side);
    }
  }
}
