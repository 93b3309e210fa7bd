const STEPS = [5, 10, 25, 50, 100, 250, 500];
const MOST_STEPS = 4;

/** Round ratings for a graph's lines, from at or below the lowest to at or above the highest. */
export function gridAround(ratings: number[]): number[] {
  const linesAt = (step: number) => {
    const lowest = Math.floor(Math.min(...ratings) / step);
    const highest = Math.max(Math.ceil(Math.max(...ratings) / step), lowest + 1);
    return Array.from({ length: highest - lowest + 1 }, (_, index) => (lowest + index) * step);
  };
  const grids = STEPS.map(linesAt);
  return grids.find((lines) => lines.length <= MOST_STEPS + 1) ?? grids.at(-1) ?? [];
}
