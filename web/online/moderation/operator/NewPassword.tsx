// A password that the server gives only once. It is kept apart from the lists, which come and go
// as they load, so that only the operator's own Close takes it away.
import { signal } from "@preact/signals";
import { t } from "../../../locales";
import { Button, Dialog } from "../../../ui/parts";
import { login } from "../../login";

export const newPassword = signal<{ title: string; password: string } | undefined>(undefined);

function forget() {
  newPassword.value = undefined;
}

login.subscribe((present) => {
  if (!present) forget();
});

export function NewPasswordDialog() {
  if (!newPassword.value) return null;
  const { title, password } = newPassword.value;
  return (
    <Dialog title={title} onClose={forget}>
      <p>{t("operator.new_password")}</p>
      <code class="new-password">{password}</code>
      <div class="stack">
        <Button primary label={t("close")} onClick={forget} />
      </div>
    </Dialog>
  );
}
