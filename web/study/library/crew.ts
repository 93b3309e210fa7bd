// The background's workers, and how they share a list of chores.
import { Problem } from "../../base/problem";
import { Python } from "../../worker/client";
import { attempt, type Chore } from "./chores";

/** A worker that stays ended once it is dismissed. It starts with its first command. */
class Hand {
  private readonly python = new Python();
  isDismissed = false;

  readonly ask: Python["ask"] = async (name, given, nets) => {
    if (this.isDismissed) throw new Problem("cancelled");
    return this.python.ask(name, given, nets);
  };

  giveMemoryBack() {
    this.python.end();
  }

  dismiss() {
    this.isDismissed = true;
    this.python.end();
  }
}

export class Crew {
  private hands: Hand[] = [];
  private chores: Chore[] = [];

  get size() {
    return this.hands.length;
  }

  /** Ends at once all but so many workers. What those were doing is left undone. */
  shrinkTo(size: number) {
    for (const hand of this.hands.splice(size)) hand.dismiss();
  }

  /** Lets the workers finish what they are doing, and gives them nothing more from this list. */
  dropRest() {
    this.chores = [];
  }

  /** Does the chores on so many workers. It fails if an obstacle stops one of them. */
  async work(chores: Chore[], size: number) {
    this.chores = chores.toReversed();
    this.shrinkTo(size);
    while (this.hands.length < size) this.hands.push(new Hand());
    const outcomes = await Promise.allSettled(this.hands.map((hand) => this.keepBusy(hand)));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }

  private async keepBusy(hand: Hand) {
    while (!hand.isDismissed) {
      const chore = this.chores.pop();
      if (!chore) return;
      try {
        await attempt(chore, hand.ask);
      } catch (error) {
        if (hand.isDismissed) return;
        this.dropRest();
        throw error;
      }
      if (chore.isHeavy) hand.giveMemoryBack();
    }
  }
}
