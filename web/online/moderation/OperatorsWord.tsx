// What the operator has to tell a player, around every online screen.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isolated, t } from "../../locales";
import { Button, Dialog } from "../../ui/parts";
import { go, route } from "../../ui/router";
import { ban, call } from "../api";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { Banned } from "./Banned";

/** Shows a ban in place of the screen, and a notice over it. No notice interrupts a table. */
export function OperatorsWord({ children }: { children: ComponentChildren }) {
  if (ban.value) return <Banned ban={ban.value} />;
  const isAtATable = route.value.startsWith("table/");
  return (
    <>
      {children}
      {login.value && !isAtATable && <UnreadNotice />}
    </>
  );
}

/** The notices that have been closed since the page was loaded. */
const readCodes = signal<string[]>([]);

function UnreadNotice() {
  const notices = useLive("account/notices").value?.notices;
  const unread = notices?.filter(({ code }) => !readCodes.value.includes(code));
  // Account says it itself, above the form for a new password.
  const notice = unread?.find(({ kind }) => kind !== "password_reset" || route.value !== "account");
  if (!notice) return null;
  const { code, kind, players } = notice;
  const names = players.map(isolated).join(" – ");
  const subject = names ? `${names} (${notice.subject})` : notice.subject;
  const asksForPassword = kind === "password_reset";
  function markAsRead() {
    readCodes.value = [...readCodes.value, code];
    if (asksForPassword) return; // the server keeps that one until the password is replaced
    call("DELETE", "account/notices/{code}", { path: { code } }).catch(() => {}); // it comes again
  }
  return (
    <Dialog key={code} title={t("notice.title")} onClose={markAsRead}>
      <p>{t(`notice.${kind}`, { subject: isolated(subject) })}</p>
      <div class="stack">
        {asksForPassword && (
          <Button primary label={t("account.replace_password")} onClick={() => go("account")} />
        )}
        <Button primary={!asksForPassword} label={t("close")} onClick={markAsRead} />
      </div>
    </Dialog>
  );
}
