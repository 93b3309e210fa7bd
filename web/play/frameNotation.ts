import type { BoardView, EventView } from "../worker/messages";

/** A point's number. A count of checkers, as in 13/8(2), follows a bracket and is left alone. */
const POINT = /(^|[ /])(\d+)/g;

/** An event whose play is written in the numbers that are printed on the frame: side 0's. */
export function inFrameNumbers<Event extends EventView>(
  event: Event,
  { numbers }: Pick<BoardView, "numbers">,
): Event {
  if (event.type !== "move") return event;
  const [onFrame] = numbers;
  const moversNumbers = numbers[event.side] ?? [];
  const play = event.play.replace(
    POINT,
    (_, before, point) => `${before}${onFrame[moversNumbers.indexOf(Number(point))]}`,
  );
  return { ...event, play };
}
