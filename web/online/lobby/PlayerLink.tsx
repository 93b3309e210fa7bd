import { nameMarkOf } from "../../locales/phrases";
import { Link } from "../../ui/Link";
import { PlayerName } from "../../ui/PlayerName";
import type { LobbyPlayer } from "../httpTypes";

/** A player's name with his marks. It leads to his page, unless he has deleted his account. */
export function PlayerLink({ player: { id, name, is_guest, is_bot } }: { player: LobbyPlayer }) {
  const marked = <PlayerName name={name} mark={nameMarkOf({ is_guest, is_bot })} />;
  if (!id) return marked;
  return (
    <Link to={`player/${id}`} kind="player-link">
      {marked}
    </Link>
  );
}
