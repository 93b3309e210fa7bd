// Checkers as stacks on places. Plays, hits, undo and replay all animate by comparing two of them.
import type { StepView } from "../worker/messages";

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

export const hasPin = (stack: string) => stack.length > 1 && stack[0] !== stack[1];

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
  let nextId = Math.max(0, ...before.map(({ id }) => id));
  stacks.forEach((stack, place) => {
    [...stack].forEach((side, height) => {
      if (taken.has(`${place}:${height}`)) return;
      const index = loose.findIndex((checker) => checker.side === side);
      const id = index < 0 ? undefined : loose.splice(index, 1)[0]?.id;
      after.push({ id: id ?? ++nextId, side, place, height, moved: id !== undefined });
    });
  });
  return after.sort((a, b) => a.id - b.id);
}

/** For each place, how many more of the mover's checkers it has after these steps. */
export function arrivals(steps: StepView[]): Map<number, number> {
  const change = new Map<number, number>();
  for (const { source, target } of steps) {
    change.set(source, (change.get(source) ?? 0) - 1);
    change.set(target, (change.get(target) ?? 0) + 1);
  }
  return change;
}
