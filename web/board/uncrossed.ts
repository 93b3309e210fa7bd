// Arrows that leave or reach the same stack may swap their ends there, so that they do not cross.
import type { Point } from "./geometry";

export interface StepLine {
  source: number;
  target: number;
  from: Point;
  to: Point;
}

/** Positive on one side of a line, and negative on the other. */
const sideOf = ({ from, to }: StepLine, { x, y }: Point) =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

const separates = (line: StepLine, other: StepLine) =>
  sideOf(line, other.from) * sideOf(line, other.to) < 0;

function crossingPair(lines: StepLine[]) {
  const pairs = lines.flatMap((first, index) =>
    lines.slice(index + 1).map((second) => [first, second] as const),
  );
  return pairs.find(([first, second]) => {
    const sharesAStack = first.source === second.source || first.target === second.target;
    return sharesAStack && separates(first, second) && separates(second, first);
  });
}

/** The same steps, drawn so that no two which share a stack cross. Each swap shortens the lines,
 * so the swapping ends. */
export function uncrossed(given: StepLine[]): StepLine[] {
  const lines = given.map((line) => ({ ...line }));
  for (let pair = crossingPair(lines); pair; pair = crossingPair(lines)) {
    const [first, second] = pair;
    const end = first.source === second.source ? "from" : "to";
    [first[end], second[end]] = [second[end], first[end]];
  }
  return lines;
}
