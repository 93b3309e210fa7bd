import { t } from "../../../locales";
import { timeName } from "../../../locales/phrases";
import { Fold } from "../../../ui/fields";
import { Button, Pending } from "../../../ui/parts";
import { call, get } from "../../api";
import type { ReportView } from "../../httpTypes";
import { BanButton, RenameButton } from "./accountButtons";
import { act, useCurrent } from "./actions";
import { RemoveTournamentButton, VoidButton } from "./codeButtons";
import { AccountLink, InlineLink } from "./links";

/** The open reports, the oldest first, with the closed ones folded away. */
export function Reports() {
  return (
    <>
      <ReportList closed={false} />
      <Fold title={t("operator.closed")} content={() => <ReportList closed />} />
    </>
  );
}

function ReportList({ closed }: { closed: boolean }) {
  const loaded = useCurrent(() => get("operator/reports", { query: { closed } }));
  return (
    <div class="stack">
      <Pending loaded={loaded} />
      {loaded.value?.length === 0 && <p class="lead">{t("operator.nothing")}</p>}
      {loaded.value?.map((report) => (
        <ReportCard key={report.code} report={report} />
      ))}
    </div>
  );
}

export function ReportCard({ report }: { report: ReportView }) {
  const { name, reason, note, accused, reporter, match, tournament, outcome } = report;
  return (
    <article class="case">
      <header>
        <h2 dir="auto">{name}</h2>
        <b class="warning">{t(`offence.${reason}`)}</b>
      </header>
      {note && <blockquote dir="auto">{note}</blockquote>}
      <dl>
        {accused && (
          <>
            <dt>{t("account")}</dt>
            <dd>
              <AccountLink account={accused} />
            </dd>
          </>
        )}
        {reporter && (
          <>
            <dt>{t("operator.reporter")}</dt>
            <dd>
              <AccountLink account={reporter} />
            </dd>
          </>
        )}
        {match && (
          <>
            <dt>{t("match")}</dt>
            <dd>
              <InlineLink to={`table/${match}`}>{match}</InlineLink>
            </dd>
          </>
        )}
        {tournament && (
          <>
            <dt>{t("tournament")}</dt>
            <dd>
              <InlineLink to={`tournament/${tournament}`}>{tournament}</InlineLink>
            </dd>
          </>
        )}
      </dl>
      <small>
        {timeName(report.created)}
        {outcome && ` · ${t(`operator.outcome.${outcome}`)}`}
      </small>
      {!outcome && <Remedies report={report} />}
    </article>
  );
}

/** The actions that fit a report. All the others are on the account's own page. */
function Remedies({ report }: { report: ReportView }) {
  const { code, reason, accused, match, tournament, is_about_tournament } = report;
  const isInReach = accused !== null && !accused.is_operator;
  const dismiss = () => call("POST", "operator/reports/{code}/dismiss", { path: { code } });
  return (
    <div class="row">
      {isInReach && <BanButton account={accused} reason={reason} />}
      {isInReach && reason === "name" && !is_about_tournament && <RenameButton account={accused} />}
      {match && report.can_void && <VoidButton code={match} />}
      {tournament && is_about_tournament && <RemoveTournamentButton code={tournament} />}
      <Button label={t("operator.action.dismiss")} onClick={() => act(dismiss)} />
    </div>
  );
}
