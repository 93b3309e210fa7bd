import { expect, test } from "vitest";
import type { LobbyView, TournamentSummary } from "../httpTypes";
import { visibleTo, visibleTournaments } from "./visible";

const player = (id: string | null) => ({ id });
const match = (...ids: (string | null)[]) => ({ players: ids.map(player) });

test("the reader and those kept from him are left out of every list", () => {
  const matches = [match("ada", "blocked"), match("own", "ada"), match("ada", null)];
  const lobby = {
    seeks: ["own", "blocked", "ada"].map((id) => ({ player: player(id) })),
    online: ["own", "blocked", "ada"].map(player),
    watch: matches,
    results: matches,
  } as LobbyView;
  expect(visibleTo(lobby, "own", ["blocked"])).toEqual({
    seeks: [{ player: player("ada") }],
    online: [player("ada")],
    watch: [match("ada", null)],
    results: [match("ada", null)],
  });
});

test("a blocked organiser's tournament is left out", () => {
  const listed = ["blocked", "ada", null].map((organiser_id) => ({ organiser_id }));
  expect(visibleTournaments(listed as TournamentSummary[], ["blocked"])).toEqual(listed.slice(1));
});
