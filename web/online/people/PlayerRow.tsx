import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { nameMarkOf } from "../../locales/phrases";
import { Link } from "../../ui/Link";
import { PlayerName } from "../../ui/PlayerName";
import type { Player } from "../httpTypes";
import { pageOf } from "./seats";

/** A checker that bears the first letter of a player's name, and a lamp while he is online. */
export function Monogram({ player }: { player: Player }) {
  const [initial = ""] = player.name;
  return (
    <span class={player.is_online ? "monogram is-online" : "monogram"} aria-hidden="true">
      {initial.toLocaleUpperCase()}
    </span>
  );
}

export const MarkedName = ({ player }: { player: Player }) => (
  <PlayerName name={player.name} mark={nameMarkOf(player)} />
);

/** A player in a list. It leads to his page, and `children` are the buttons beside it. */
export function PlayerRow({ player, children }: { player: Player; children?: ComponentChildren }) {
  return (
    <li class="player-row">
      <Link to={pageOf(player)}>
        <Monogram player={player} />
        <span>
          <MarkedName player={player} />{" "}
          {player.is_online && <small class="presence">{t("people.online")}</small>}
        </span>
      </Link>
      {children}
    </li>
  );
}
