// The present game's plays and choices, for the move list and for looking back.
// The page notes those that it shows. Python is asked only for the ones that came before.
import { batch, computed, signal } from "@preact/signals";
import type { EventView, PastEvent, View } from "../worker/messages";
import { sequelOf } from "./sequels";

/** Gives the game's events up to a view. */
export type GameLoader = (view: View) => Promise<PastEvent[]>;

const isListed = (event: EventView): event is PastEvent["event"] =>
  "side" in event && event.type !== "roll";

export class GameLog {
  readonly events = signal<PastEvent[]>([]);
  /** The view at which the page joined the game, while the events before it are unknown. */
  readonly joinedAt = signal<View | undefined>(undefined);
  /** The index of the event that the player is looking back at. */
  readonly shownIndex = signal<number | undefined>(undefined);
  readonly shown = computed(() => this.events.value[this.shownIndex.value ?? -1]);
  /** What the latest event has led to, if it was a play in a long turn. */
  readonly lastSequel = computed(() => sequelOf(this.events.value.at(-1)?.event));
  private loading?: { view: View; done: Promise<void> };

  constructor(private readonly load: GameLoader) {}

  /** Begins again at a view that did not follow from the one before, or at a new game. */
  restart(view: View, isNewGame = view.phase === "opening") {
    batch(() => {
      this.events.value = [];
      this.joinedAt.value = isNewGame ? undefined : view;
      this.shownIndex.value = undefined;
    });
  }

  /** Notes an event. If the player now has to act, it brings him back to the present. */
  note(event: EventView, view: View) {
    if (event.type === "next_game") return this.restart(view, true);
    batch(() => {
      if (isListed(event)) this.events.value = [...this.events.value, { event, board: view.board }];
      if (!view.automatic || view.ended) this.shownIndex.value = undefined;
    });
  }

  /** Fetches the events that the page did not see. After a failure it can be called again. */
  async complete() {
    const view = this.joinedAt.value;
    if (!view) return;
    if (this.loading?.view !== view) this.loading = { view, done: this.fetchUpTo(view) };
    await this.loading.done;
  }

  /** Shows the event at `index`. One past the last, or none, is the present. */
  show(index?: number) {
    const isPast = index !== undefined && index < this.events.value.length;
    this.shownIndex.value = isPast ? Math.max(index, 0) : undefined;
  }

  /** Goes back or on by some events, from the present or from the one that is shown. */
  step(by: number) {
    const count = this.events.value.length;
    if (count > 0) this.show((this.shownIndex.value ?? count) + by);
  }

  private async fetchUpTo(view: View) {
    try {
      const earlier = await this.load(view);
      if (this.joinedAt.value !== view) return;
      const shownIndex = this.shownIndex.value;
      batch(() => {
        this.events.value = [...earlier, ...this.events.value];
        this.joinedAt.value = undefined;
        if (shownIndex !== undefined) this.shownIndex.value = shownIndex + earlier.length;
      });
    } finally {
      if (this.loading?.view === view) this.loading = undefined;
    }
  }
}
