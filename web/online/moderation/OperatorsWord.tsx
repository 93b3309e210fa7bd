// What the operator has to tell a player, around every online screen.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { Button, Dialog } from "../../ui/parts";
import { route } from "../../ui/router";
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

function UnreadNotice() {
  const [readCodes, setReadCodes] = useState<string[]>([]);
  const notices = useLive("account/notices").value?.notices;
  const notice = notices?.find(({ code }) => !readCodes.includes(code));
  if (!notice) return null;
  const { code, kind, players } = notice;
  const names = players.map(isolated).join(" – ");
  const subject = names ? `${names} (${notice.subject})` : notice.subject;
  function markAsRead() {
    setReadCodes([...readCodes, code]);
    call("DELETE", "account/notices/{code}", { path: { code } }).catch(() => {}); // it comes again
  }
  return (
    <Dialog key={code} title={t("notice.title")} onClose={markAsRead}>
      <p>{t(`notice.${kind}`, { subject: isolated(subject) })}</p>
      <div class="stack">
        <Button primary label={t("close")} onClick={markAsRead} />
      </div>
    </Dialog>
  );
}
