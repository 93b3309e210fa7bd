import { isolated, t } from "../../locales";
import { go } from "../../ui/router";
import { opponentName } from "../history/seatNames";
import type { MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";

interface Props {
  /** The table that Home already offers to resume. */
  except: string | undefined;
}

/** Home's lines about the live matches at which another of the player's devices sits. */
export function TablesElsewhere({ except }: Props) {
  const tables = useLive("account/tables").value?.tables ?? [];
  const calls = useLive("account/calls").value?.calls;
  if (!calls) return null;
  const offered = [except, ...calls.map((call) => call.table.code)];
  const isElsewhere = ({ code, status, terms }: MatchView) =>
    status === "playing" && !terms.days && !offered.includes(code);
  return (
    <>
      {tables.filter(isElsewhere).map((table) => (
        <button
          key={table.code}
          type="button"
          class="home-turns"
          onClick={() => go(`table/${table.code}`)}
        >
          {t("call.running", { name: isolated(opponentName(table)) })}
        </button>
      ))}
    </>
  );
}
