import { expect, test } from "vitest";
import type { MoveEventView } from "../worker/messages";
import { inFrameNumbers } from "./frameNotation";

const ON_FRAME = Array.from({ length: 24 }, (_, place) => place + 1);
const HEAD_ON = ON_FRAME.toReversed();
/** In Fevga and Nardi the sides run the same way round, half a board apart. */
const SAME_WAY = [...ON_FRAME.slice(12), ...ON_FRAME.slice(0, 12)];

test.each([
  [1, HEAD_ON, "bar/22* 13/8(2) 6/off", "bar/3* 12/17(2) 19/off"],
  [1, HEAD_ON, "24/18*/14", "1/7*/11"],
  [1, SAME_WAY, "24/18 13/9", "12/6 1/21"],
  [0, HEAD_ON, "13/8(2)", "13/8(2)"],
])("side %i's play is renumbered: %#", (side, blacksNumbers, play, written) => {
  const event = { type: "move", side, play } as MoveEventView;
  expect(inFrameNumbers(event, { numbers: [ON_FRAME, blacksNumbers] }).play).toBe(written);
});
