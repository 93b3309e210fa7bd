// The row of a ladder's groups. Python gives those that are due, and the game's log the earlier ones.
import type { Rung } from "../board/Ladder";
import type { LadderView, MoveEventView, PastEvent } from "../worker/messages";
import type { Sequel } from "./sequels";

const GOES_ON: (Sequel | undefined)[] = ["next_group", "dice_pass"];

function lastMove(events: PastEvent[]): MoveEventView | undefined {
  const event = events.at(-1)?.event;
  return event?.type === "move" ? event : undefined;
}

/** The groups that were played before `ladder`'s. One that changed hands is shown only once. */
function playedRungs(ladder: LadderView, earlier: PastEvent[]): Rung[] {
  const rungs: Rung[] = [];
  for (const { event } of earlier.toReversed()) {
    if (event.type !== "move") continue; // a refused resignation does not end a ladder
    if (!event.ladder || !GOES_ON.includes(event.sequel)) break;
    const { die, side } = event.ladder;
    const following = rungs[0] ?? ladder;
    if (die !== following.die) rungs.unshift({ die, side, state: "played" });
  }
  return rungs;
}

/** The row while `ladder`'s group is played, after the `earlier` events of the game. */
export function rungsAt(ladder: LadderView, earlier: PastEvent[]): Rung[] {
  const { side } = ladder;
  return [
    ...playedRungs(ladder, earlier),
    { die: ladder.die, side, state: "current" },
    ...ladder.later.map((die): Rung => ({ die, side, state: "later" })),
  ];
}

/** The row of a ladder whose rest the last of `events` has dropped, if it has. */
export function droppedRungs(events: PastEvent[]): Rung[] | undefined {
  const move = lastMove(events);
  if (!move?.ladder || move.sequel !== "dice_dropped") return undefined;
  return rungsAt(move.ladder, events.slice(0, -1)).map((rung) =>
    rung.state === "played" ? rung : { ...rung, state: "dropped" },
  );
}
