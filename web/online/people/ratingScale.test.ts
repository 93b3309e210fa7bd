import { expect, test } from "vitest";
import { gridAround } from "./ratingScale";

test.each([
  [
    [1500, 1509.98],
    [1500, 1505, 1510],
  ],
  [
    [1482, 1500, 1633],
    [1450, 1500, 1550, 1600, 1650],
  ],
  [
    [1500, 1500],
    [1500, 1505],
  ],
])("the lines around %j", (ratings, lines) => {
  expect(gridAround(ratings)).toEqual(lines);
});
