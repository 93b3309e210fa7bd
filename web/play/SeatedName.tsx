// What an online match adds to its players' names. The online feature provides it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { NameMark } from "../locales/phrases";
import { Link } from "../ui/Link";
import { PlayerName } from "../ui/PlayerName";

export interface SeatDetails {
  /** The path of the player's page, if his name leads there. */
  page?: string;
  rating: string;
}

export interface TableDetails {
  /** For each side, as the screen numbers them. */
  seats: (SeatDetails | undefined)[];
  /** "Rated" or "Unrated". */
  stake?: string;
  /** The player's own name for the game, if it is not the match's. */
  variant?: string;
}

export const OnlineDetails = createContext<TableDetails>({ seats: [] });

/** The name of one side's player, with his marks. Online, it leads to his page. */
export function SeatedName(props: { side: number; name: string; mark: NameMark }) {
  const seat = useContext(OnlineDetails).seats[props.side];
  const name = <PlayerName name={props.name} mark={props.mark} />;
  return seat?.page ? (
    <Link to={seat.page} kind="name-link">
      {name}
    </Link>
  ) : (
    name
  );
}
