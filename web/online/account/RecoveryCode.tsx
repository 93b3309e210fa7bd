// Showing a recovery code, and making another.
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../base/files";
import { isolated, t } from "../../locales";
import { dayName } from "../../locales/phrases";
import { Fold } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { linkTo } from "../../ui/links";
import { toast } from "../../ui/notices";
import { Button, ProblemNote } from "../../ui/parts";
import { call } from "../api";
import { Form } from "../forms";
import type { AccountView } from "../httpTypes";
import { login } from "../login";
import { PasswordField } from "./PasswordField";
import { forgetUnsavedCode, keepUnsavedCode } from "./unsavedCode";

/** The one showing of a code, with the ways to save it. */
export function NewRecoveryCode({ code, name }: { code: string; name: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [code]);
  function save() {
    const about = t("recovery.file", { name: isolated(name) });
    download("tavla-recovery-code.txt", `${about}\n\n${code}\n\n${linkTo("account")}\n`);
  }
  const copy = () => navigator.clipboard.writeText(code).then(() => toast(t("recovery.copied")));
  return (
    <section class="section recovery-code">
      <h2 ref={heading} tabIndex={-1}>
        {t("recovery.yours")}
      </h2>
      <code>{code}</code>
      <p>{t("recovery.note")}</p>
      <div class="pair">
        {navigator.clipboard && <Button label={t("recovery.copy")} onClick={copy} />}
        <Button label={t("recovery.download")} onClick={save} />
      </div>
      <Button primary label={t("recovery.saved")} onClick={forgetUnsavedCode} />
    </section>
  );
}

/** Says whether the account has a code, and makes one. It is open for an account that has none. */
export function RecoveryFold({ account, onMade }: { account: AccountView; onMade(): void }) {
  const made = account.recovery_code_made;
  return (
    <Fold
      title={t("recovery")}
      isOpen={made === null}
      content={() => <NewCodeForm made={made} onMade={onMade} />}
    />
  );
}

function NewCodeForm({ made, onMade }: { made: number | null; onMade(): void }) {
  const [password, setPassword] = useState("");
  const task = useTask();
  const submit = () =>
    task.run(async () => {
      const token = login.value?.token ?? "";
      const answer = await call("POST", "account/recovery-code", { body: { password }, token });
      keepUnsavedCode(answer.recovery_code, token);
      onMade();
    });
  return (
    <Form onSubmit={submit}>
      {made === null ? (
        <p class="warning">{t("recovery.none")}</p>
      ) : (
        <p>{t("recovery.made", { date: dayName(made) })}</p>
      )}
      <PasswordField label={t("account.password")} value={password} onChange={setPassword} />
      <ProblemNote problem={task.problem} />
      <Button label={t("recovery.make")} waiting={!password || task.isRunning} onClick={submit} />
    </Form>
  );
}
