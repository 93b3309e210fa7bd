import { expect, test } from "vitest";
import type { StoredStudy, Summary } from "../../worker/messages";
import { listedMatches, type OnlineMatch } from "./listedMatches";
import { EVERYTHING, folded, found, type Search } from "./search";

const copy = (id: string, started: string | null, level: string | null = null) =>
  ({ id, started, winner: 0, setup: { variant: "tavla", level } }) as Summary;
const online = (id: string, date: string) =>
  ({ id, code: "", time: Date.parse(date), side: 1, winner: 0 }) as OnlineMatch;
const imported = (id: string, date: string | null, side: number | null, prs: number[]) =>
  ({
    id,
    imported: true,
    date: "2026-06-01T10:00:00Z",
    side,
    prs,
    facts: { date, variant: "classic", winner: 1, players: ["", ""], name_keys: ["", ""] },
  }) as StoredStudy;

test("a match that both have is listed once, at the server's time", () => {
  const copies = [copy("undated", null), copy("both", "2020-01-01"), copy("device", "2026-02-01")];
  const listed = listedMatches({ copies, studies: [], onlineIds: [] }, [
    online("server", "2026-01-01"),
    online("both", "2026-03-01"),
  ]);
  expect(listed.map((match) => [match.id, Boolean(match.copy), Boolean(match.online)])).toEqual([
    ["both", true, true],
    ["device", true, false],
    ["server", false, true],
    ["undated", true, false],
  ]);
});

const MATCHES = listedMatches(
  {
    copies: [copy("Master", "2025-01-01", "master")],
    studies: [
      imported("Işık Zoë", "2024-01-01", 1, [9, 4]),
      imported("ΝΊΚΟΣ", "2023-01-01", 0, [7, 2]),
      imported("others, undated", null, null, [1, 1]),
    ],
    onlineIds: [],
  },
  [online("rival", "2022-01-01")],
);

test.each<[Partial<Search>, string[]]>([
  [{}, ["others, undated", "Master", "Işık Zoë", "ΝΊΚΟΣ", "rival"]],
  [{ outcome: "won" }, ["Master", "Işık Zoë"]],
  [{ outcome: "lost", order: "oldest" }, ["rival", "ΝΊΚΟΣ"]],
  [{ source: "computer" }, ["Master"]],
  [{ variant: "classic", order: "best" }, ["Işık Zoë", "ΝΊΚΟΣ", "others, undated"]],
  [{ source: "file", order: "worst" }, ["ΝΊΚΟΣ", "Işık Zoë", "others, undated"]],
  [{ text: " zoe ISIK" }, ["Işık Zoë"]],
  [{ text: "νικος" }, ["ΝΊΚΟΣ"]],
  [{ text: "zoe master" }, []],
])("a search for %o", (search, ids) => {
  const fitting = found(MATCHES, { ...EVERYTHING, ...search }, ({ id }) => folded(id));
  expect(fitting.map(({ id }) => id)).toEqual(ids);
});

test("the filter by opponent takes his spellings, and nobody else's matches", () => {
  const between = (id: string, players: string[], side: number | null) => {
    const study = imported(id, null, side, []);
    const facts = { ...study.facts, players, name_keys: players.map(folded) };
    return { ...study, facts } as StoredStudy;
  };
  const studies = [
    between("first", ["Ann", "Bob"], 0),
    between("second", ["BOB", "Ann"], 1),
    between("longer name", ["Ann", "Bobby Tan"], 0),
    between("others", ["Cem", "Bob"], null),
  ];
  const unread = { ...online("unread", "2020-01-01"), players: ["Bob", "Ann"] };
  const matches = listedMatches({ copies: [], studies, onlineIds: [] }, [unread]);
  const fitting = found(matches, { ...EVERYTHING, opponent: "bob" }, () => "");
  expect(fitting.map(({ id }) => id)).toEqual(["first", "second", "unread"]);
});

test.each([
  ["Dec 2026", true],
  ["Dec 28, 2026", true],
  ["٢٨ dec", true],
  ["2026-12", true],
  ["Dec 2", false],
  ["Dec 12", false],
  ["Dec 20", false],
])("a search for the day %s", (text, isFound) => {
  const fitting = found(MATCHES, { ...EVERYTHING, text }, () => folded("2026-12-28\nDec 28, 2026"));
  expect(fitting.length > 0).toBe(isFound);
});
