import { t } from "../../locales";
import { Page } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { AccountButton } from "../forms";
import { withUnusualRules } from "../terms";
import { useTermsFields } from "../termsFields";

/** The form that opens a daily table for a friend. */
export function NewDaily() {
  const fields = useTermsFields(null, { startsDaily: true });
  async function open() {
    const { code } = await call("POST", "matches", { body: withUnusualRules(fields.terms) });
    go(`table/${code}`, { replace: true });
  }
  const footer = <AccountButton label={t("friend.open")} onPress={open} />;
  return (
    <Page title={t("daily.new")} footer={footer}>
      {fields.gameFields}
      {fields.clockAndRatingFields}
      {fields.houseRuleFields}
    </Page>
  );
}
