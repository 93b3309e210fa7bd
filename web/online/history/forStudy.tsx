// What the server adds to History and Review. The route table hands it to those screens.
import { useMemo } from "preact/hooks";
import type { OnlineMatch } from "../../study/history/listedMatches";
import type { OnlineMatches } from "../../study/history/useListedMatches";
import type { OffRecordFacts } from "../../study/review/words";
import type { Summary } from "../../worker/messages";
import type { MatchView } from "../httpTypes";
import { forfeitLine } from "./endings";
import { HistoryTile } from "./HistoryTile";
import { useOnlineHistory } from "./history";
import { marksOf, onlineMatchOf, useOrigin } from "./origin";
import { presentNames } from "./readerAsYou";

const listed = (match: MatchView): OnlineMatch => ({
  id: match.commitment ?? match.code,
  code: match.code,
  time: match.created,
  variant: match.terms.variant,
  players: match.players,
  side: match.side,
  winner: match.ending?.winner ?? null,
  tile: (hasCopy, underScore) => (
    <HistoryTile match={match} hasCopy={hasCopy}>
      {underScore}
    </HistoryTile>
  ),
});

/** At least the latest `wanted` of the player's online matches, each with its tile. */
export function useOnlineMatches(wanted: number): OnlineMatches {
  const history = useOnlineHistory(wanted);
  const matches = useMemo(
    () => history.matches.filter(({ ending }) => ending?.winner != null).map(listed),
    [history.matches],
  );
  return { ...history, matches };
}

/** Who was a guest or a bot in a match, and why it ended early, as the device or the server knows it. */
export function useOffRecordFacts(match?: Pick<Summary, "id" | "setup">): OffRecordFacts {
  const { origin } = useOrigin(match);
  const names = match && origin?.match && presentNames(match.setup.names, origin.match.players);
  return {
    names,
    marks: marksOf(names ?? [], origin?.match),
    explainForfeit: (setup, winner) => forfeitLine(setup, winner, origin),
  };
}

/** The player's side of a match, if he played it online. */
export const onlineSideOf = async (id: string) => (await onlineMatchOf(id))?.side ?? null;
