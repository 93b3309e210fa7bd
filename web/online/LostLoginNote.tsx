import { t } from "../locales";
import { login, wasLoginLost } from "./login";

/** Tells somebody who did not sign out why he is asked for a name or a password again. */
export function LostLoginNote() {
  if (login.value || !wasLoginLost.value) return null;
  return (
    <p class="problem" role="status">
      {t("account.login_lost")}
    </p>
  );
}
