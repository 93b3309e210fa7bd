import { t } from "../../locales";
import { Page } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { AccountButton } from "../forms";
import { withUnusualRules } from "../terms";
import { useTermsFields } from "../termsFields";

/** Play a friend: the form that opens a table. */
export function Friend() {
  const { terms, gameFields, clockAndRatingFields, houseRuleFields } = useTermsFields(null);
  async function open() {
    const { code } = await call("POST", "matches", { body: withUnusualRules(terms) });
    go(`table/${code}`, { replace: true });
  }
  return (
    <Page title={t("friend")} footer={<AccountButton label={t("friend.open")} onPress={open} />}>
      {gameFields}
      {clockAndRatingFields}
      {houseRuleFields}
    </Page>
  );
}
