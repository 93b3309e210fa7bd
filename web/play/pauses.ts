// The pauses in which the player watches. He can cut any of them short.
import { signal } from "@preact/signals";

export class Pauses {
  /** The end of a game is being held on the board. */
  readonly isLingering = signal(false);
  private isHurried = false;
  private endPause?: () => void;

  /** Waits, unless the player has asked to hurry. With 0 it sets no timer. */
  async wait(milliseconds: number) {
    if (!milliseconds || this.isHurried) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.endPause = undefined;
  }

  /** Holds the end of a game, even if the player hurried through the play that ended it. */
  async linger(milliseconds: number) {
    this.stopHurrying();
    this.isLingering.value = milliseconds > 0;
    await this.wait(milliseconds);
    this.isLingering.value = false;
    this.stopHurrying();
  }

  /** Ends this pause and those that follow it. Says whether there was one to end. */
  skip(): boolean {
    if (!this.endPause) return false;
    this.isHurried = true;
    this.endPause();
    return true;
  }

  stopHurrying() {
    this.isHurried = false;
  }
}
