// What is true for the visitor, if he has entered: the first thing that he looks for.
import { t } from "../../locales";
import type { Situation } from "../httpTypes";
import { isolatedName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";
import { opponentIn } from "./games";

const SECONDS_PER_MINUTE = 60;

type State = Situation["state"];

/** In these he has another match to come, to which he will be called. */
const AWAITING_A_CALL: State[] = [
  "entered",
  "waiting",
  "bye",
  "resting",
  "to_consolation",
  "pairing",
  "paused",
];
const UNPLACED_IN_A_KNOCKOUT: State[] = [...AWAITING_A_CALL, "playing", "at_board"];
const WITHOUT_A_PLACE: State[] = ["entered", "to_check_in", "left_out", "cancelled"];

export function OwnSituation({ tournament }: { tournament: ShownTournament }) {
  const { situation } = tournament;
  const hasLeftBeforeTheStart = situation?.state === "withdrawn" && !situation.game;
  if (!situation || hasLeftBeforeTheStart) return null;
  const notes = [absenceNote(tournament, situation), callNote(tournament, situation)];
  const place = placeLine(tournament, situation);
  return (
    <div class="own-situation" role="status">
      <strong>{stateLine(tournament, situation)}</strong>
      {place && <p>{place}</p>}
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </div>
  );
}

function stateLine(tournament: ShownTournament, { state, game }: Situation) {
  const name = game ? isolatedName(tournament, opponentIn(tournament, game)) : "";
  if (state === "entered") return t("tournament.entered");
  if (state === "eliminated") return t("tournament.out");
  if (state === "at_board") return t("tournament.on_board", { name, table: game?.table ?? 1 });
  return t(`situation.${state}`, { name });
}

function placeLine({ rules, standings, you }: ShownTournament, { state, game }: Situation) {
  if (rules.kind === "knockout" && UNPLACED_IN_A_KNOCKOUT.includes(state)) return undefined;
  const placed = standings.filter(({ points, losses }) => points > 0 || losses > 0);
  const own = placed.find(({ player }) => player === you);
  if (!own || !game || WITHOUT_A_PLACE.includes(state)) return undefined;
  const isShared = standings.some(({ player, place }) => place === own.place && player !== you);
  return t(isShared ? "situation.shared_place" : "situation.place", { place: own.place });
}

/** His latest result came from an absence, which he may not have seen. */
function absenceNote(tournament: ShownTournament, { game }: Situation) {
  const result = game?.result;
  if (!result || result.winner === null) return undefined;
  if (result.how !== "no_show" && !result.is_retirement) return undefined;
  const name = isolatedName(tournament, opponentIn(tournament, game));
  const outcome = result.winner === tournament.you ? "won" : "lost";
  const how = result.is_retirement ? "retired" : "no_show";
  return t(`tournament.${how}.${outcome}`, { name });
}

function callNote({ rules, terms }: ShownTournament, { state }: Situation) {
  if (!AWAITING_A_CALL.includes(state)) return undefined;
  if (rules.is_on_boards) return t("situation.board_call");
  return t("tournament.stay", { minutes: Math.ceil(terms.patience / SECONDS_PER_MINUTE) });
}
