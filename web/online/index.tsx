// The screens that need a server. They are loaded when one is first opened.
import { t } from "../locales";
import { hosting } from "../shell/hosting";
import { Page } from "../shell/parts";
import { Account } from "./Account";
import { Aftermath } from "./Aftermath";
import { isCode } from "./api";
import { Friend } from "./Friend";
import { Leaders } from "./Leaders";
import { Lobby } from "./Lobby";
import { Organise } from "./Organise";
import { Pairing } from "./Pairing";
import { Store } from "./Store";
import { Table } from "./Table";
import { Tournament } from "./Tournament";
import { Tournaments } from "./Tournaments";

const PLAIN = {
  friend: Friend,
  pairing: Pairing,
  leaders: Leaders,
  account: Account,
  tournaments: Tournaments,
  organise: Organise,
};

export function OnlineScreen({ name, detail }: { name: string; detail: string }) {
  const code = isCode(detail) && detail.toUpperCase();
  if (!hosting.online)
    return (
      <Page title={t("online")}>
        <p class="lead">{t("online.absent")}</p>
      </Page>
    );
  if (name === "table" && code) return <Table code={code} />;
  if (name === "tournament" && code) return <Tournament code={code} />;
  if (name === "aftermath" && code) return <Aftermath code={code} />;
  if (name === "store" && hosting.store) return <Store hasPaid={detail === "thanks"} />;
  const Screen = PLAIN[name as keyof typeof PLAIN] ?? Lobby;
  return <Screen />;
}
