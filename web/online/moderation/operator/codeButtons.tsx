// What the operator can do to a match or a tournament. Each button is there only while it can act.
import { t } from "../../../locales";
import { ConfirmButton } from "../../../ui/Confirm";
import { call } from "../../api";
import type { MatchBrief, TournamentBrief } from "../../httpTypes";
import { act } from "./actions";
import { MatchFacts, TournamentFacts } from "./briefs";

export function VoidButton({ match }: { match: MatchBrief }) {
  if (!match.can_void) return null;
  const path = { code: match.code };
  const voidIt = () => call("POST", "operator/matches/{code}/void", { path });
  return (
    <ConfirmButton label={t("operator.action.void")} onConfirm={() => act(voidIt)}>
      <div class="in-question">
        <MatchFacts match={match} />
      </div>
      <p>{t("operator.void.note")}</p>
    </ConfirmButton>
  );
}

export function RemoveTournamentButton({ tournament }: { tournament: TournamentBrief }) {
  if (tournament.is_removed) return null;
  const path = { code: tournament.code };
  const remove = () => call("DELETE", "operator/tournaments/{code}", { path });
  return (
    <ConfirmButton label={t("operator.action.remove_tournament")} onConfirm={() => act(remove)}>
      <div class="in-question">
        <TournamentFacts tournament={tournament} />
      </div>
      <p>{t("operator.remove_tournament.note")}</p>
    </ConfirmButton>
  );
}
