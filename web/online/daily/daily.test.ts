import { afterEach, describe, expect, it, vi } from "vitest";
import type { Entry } from "../../worker/messages";
import { countNotActedOut } from "./recap";
import { shortTimeLeft, timeLeft } from "./timeLeft";

vi.mock("../../base/hosting", () => ({ hosting: { name: "Tavla Royale" } }));
vi.mock("../../storage/site", () => ({ storedName: (name: string) => name }));

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([
  [72 * HOUR_MS - 1, "3 days"],
  [53.5 * HOUR_MS, "2 days 5 hours"],
  [23.5 * HOUR_MS, "23 hours 30 minutes"],
  [1, "1 minute"],
  [-5000, "0 minutes"],
])("says %d ms as %s", (milliseconds, words) => {
  expect(timeLeft(milliseconds)).toBe(words);
});

it.each([
  [72 * HOUR_MS - 1, "3 days"],
  [72 * HOUR_MS - 90_000, "2d 23h"],
  [2 * HOUR_MS - MINUTE_MS, "1h 59m"],
  [59 * MINUTE_MS, "59 minutes"],
])("shows %d ms on the clock as %s", (milliseconds, words) => {
  expect(shortTimeLeft(milliseconds)).toBe(words);
});

describe("what a returning player is shown", () => {
  const by = (side: number) => ({ type: "event", id: "a", side }) as Entry;
  const forced = { type: "event" } as Entry;
  const opened = { type: "opened" } as Entry;

  it("begins after his own last command, from whichever device", () => {
    expect(countNotActedOut([opened, by(1), by(0), by(1), forced, forced], 0, true)).toBe(3);
  });

  it("begins with the opening roll if he has not played", () => {
    expect(countNotActedOut([opened, forced, by(1)], 0, true)).toBe(1);
    expect(countNotActedOut([opened], 0, true)).toBe(1);
  });

  it("is everything while he is at the table, unless that is very much", () => {
    expect(countNotActedOut([by(0), forced, forced], 0, false)).toBe(0);
    expect(countNotActedOut(Array(45).fill(forced), 0, false)).toBe(5);
  });
});

it("keeps a turn in mind until it is played, or for a quarter of an hour", async () => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.useFakeTimers();
  const { noteLook, turnInMind } = await import("./turnsInMind");
  noteLook("LEFT", true);
  noteLook("PLAYED", true);
  noteLook("PLAYED", false);
  vi.advanceTimersByTime(14 * MINUTE_MS);
  expect(turnInMind()).toBe("LEFT");
  vi.advanceTimersByTime(MINUTE_MS);
  expect(turnInMind()).toBeUndefined();
});
