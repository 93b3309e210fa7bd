// What the operator can do to a match or a tournament.
import { t } from "../../../locales";
import { ConfirmButton } from "../../../ui/Confirm";
import { call } from "../../api";
import { act } from "./actions";

export function VoidButton({ code }: { code: string }) {
  const label = t("operator.action.void");
  const voidIt = () => call("POST", "operator/matches/{code}/void", { path: { code } });
  return (
    <ConfirmButton label={label} title={`${label}: ${code}`} onConfirm={() => act(voidIt)}>
      <p>{t("operator.void.note")}</p>
    </ConfirmButton>
  );
}

export function RemoveTournamentButton({ code }: { code: string }) {
  const label = t("operator.action.remove_tournament");
  const remove = () => call("DELETE", "operator/tournaments/{code}", { path: { code } });
  return (
    <ConfirmButton label={label} title={`${label}: ${code}`} onConfirm={() => act(remove)}>
      <p>{t("operator.remove_tournament.note")}</p>
    </ConfirmButton>
  );
}
