import "./moderation.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { download } from "../../base/files";
import { t } from "../../locales";
import { timeName } from "../../locales/phrases";
import { ConfirmButton } from "../../ui/Confirm";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { clearLastingToast } from "../../ui/notices";
import { Button, Page, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { deleteAccount } from "../account/signing";
import { checkLogin, getFile } from "../api";
import type { Ban } from "../httpTypes";
import { follow } from "../live/connection";
import { PolicyLinks } from "./PolicyLinks";
import { isBanOnScreen } from "./socketRefusals";

/** Says why the account is banned and for how long. Its owner can still take or delete his data. */
export function Banned({ ban }: { ban: Ban }) {
  const task = useTask();
  useLayoutEffect(() => {
    clearLastingToast(); // it only points here
    isBanOnScreen.value = true;
    return () => {
      isBanOnScreen.value = false;
    };
  }, []);
  useEffect(() => {
    // The feed comes at once, after each reconnection, and whenever anybody's ban changes or ends.
    return follow("bans", () => void checkLogin());
  }, []);
  async function save() {
    const response = await getFile("account/export");
    download("tavla-account.json", await response.blob());
  }
  return (
    <Page title={t("online")} onBack={() => go("")}>
      <div class="banned">
        <Icon name="lock" />
        <h2>{t("ban.title")}</h2>
        <p>{t("ban.reason", { reason: t(`offence.${ban.reason}`) })}</p>
        {ban.note && <blockquote dir="auto">{ban.note}</blockquote>}
        <p>{termOf(ban)}</p>
        <small>{t("ban.still_yours")}</small>
      </div>
      <ProblemNote problem={task.problem} />
      <div class="stack">
        <Button primary label={t("home")} onClick={() => go("")} />
        <div class="pair">
          <Button label={t("export")} onClick={() => task.run(save)} />
          <ConfirmButton label={t("account.delete")} onConfirm={() => task.run(deleteAccount)}>
            <p>{t("account.delete.note")}</p>
          </ConfirmButton>
        </div>
        <PolicyLinks />
      </div>
    </Page>
  );
}

/** How long a ban lasts. */
export const termOf = ({ until }: Ban) =>
  until === null ? t("ban.for_good") : t("ban.until", { date: timeName(until) });
