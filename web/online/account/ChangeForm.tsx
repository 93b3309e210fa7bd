// The forms in which a guest adds a password, and a member changes his name or his password.
import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { timeName } from "../../locales/phrases";
import { toast } from "../../ui/notices";
import { Button } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { Form, NameField } from "../forms";
import type { AccountView } from "../httpTypes";
import { PasswordField } from "./PasswordField";
import type { FormProps } from "./passwordForms";
import { changeName, claimName } from "./signing";

interface Props extends FormProps {
  account: AccountView;
  /** The password is one that the operator knows, so a new one is not optional. */
  mustReplacePassword?: boolean;
}

/** Adds a password to a guest, or changes a member's name, his password or both. */
export function ChangeForm({ account, mustReplacePassword, run, ask }: Props) {
  const { has_password, name_lock } = account;
  const [typedName, setTypedName] = useState(account.name);
  const [password, setPassword] = useState("");
  const [oldPassword, setOldPassword] = useState("");
  const [hasTried, setTried] = useState(false);
  useEffect(() => setTypedName(account.name), [account.name]);
  const name = name_lock?.name ?? typedName;
  const mayKeepPassword = has_password && !mustReplacePassword && !name_lock;
  const keepsPassword = mayKeepPassword && password === "";

  /** The key of a sentence about what the form still lacks. */
  function findLack() {
    if (keepsPassword && name.trim() === account.name) return "account.lacks.change";
    if (has_password && oldPassword === "") return "account.lacks.password";
    if (keepsPassword) return undefined;
    if (password.length < catalogue.shortest_password) return "account.lacks.length";
    return mustReplacePassword && password === oldPassword ? "account.lacks.other" : undefined;
  }
  const lack = findLack();

  async function save() {
    if (keepsPassword) await changeName({ name, password: oldPassword }, ask);
    else await claimName({ name, password, old_password: oldPassword }, ask);
    toast(t(keepsPassword ? "account.renamed" : "account.saved"));
    setPassword("");
    setOldPassword("");
  }
  function submit() {
    setTried(lack !== undefined);
    if (!lack) run(save);
  }
  return (
    <Form onSubmit={submit}>
      {name_lock ? (
        <p>{t("account.name_locked", { name: isolated(name), date: timeName(name_lock.until) })}</p>
      ) : (
        <NameField label={t("online.name")} value={typedName} onChange={setTypedName} />
      )}
      {has_password && (
        <PasswordField
          label={t("account.current_password")}
          value={oldPassword}
          onChange={setOldPassword}
        />
      )}
      <PasswordField
        isNew
        label={t("account.new_password")}
        value={password}
        onChange={setPassword}
      />
      <small>{t(keepsPassword ? "account.keep_password" : "account.password.note")}</small>
      {hasTried && lack && (
        <p class="problem" role="alert">
          {t(lack, { count: catalogue.shortest_password })}
        </p>
      )}
      <Button primary label={t("account.save")} onClick={submit} />
    </Form>
  );
}
