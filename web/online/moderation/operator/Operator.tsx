// The operator's page. `#/operator/TAB` shows a tab, and `#/operator/ID` an account.
import "../moderation.css";
import "./operator.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { Choice } from "../../../ui/fields";
import { Button, Page, Pending } from "../../../ui/parts";
import { go } from "../../../ui/router";
import { useLive } from "../../live/useLive";
import { login } from "../../login";
import { AccountFile } from "./AccountFile";
import { ActionLog } from "./ActionLog";
import { refresh } from "./actions";
import { Finder } from "./Finder";
import { NewPasswordDialog } from "./NewPassword";
import { Reports } from "./Reports";
import { Suspects } from "./Suspects";
import { Words } from "./Words";

const TABS = { reports: Reports, find: Finder, engine: Suspects, words: Words, log: ActionLog };
type Tab = keyof typeof TABS;

const isTab = (detail: string): detail is Tab => Object.hasOwn(TABS, detail);
const isAccountId = (detail: string) => /^[0-9a-f]{24}$/.test(detail);

export function Operator({ detail }: { detail: string }) {
  const standing = useLive(login.value && "account/notices");
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  // The feed says only that the open reports have changed, so the lists are loaded again.
  useEffect(refresh, [standing.value?.open_reports, standing.value?.latest_report]);
  const isOperator = login.value ? standing.value?.is_operator : false;
  return (
    <Page title={t("operator")} kind="operator">
      {isOperator === undefined && <Pending loaded={standing} />}
      {isOperator === false && <NotAnOperator />}
      {isOperator && (isAccountId(detail) ? <AccountFile id={detail} /> : <Tabs detail={detail} />)}
      <NewPasswordDialog />
    </Page>
  );
}

function NotAnOperator() {
  return (
    <>
      <p class="lead">{t("error.not_operator")}</p>
      <code>tavla admin grant NAME</code>
      <Button label={t("account")} onClick={() => go("account")} />
    </>
  );
}

function Tabs({ detail }: { detail: string }) {
  const [tab, setTab] = useState<Tab>(isTab(detail) ? detail : "reports");
  function choose(chosen: Tab) {
    setTab(chosen);
    // Following the address would build the screen anew, and take the focus off the tabs.
    history.replaceState(history.state, "", `#/operator/${chosen}`);
  }
  const Content = TABS[tab];
  const tabs = Object.keys(TABS) as Tab[];
  return (
    <>
      <Choice
        label={t("operator")}
        value={tab}
        options={tabs.map((value) => ({ value, label: t(`operator.${value}`) }))}
        onChange={choose}
      />
      <Content />
    </>
  );
}
