import { expect, it } from "vitest";
import type { Header } from "../../storage/witnessedMatches";
import type { Entry } from "../../worker/messages";
import { isOtherSeedUsual } from "./otherSeed";

const forced = { type: "event" } as Entry;
const opponents = { type: "event", id: "a", side: 0 } as Entry;
const own = { type: "event", id: "b", side: 1 } as Entry;

it.each([
  ["a daily match on a new device", true, false, [forced], true],
  ["a daily match whose seed was replaced", true, true, [forced, opponents], false],
  ["a daily match that was resealed and played elsewhere", true, true, [forced, own], true],
  ["a live match that is taken over midway", false, false, [forced, own], true],
  ["a live match that he has not played in", false, false, [forced, opponents], false],
  ["a live match whose seed was replaced", false, true, [forced, own], false],
])("judges another seed in %s", (_, isDaily, has_sent_hash, entries, isUsual) => {
  const header = { side: 1, has_sent_hash } as Header;
  expect(isOtherSeedUsual({ isDaily, header, entries })).toBe(isUsual);
});
