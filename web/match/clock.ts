// The optional clock of Pass & Play: a free delay for each decision, and then the reserve runs.
import { signal } from "@preact/signals";

const [DELAY, RESERVE_A_POINT, UNLIMITED_POINTS, TICK] = [12_000, 120_000, 5, 250];

export class Clock {
  /** Each side's reserve, in milliseconds. */
  readonly reserves;
  private timer?: ReturnType<typeof setInterval>;
  private side: number | null = null;
  private delay = 0;

  constructor(
    length: number | null,
    stored: [number, number] | undefined,
    private readonly onFlag: (side: number) => void,
  ) {
    const full = RESERVE_A_POINT * (length ?? UNLIMITED_POINTS);
    this.reserves = signal<[number, number]>(stored ?? [full, full]);
  }

  /** Runs `side`'s clock, or nobody's. It stands still while the page is hidden. */
  run(side: number | null) {
    if (side === this.side) return;
    clearInterval(this.timer);
    [this.side, this.delay] = [side, DELAY];
    if (side === null) return;
    this.timer = setInterval(() => {
      if (document.hidden) return;
      this.delay -= TICK;
      if (this.delay >= 0) return;
      const reserves: [number, number] = [...this.reserves.value];
      reserves[side] = Math.max((reserves[side] ?? 0) - TICK, 0);
      this.reserves.value = reserves;
      if (!reserves[side]) {
        clearInterval(this.timer);
        this.onFlag(side);
      }
    }, TICK);
  }
}

export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
