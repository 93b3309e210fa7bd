import { t } from "../../../locales";
import { dayName } from "../../../locales/phrases";
import { Section } from "../../../ui/fields";
import { Pending } from "../../../ui/parts";
import { get } from "../../api";
import type { AccountSummary } from "../../httpTypes";
import { gameName } from "../../terms";
import { termOf } from "../Banned";
import { ActionRows } from "./ActionLog";
import { BanButton, RenameButton, ResetPasswordButton } from "./accountButtons";
import { useCurrent } from "./actions";
import { MatchFacts } from "./briefs";
import { VoidButton } from "./codeButtons";
import { marksOf } from "./links";
import { ReportCard } from "./Reports";
import { EvidenceCard } from "./Suspects";

/** One account, with all that is known about its conduct and all that can be done to it. */
export function AccountFile({ id }: { id: string }) {
  const loaded = useCurrent(
    () => get("operator/accounts/{player}", { path: { player: id } }),
    [id],
  );
  if (!loaded.value) return <Pending loaded={loaded} />;
  const { account, reports, evidence, matches, actions } = loaded.value;
  return (
    <>
      <Pending loaded={loaded} />
      <Summary account={account} />
      {reports.length > 0 && (
        <Section title={t("operator.reports")}>
          {reports.map((report) => (
            <ReportCard key={report.code} report={report} />
          ))}
        </Section>
      )}
      {evidence.map((each) => (
        <EvidenceCard key={each.variant} evidence={each} title={gameName(each.variant)} />
      ))}
      {matches.length > 0 && (
        <Section title={t("tournament.games")}>
          <ul class="plain-rows">
            {matches.map((match) => (
              <li key={match.code}>
                <MatchFacts isLink match={match} />
                <VoidButton match={match} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {actions.length > 0 && (
        <Section title={t("operator.log")}>
          <ActionRows actions={actions} />
        </Section>
      )}
    </>
  );
}

function Summary({ account }: { account: AccountSummary }) {
  const { ban } = account;
  return (
    <article class="case">
      <header>
        <h2 dir="auto">{account.name}</h2>
        <small>{marksOf(account)}</small>
      </header>
      <small>{dayName(account.created)}</small>
      <code>{account.id}</code>
      {ban && (
        <p class="warning">
          {t(`offence.${ban.reason}`)} · {termOf(ban)}
        </p>
      )}
      {account.is_operator ? (
        <p>{t("error.is_operator")}</p>
      ) : (
        <div class="row">
          <BanButton account={account} />
          <RenameButton account={account} />
          {!account.is_guest && <ResetPasswordButton account={account} />}
        </div>
      )}
    </article>
  );
}
