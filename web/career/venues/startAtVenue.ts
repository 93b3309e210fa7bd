// Starting a match at a venue. Its stake is paid in the transaction that stores it.
import {
  type DiceSeal,
  matchPath,
  type PayForMatch,
  rememberSetup,
  startMatch,
} from "../../play/startMatch";
import { requireNets } from "../../play/requireNets";
import { currentMatch } from "../../storage/matches";
import { go } from "../../ui/router";
import type { Setup, VenueView } from "../../worker/messages";
import { changeCareer } from "../career";
import { forVenue, isChallenge } from "./venues";

/** Starts a match against the computer at a venue, or with null as practice.
 * The next Quick Match copies both choices. */
export async function startAtVenue(setup: Setup, venue: string | null, seal?: DiceSeal) {
  const pay: PayForMatch | undefined = venue
    ? (match, save) => changeCareer({ type: "pay_stake", match, venue }, save)
    : undefined;
  await requireNets(setup);
  await startMatch("computer", setup, { seal, pay });
  rememberSetup("computer", setup, { table: venue });
}

/** Starts a challenge to a closed venue's host. Quick Match does not copy it. */
export async function startChallenge(setup: Setup, venue: string, seal?: DiceSeal) {
  const pay: PayForMatch = (match, save) =>
    changeCareer({ type: "challenge_host", match, venue }, save);
  await requireNets(setup);
  await startMatch("computer", setup, { seal, pay });
}

/** Goes to a new match at a venue, or a challenge if that is closed. A running match comes first. */
export async function sitAt(setup: Setup, venue: VenueView, { replace }: { replace: boolean }) {
  if (!(await currentMatch("computer"))) {
    const start = isChallenge(venue) ? startChallenge : startAtVenue;
    await start(forVenue(setup, venue), venue.key);
  }
  go(matchPath("computer"), { replace });
}
