import { expect, test, vi } from "vitest";
import type { MoveEventView, Setup } from "../worker/messages";
import { chooseLanguage } from ".";
import { eventLine, playerName, usualName } from "./phrases";

vi.mock("../base/hosting", () => ({ hosting: { name: "Tavla Royale" } }));

const setup = { names: ["Player", "Computer"], level: "novice" } as Setup;
const quiet = { sends: null, pins: false };
const hit = { sends: 24, pins: false };
const pin = { sends: null, pins: true };

test.each([
  [1, "13/7 8/7", [quiet, quiet], "Kuzu plays 6-1: 13/7 8/7"],
  [1, "13/7* 8/7", [hit, quiet], "Kuzu hits a checker with 6-1: 13/7* 8/7"],
  [0, "13/7*/6*", [hit, hit], "You hit 2 checkers with 6-1: 13/7*/6*"],
  [0, "8/7 13/7*", [quiet, pin], "You pin a checker with 6-1: 8/7 13/7*"],
])("side %i's %s in words", (side, play, steps, line) => {
  const event = { type: "move", side, dice: [6, 1], play, steps } as MoveEventView;
  expect(eventLine(setup, event)).toBe(line);
});

test("the names that the app and the server give are said in the player's language", async () => {
  vi.stubGlobal("location", { search: "" });
  vi.stubGlobal("document", { documentElement: {} });
  vi.stubGlobal("navigator", { languages: [], userAgent: "" });
  await chooseLanguage("tr");
  expect(usualName("(deleted)")).toBe("(silindi)");
  expect(playerName({ ...setup, level: null }, 1)).toBe("Bilgisayar");
  expect(playerName({ ...setup, level: null, names: ["Ada", "Computer"] }, 1)).toBe("Computer");
  await chooseLanguage("en");
  vi.unstubAllGlobals();
});

test("pinning the mother is not told like any other pin", () => {
  const move = { type: "move", side: 1, dice: [4, 2], play: "9/7 5/1*", steps: [quiet, pin] };
  const event = { ...move, pins_mother: true } as MoveEventView;
  expect(eventLine(setup, event)).toBe("Kuzu pins the mother with 4-2: 9/7 5/1*");
});
