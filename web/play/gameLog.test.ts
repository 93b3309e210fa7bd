import { expect, test } from "vitest";
import type { EventView, PastEvent, View } from "../worker/messages";
import { GameLog } from "./gameLog";

const WAITING = { phase: "roll", automatic: true, ended: null } as View;
const move = (play: string) => ({ type: "move", side: 0, play }) as PastEvent["event"];
const plays = (log: GameLog) => log.events.value.map(({ event }) => "play" in event && event.play);
const EARLIER = [{ event: move("8/5 6/5") } as PastEvent];

test("a play that is made while the earlier ones load comes after them", async () => {
  const log = new GameLog(async () => EARLIER);
  log.restart(WAITING);
  const loading = log.complete();
  log.note({ type: "roll", side: 0, dice: [6, 5] } as EventView, WAITING);
  log.note(move("24/13"), WAITING);
  await Promise.all([loading, log.complete()]);
  expect(plays(log)).toEqual(["8/5 6/5", "24/13"]);
});

test("the last game's plays do not arrive in the next game", async () => {
  const log = new GameLog(async () => EARLIER);
  log.restart(WAITING);
  const loading = log.complete();
  log.note({ type: "next_game" }, WAITING);
  await loading;
  expect(plays(log)).toEqual([]);
});

test("a failed load can be tried again", async () => {
  const answers = [() => Promise.reject(new Error("no worker")), async () => EARLIER];
  const log = new GameLog(() => answers.shift()?.() ?? Promise.resolve([]));
  log.restart(WAITING);
  await expect(log.complete()).rejects.toThrow("no worker");
  await log.complete();
  expect(plays(log)).toEqual(["8/5 6/5"]);
});

test("looking back lasts until the player has to act", () => {
  const log = new GameLog(async () => []);
  log.note(move("8/5 6/5"), WAITING);
  log.step(-1);
  log.note(move("24/13"), WAITING);
  expect(log.shownIndex.value).toBe(0);
  log.note(move("13/2"), { ...WAITING, automatic: false });
  expect(log.shown.value).toBeUndefined();
});
