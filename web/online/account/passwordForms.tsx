// The form for signing in, and for recovering an account.
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { TextField } from "../../ui/fields";
import { toast } from "../../ui/notices";
import { Button } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { Form, NameField } from "../forms";
import { login } from "../login";
import { PasswordField } from "./PasswordField";
import { type AskToAdd, recover, signIn } from "./signing";

export interface FormProps {
  run(work: () => Promise<unknown>): unknown;
  ask: AskToAdd;
}

/** Signing in with a password or, for whoever has forgotten it, with a recovery code. */
export function SignIn({ run, ask }: FormProps) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const [hasForgotten, setForgotten] = useState(false);
  const hasSecret = hasForgotten
    ? code.trim() !== "" && password.length >= catalogue.shortest_password
    : password !== "";
  const isComplete = name !== "" && hasSecret;

  function submit() {
    if (!isComplete) return;
    run(async () => {
      if (hasForgotten) await recover({ name, code, password }, ask);
      else await signIn({ name, password }, ask);
      toast(t("account.restored"));
    });
  }
  function switchForm() {
    setForgotten(!hasForgotten);
    setPassword("");
  }
  return (
    <Form onSubmit={submit}>
      {hasForgotten && <p>{t("recovery.intro")}</p>}
      <NameField label={t("online.name")} value={name} onChange={setName} />
      {hasForgotten && (
        <TextField code label={t("recovery")} value={code} longest={60} onChange={setCode} />
      )}
      <PasswordField
        isNew={hasForgotten}
        label={t(hasForgotten ? "account.new_password" : "account.password")}
        value={password}
        onChange={setPassword}
      />
      {hasForgotten && <small>{t("account.password.note")}</small>}
      {login.value && <p class="warning">{t("account.guest_is_lost")}</p>}
      <Button primary label={t("account.sign_in")} waiting={!isComplete} onClick={submit} />
      {hasForgotten && <small>{t("recovery.lost")}</small>}
      <button type="button" class="link" onClick={switchForm}>
        {t(hasForgotten ? "recovery.remembered" : "recovery.forgot")}
      </button>
    </Form>
  );
}
