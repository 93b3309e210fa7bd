// What each call says, and where it leads.
import { isolated, t } from "../../locales";
import { endingLine, narratedSetupOf } from "../history/endings";
import { namesForReader } from "../history/readerAsYou";
import { opponentName, seatName } from "../history/seatNames";
import type { Call, MatchView, OwnTournament } from "../httpTypes";
import { closingLine } from "../people/offerWords";
import { gameAndLength, termsLine } from "../terms";

/** A call, as the player is shown it. */
export interface ShownCall {
  /** The same in every tab, for as long as the call says the same thing. */
  id: string;
  heading: string;
  note: string;
  /** The screen that answers it. */
  path: string;
  action: string;
  /** The server's time at which it runs out. */
  until: number | null;
  /** What the time counts down to, in a few words. */
  untilWhat?: string;
  /** What is true once the time is up, if the call outlasts it. */
  afterwards?: string;
  /** The code of the table whose end it tells of. */
  ended?: string;
  /** The code of a table that he may accept or decline. */
  offer?: string;
  /** A reminder makes no sound, and begins folded away. News is gone once he has put it away. */
  kind: "summons" | "reminder" | "news";
}

/** The calls to show: those with a table that waits first, and the most pressing of them on top. */
export function shownCalls(calls: Call[], tournaments: OwnTournament[]): ShownCall[] {
  const latest = Number.MAX_SAFE_INTEGER;
  const toTables = calls
    .map((call) => callToATable(call, tournaments))
    .sort((one, other) => (one.until ?? latest) - (other.until ?? latest));
  return [...toTables, ...tournaments.flatMap(callToARealBoard)];
}

function callToATable(
  { why, until, threat, table }: Call,
  tournaments: OwnTournament[],
): ShownCall {
  const name = isolated(opponentName(table));
  const call: ShownCall = {
    id: `${table.code} ${why}`,
    heading: t(`call.${why}`, { name }),
    note: gameAndLength(table.terms),
    path: `table/${table.code}`,
    action: t("call.play"),
    until,
    untilWhat: threat ? t(`call.until.${threat}`) : undefined,
    afterwards: threat === "claim" ? t("call.claim_now") : undefined,
    kind: "summons",
  };
  if (why === "offered") {
    return {
      ...call,
      heading: t(table.is_offered_rematch ? "call.rematch" : "call.offered", { name }),
      note: `${call.note}${t("separator")}${termsLine(table.terms)}`,
      action: t("accept"),
      offer: table.code,
    };
  }
  if (threat === "clock") {
    const heading = t("call.clock_runs");
    const note = t("call.against", { name });
    return { ...call, id: `${call.id} ${until}`, heading, note, action: t("call.return") };
  }
  if (why === "friend_came" && table.side === 1) call.heading = t("call.host_came", { name });
  if (why === "running" && threat === "claim") call.note = t("call.may_claim");
  if (why === "running" || why === "opponent_awaited")
    return { ...call, action: t("call.return"), kind: "reminder" };
  const tournament = tournaments.find(({ code }) => code === table.tournament);
  if (!tournament) return call;
  return { ...call, heading: roundHeading(tournament), note: pairingNote(tournament, name) };
}

/** Tells how a match or an offer ended while he was elsewhere. */
export function newsOfEnding(match: MatchView): ShownCall {
  const news: ShownCall = {
    id: `${match.code} ended`,
    heading: t("online.no_result"),
    note: gameAndLength(match.terms),
    path: `table/${match.code}`,
    action: t("online.open"),
    until: null,
    ended: match.code,
    kind: "news",
  };
  if (match.closed_as === "declined" && !match.challenged)
    return { ...news, heading: t("online.rematch_declined") };
  if (match.closed_as) return { ...news, heading: closingLine(match, seatName(match, 1)) };
  const name = isolated(opponentName(match));
  const { ending, side } = match;
  if (ending?.was_seed_known)
    return { ...news, heading: t("restore.ended_before"), note: t("call.against", { name }) };
  if (ending?.winner == null) return { ...news, note: t("call.against", { name }) };
  if (ending.is_voided)
    return { ...news, heading: t("online.voided.title"), note: t("call.against", { name }) };
  const named = narratedSetupOf(match);
  const setup = { ...named, names: namesForReader(named.names, side) };
  return {
    ...news,
    heading: t(ending.winner === side ? "call.won" : "call.lost", { name }),
    note: endingLine(setup, ending) || news.note,
    action: t("result"),
  };
}

function callToARealBoard(tournament: OwnTournament): ShownCall[] {
  const { code, situation, opponent } = tournament;
  if (situation?.state !== "at_board" || !situation.game) return [];
  const { number, table } = situation.game;
  const call: ShownCall = {
    id: `${code} ${number}`,
    heading: t("call.board", { table: table ?? 1 }),
    note: pairingNote(tournament, isolated(opponent ?? "")),
    path: `tournament/${code}`,
    action: t("online.open"),
    until: null,
    kind: "news",
  };
  return [call];
}

function roundHeading({ kind, situation }: OwnTournament) {
  const round = kind === "arena" ? undefined : situation?.game?.round;
  return round ? t("call.round", { round }) : t("call.next_match");
}

function pairingNote(tournament: OwnTournament, name: string) {
  return `${t("call.against", { name })}${t("separator")}${isolated(tournament.name)}`;
}
