// What the operator can do to an account.
import { useState } from "preact/hooks";
import { isolated, t } from "../../../locales";
import { ConfirmButton } from "../../../ui/Confirm";
import { Select, TextField } from "../../../ui/fields";
import { Button } from "../../../ui/parts";
import { catalogue } from "../../../worker/catalogue";
import { call } from "../../api";
import type { AccountSummary } from "../../httpTypes";
import { NoteField, type Offence, OffenceChoice } from "../offenceFields";
import { act } from "./actions";
import { FormButton } from "./FormButton";
import { newPassword } from "./NewPassword";

const BAN_DAYS = [1, 7, 30];

interface Props {
  account: AccountSummary;
}

const titled = (key: string, { name }: AccountSummary) => `${t(key)}: ${isolated(name)}`;

/** Ban, or else Unban. `reason` is the one that the form begins with. */
export function BanButton({ account, reason: reported }: Props & { reason?: Offence }) {
  const [reason, setReason] = useState(reported);
  const [days, setDays] = useState("");
  const [note, setNote] = useState("");
  const path = { player: account.id };
  if (account.ban) {
    const unban = () => call("DELETE", "operator/accounts/{player}/ban", { path });
    return <Button label={t("operator.action.unban")} onClick={() => act(unban)} />;
  }
  async function ban() {
    if (!reason) return;
    const body = { reason, note, days: Number(days) || null };
    await call("PUT", "operator/accounts/{player}/ban", { path, body });
  }
  const terms = BAN_DAYS.map((count): [string, string] => [
    String(count),
    t("operator.days", { count }),
  ]);
  return (
    <FormButton
      label={t("operator.action.ban")}
      title={titled("operator.action.ban", account)}
      isComplete={reason !== undefined}
      onConfirm={ban}
    >
      <OffenceChoice label={t("operator.reason")} value={reason} onChange={setReason} />
      <Select
        label={t("operator.term")}
        value={days}
        options={[...terms, ["", t("ban.for_good")]]}
        onChange={setDays}
      />
      <NoteField label={t("operator.ban_note")} value={note} onChange={setNote} />
      <p>
        <small>{t("operator.ban.note")}</small>
      </p>
    </FormButton>
  );
}

export function RenameButton({ account }: Props) {
  const [name, setName] = useState("");
  const path = { player: account.id };
  return (
    <FormButton
      label={t("operator.action.rename")}
      title={titled("operator.action.rename", account)}
      isComplete={name.trim() !== ""}
      onConfirm={() => call("PUT", "operator/accounts/{player}/name", { path, body: { name } })}
    >
      <TextField
        label={t("operator.new_name")}
        value={name}
        longest={catalogue.longest_online_name}
        onChange={setName}
      />
      <p>
        <small>{t("operator.rename.note")}</small>
      </p>
    </FormButton>
  );
}

export function ResetPasswordButton({ account }: Props) {
  const title = titled("operator.action.reset_password", account);
  async function reset() {
    const path = { player: account.id };
    const { password } = await call("POST", "operator/accounts/{player}/password", { path });
    newPassword.value = { title, password };
  }
  return (
    <ConfirmButton
      label={t("operator.action.reset_password")}
      title={title}
      onConfirm={() => act(reset)}
    >
      <p>{t("operator.reset_password.note")}</p>
    </ConfirmButton>
  );
}
