import type { ComponentChild } from "preact";
import { ltr, t } from "../../../locales";
import { pairText } from "../../../locales/figures";
import { decimal } from "../../../locales/phrases";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/parts";
import { get } from "../../api";
import type { Evidence } from "../../httpTypes";
import { gameName } from "../../terms";
import { useCurrent } from "./actions";

const tenths = (value: number) => decimal(value, 1);

/** The accounts that play nearly as well as the engine, and how far that can be trusted. */
export function Suspects() {
  const loaded = useCurrent(() => get("operator/suspects"));
  if (!loaded.value) return <Pending loaded={loaded} />;
  const { suspects, is_reviewing, waiting, fewest_decisions, listed_below_pr } = loaded.value;
  return (
    <div class="stack">
      <Pending loaded={loaded} />
      <p>{t("operator.engine.note", { pr: listed_below_pr, decisions: fewest_decisions })}</p>
      <small>
        {is_reviewing ? t("operator.engine.waiting", { waiting }) : t("operator.engine.off")}
      </small>
      {suspects.length === 0 && <p class="lead">{t("operator.nothing")}</p>}
      {suspects.map(({ id, name, evidence }) => (
        <EvidenceCard
          key={`${id} ${evidence.variant}`}
          evidence={evidence}
          title={
            <>
              <Link kind="link" to={`operator/${id}`}>
                <bdi>{name}</bdi>
              </Link>{" "}
              · {gameName(evidence.variant)}
            </>
          }
          isSuspect
        />
      ))}
    </div>
  );
}

interface CardProps {
  title: ComponentChild;
  evidence: Evidence;
  isSuspect?: boolean;
}

export function EvidenceCard({ title, evidence, isSuspect }: CardProps) {
  const { pr, lowest_pr, highest_pr, decisions, best_share, is_engine_like, latest } = evidence;
  return (
    <article class="case">
      <header>
        <h2>{title}</h2>
        {is_engine_like && <b class="warning">{t("operator.engine.like")}</b>}
        {!is_engine_like && isSuspect && <small>{t("operator.engine.unsure")}</small>}
      </header>
      <dl>
        <dt>{t("review.pr")}</dt>
        <dd>{tenths(pr)}</dd>
        <dt>{t("operator.engine.interval")}</dt>
        <dd>{pairText([tenths(lowest_pr), tenths(highest_pr)], " – ")}</dd>
        <dt>{t("operator.engine.best")}</dt>
        <dd>{ltr(`${Math.round(best_share * decisions)} / ${decisions}`)}</dd>
        <dt>{t("operator.engine.by_match")}</dt>
        <dd class="by-match">
          {latest.map((match) => (
            <Link kind="link" key={match.code} to={`review/${match.code}`}>
              {tenths(match.pr)}
            </Link>
          ))}
        </dd>
      </dl>
    </article>
  );
}
