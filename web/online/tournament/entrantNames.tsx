// A tournament's players by name. Its games and standings know them only by index.
import { isolated } from "../../locales";
import { markedName, nameMarkOf } from "../../locales/phrases";
import { PlayerName } from "../../ui/PlayerName";
import type { ShownTournament } from "./fromFeeds";

/** A player's name as plain text, with his mark. */
export function entrantName({ players }: ShownTournament, index: number | undefined) {
  const player = index === undefined ? undefined : players[index];
  return markedName(player?.name ?? "", nameMarkOf(player));
}

/** The same, made safe to put in a sentence that runs the other way. */
export const isolatedName = (tournament: ShownTournament, index: number | undefined) =>
  isolated(entrantName(tournament, index));

/** A player's name as an element, with his mark. */
export function EntrantName({ tournament, index }: { tournament: ShownTournament; index: number }) {
  const player = tournament.players[index];
  return <PlayerName name={player?.name ?? ""} mark={nameMarkOf(player)} />;
}
