// A match and a tournament, in the words by which the operator would know them.
import { isolated, t } from "../../../locales";
import { pairText } from "../../../locales/figures";
import { onlineName, timeName } from "../../../locales/phrases";
import { Link } from "../../../ui/Link";
import type { MatchBrief, TournamentBrief } from "../../httpTypes";
import { gameAndLength } from "../../terms";

export const playersOf = (match: MatchBrief) =>
  match.players.map(onlineName).map(isolated).join(" – ");

export const organisedBy = (name: string) => t("operator.organised_by", { name: isolated(name) });

/** The players, and under them the score, the game and the date. */
export function MatchFacts({ match, isLink }: { match: MatchBrief; isLink?: boolean }) {
  const { code, score, terms, created, is_voided } = match;
  const facts = [
    score && pairText(score),
    is_voided && t("operator.outcome.voided"),
    gameAndLength(terms),
    t(terms.rated ? "online.rated" : "online.unrated"),
    timeName(created),
  ];
  return <Facts name={playersOf(match)} to={isLink && `table/${code}`} facts={facts} />;
}

/** The title, and under it the organiser and the date. A removed one has only its code left. */
export function TournamentFacts(props: { tournament: TournamentBrief; isLink?: boolean }) {
  const { code, title, organiser, created, is_removed } = props.tournament;
  const facts = [
    is_removed && t("operator.outcome.removed"),
    organiser && organisedBy(organiser.name),
    timeName(created),
  ];
  const name = isolated(is_removed ? code : title);
  return <Facts name={name} to={props.isLink && `tournament/${code}`} facts={facts} />;
}

function Facts({ name, to, facts }: { name: string; to?: string | false; facts: unknown[] }) {
  return (
    <p>
      {to ? (
        <Link kind="link" to={to}>
          {name}
        </Link>
      ) : (
        <b>{name}</b>
      )}
      <small class="detail">{facts.filter(Boolean).join(" · ")}</small>
    </p>
  );
}
