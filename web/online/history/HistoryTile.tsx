import type { ComponentChild } from "preact";
import { isolated, t } from "../../locales";
import { pairText } from "../../locales/figures";
import { setupLine, subject, timeName, verdict } from "../../locales/phrases";
import { share } from "../../ui/links";
import { IconButton, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { MatchView } from "../httpTypes";
import { endingLine, narratedSetupOf, ratingLine } from "./endings";
import { namesForReader } from "./readerAsYou";
import { seatName } from "./seatNames";

interface Props {
  match: MatchView;
  /** The device has its record, and opens it from that. */
  hasCopy: boolean;
  /** What stands under the score. */
  children: ComponentChild;
}

/** A finished online match in History. */
export function HistoryTile({ match, hasCopy, children }: Props) {
  const { code, ending, players } = match;
  if (ending?.winner == null) return null;
  const named = narratedSetupOf(match);
  const setup = { ...named, names: namesForReader(named.names, match.side) };
  const isWalkover = ending.how === "walkover";
  const link = `${isWalkover ? "table" : "result"}/${code}`;
  const names = players.map((_, side) => isolated(seatName(match, side)));
  const lines = [
    names.join(" – "),
    endingLine(setup, ending),
    setupLine(setup),
    timeName(match.created),
    ratingLine(match),
  ];
  const outcome = isWalkover
    ? t("result.walkover", subject(setup, ending.winner))
    : verdict(setup, ending.winner);
  return (
    <Tile
      kind={ending.winner === match.side && !ending.is_voided ? "won" : ""}
      title={ending.is_voided ? t("online.voided.title") : outcome}
      note={lines.filter(Boolean).join("\n")}
      onClick={() => go(hasCopy ? `result/${match.commitment}` : link)}
    >
      <span class="tile-side">
        {ending.score && <b class="tile-score">{pairText(ending.score)}</b>}
        {children}
        <IconButton icon="share" label={t("analysis.share")} onClick={() => share(link)} />
      </span>
    </Tile>
  );
}
