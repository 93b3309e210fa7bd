import { t } from "../../locales";
import { Icon } from "../../ui/Icon";
import { Button } from "../../ui/parts";
import { go } from "../../ui/router";

/** What is left of a tournament that the operator has removed. */
export function RemovedTournament() {
  return (
    <div class="nothing-yet">
      <Icon name="cup" />
      <h2>{t("tournament.removed")}</h2>
      <p role="status">{t("tournament.removed.note")}</p>
      <OtherTournamentsButton />
    </div>
  );
}

export function OtherTournamentsButton() {
  return <Button primary label={t("tournament.others")} onClick={() => go("tournaments")} />;
}
