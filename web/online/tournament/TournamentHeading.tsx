// What the top of a tournament's screen says.
import { isolated, t } from "../../locales";
import { lengthName, markedName, nameMarkOf, timeName } from "../../locales/phrases";
import { Link } from "../../ui/Link";
import type { TournamentSummary } from "../httpTypes";
import { gameName, houseRuleNames, termsLine } from "../terms";
import { isolatedName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";

/** The length of the matches, or each length in the order of the rounds if they differ. */
export function lengthsLine({ lengths }: TournamentSummary["rules"]) {
  const [first = 1] = lengths;
  if (lengths.every((length) => length === first)) return lengthName(first);
  return t("tournament.lengths_by_round", { lengths: lengths.join(t("tournament.list_comma")) });
}

/** A tournament's format, its game, and its status or the time at which it starts. */
export const summaryLine = ({ rules, terms, status }: TournamentSummary) =>
  [
    t(`kind.${rules.kind}`),
    gameName(terms.variant),
    status === "registration" && rules.starts ? timeName(rules.starts) : t(`status.${status}`),
  ].join(t("separator"));

/** Names the organiser, and leads to his page. */
function OrganiserLink({ tournament }: { tournament: ShownTournament }) {
  const { organised_by, organiser_id } = tournament;
  if (!organised_by || !organiser_id) return null;
  const name = isolated(markedName(organised_by.name, nameMarkOf(organised_by)));
  return (
    <Link to={`player/${organiser_id}`} kind="link organiser-link">
      {t("tournament.organised_by", { name })}
    </Link>
  );
}

/** A tournament's name and terms, and how far it has come. */
export function TournamentHeading({ tournament }: { tournament: ShownTournament }) {
  const { rules, terms, status, ends, rounds } = tournament;
  const round = Math.max(0, ...tournament.games.map((game) => game.round));
  const leaders = tournament.standings
    .filter(({ place }) => place === 1)
    .map(({ player }) => isolatedName(tournament, player));
  return (
    <div class="scoreline">
      <h2 dir="auto">{rules.name}</h2>
      <p>{summaryLine(tournament)}</p>
      <p>{lengthsLine(rules)}</p>
      <small>
        {rules.is_on_boards ? houseRuleNames(terms).join(t("separator")) : termsLine(terms)}
      </small>
      <OrganiserLink tournament={tournament} />
      {round > 0 && status !== "finished" && rules.kind !== "arena" && (
        <small>{t("tournament.round_of", { round, rounds })}</small>
      )}
      {ends && status === "running" && (
        <small>{t("tournament.ends", { date: timeName(ends) })}</small>
      )}
      {status === "finished" && (
        <p class="champion">
          {t(leaders.length > 1 ? "tournament.winners" : "tournament.winner", {
            name: leaders.join(t("tournament.list_comma")),
          })}
        </p>
      )}
    </div>
  );
}
