// Checkers as stacks on places. Plays, hits, undo and replay all animate by comparing two of them.
// A stack is a string of sides from the bottom up: "000" is three of White's checkers.
import type { StepView } from "../worker/messages";

/** The stacks after these steps, each of which says where it sends a checker that it hits. */
export function afterSteps(stacks: string[], steps: StepView[]): string[] {
  const after = [...stacks];
  const carry = (from: number, to: number) => {
    const stack = after[from] ?? "";
    after[from] = stack.slice(0, -1);
    after[to] += stack.slice(-1);
  };
  for (const { source, target, sends } of steps) {
    if (sends !== null) carry(target, sends);
    carry(source, target);
  }
  return after;
}

/** Whether the lowest checker lies under one of the other side's. */
export function hasPin(stack: string): boolean {
  const [lowest, above] = stack;
  return above !== undefined && above !== lowest;
}

export interface Checker {
  id: number;
  side: string;
  place: number;
  height: number;
  moved: boolean;
}

/** Gives each checker of `stacks` the identity that it had before, so that it slides there. */
export function follow(before: Checker[], stacks: string[]): Checker[] {
  const stays = ({ place, height, side }: Checker) => stacks[place]?.[height] === side;
  const after = before.filter(stays).map((checker) => ({ ...checker, moved: false }));
  const loose = before.filter((checker) => !stays(checker));
  const taken = new Set(after.map(({ place, height }) => `${place}:${height}`));
  let lastId = Math.max(0, ...before.map(({ id }) => id));
  stacks.forEach((stack, place) => {
    [...stack].forEach((side, height) => {
      if (taken.has(`${place}:${height}`)) return;
      const index = loose.findIndex((checker) => checker.side === side);
      const [mover] = index < 0 ? [] : loose.splice(index, 1);
      if (!mover) lastId += 1;
      after.push({ id: mover?.id ?? lastId, side, place, height, moved: mover !== undefined });
    });
  });
  return after.sort((a, b) => a.id - b.id);
}

/** One checker's way from a place to another, by one die or several. */
export interface Journey {
  source: number;
  target: number;
}

/** A play's journeys. One ends where it hits or pins, and those that are alike are given once. */
export function journeys(steps: StepView[]): Journey[] {
  const found: (Journey & { hasEnded: boolean })[] = [];
  for (const { source, target, sends, pins } of steps) {
    const hasEnded = sends !== null || pins;
    const begun = found.find((journey) => journey.target === source && !journey.hasEnded);
    if (begun) Object.assign(begun, { target, hasEnded });
    else found.push({ source, target, hasEnded });
  }
  const distinct = new Map(
    found.map(({ source, target }) => [`${source}:${target}`, { source, target }]),
  );
  return [...distinct.values()];
}
