import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { timeName } from "../../../locales/phrases";
import { Fold } from "../../../ui/fields";
import { Button, Pending } from "../../../ui/parts";
import { call, get } from "../../api";
import type { ReportView } from "../../httpTypes";
import { BanButton, RenameButton } from "./accountButtons";
import { act, useCurrent } from "./actions";
import { MatchFacts, TournamentFacts } from "./briefs";
import { RemoveTournamentButton, VoidButton } from "./codeButtons";
import { AccountLink } from "./links";

async function loadReports() {
  const [open, closed] = await Promise.all([
    get("operator/reports"),
    get("operator/reports", { query: { closed: true } }),
  ]);
  // One may have been closed between the two answers.
  return { open: open.filter(({ code }) => !closed.some((each) => each.code === code)), closed };
}

/** The open reports, the oldest first, with the closed ones folded away. One that an action closes
 * stays in its place until the tab is left, since it may call for a second remedy. */
export function Reports() {
  const loaded = useCurrent(loadReports);
  const [seenOpen] = useState(() => new Set<string>());
  if (!loaded.value) return <Pending loaded={loaded} />;
  const { open, closed } = loaded.value;
  for (const { code } of open) seenOpen.add(code);
  const stays = ({ code, outcome }: ReportView) => seenOpen.has(code) && outcome !== "dismissed";
  const inView = [...open, ...closed.filter(stays)].sort(
    (one, other) => one.created - other.created,
  );
  const foldedAway = closed.filter((report) => !stays(report));
  return (
    <>
      <Pending loaded={loaded} />
      <ReportList reports={inView} />
      <Fold title={t("operator.closed")} content={() => <ReportList reports={foldedAway} />} />
    </>
  );
}

function ReportList({ reports }: { reports: ReportView[] }) {
  return (
    <div class="stack">
      {reports.length === 0 && <p class="lead">{t("operator.nothing")}</p>}
      {reports.map((report) => (
        <ReportCard key={report.code} report={report} />
      ))}
    </div>
  );
}

export function ReportCard({ report }: { report: ReportView }) {
  const { name, reason, note, accused, reporter, outcome } = report;
  const { match_brief: match, tournament_brief: tournament } = report;
  return (
    <article class={outcome ? "case closed" : "case"}>
      <header>
        <h2 dir="auto">{name}</h2>
        <b class={outcome ? undefined : "warning"}>
          {t(`offence.${reason}`)}
          {outcome && ` · ${t(`operator.outcome.${outcome}`)}`}
        </b>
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
              <MatchFacts isLink match={match} />
            </dd>
          </>
        )}
        {tournament && (
          <>
            <dt>{t("tournament")}</dt>
            <dd>
              <TournamentFacts isLink tournament={tournament} />
            </dd>
          </>
        )}
      </dl>
      <small>{timeName(report.created)}</small>
      {outcome !== "dismissed" && <Remedies report={report} />}
    </article>
  );
}

/** The actions that fit a report and are still possible. The others are on the account's page. */
function Remedies({ report }: { report: ReportView }) {
  const { code, name, reason, accused, outcome, is_about_tournament } = report;
  const { match_brief: match, tournament_brief: tournament } = report;
  const isOpen = outcome === null;
  const isInReach = accused !== null && !accused.is_operator;
  const isAboutHisName = reason === "name" && !is_about_tournament;
  const offersBan = isInReach && (isOpen || !accused.ban);
  const offersRename = isInReach && isAboutHisName && (isOpen || accused.name === name);
  const dismiss = () => call("POST", "operator/reports/{code}/dismiss", { path: { code } });
  return (
    <div class="row">
      {offersBan && <BanButton account={accused} reason={reason} />}
      {offersRename && <RenameButton account={accused} />}
      {match && <VoidButton match={match} />}
      {tournament && is_about_tournament && <RemoveTournamentButton tournament={tournament} />}
      {isOpen && <Button label={t("operator.action.dismiss")} onClick={() => act(dismiss)} />}
    </div>
  );
}
