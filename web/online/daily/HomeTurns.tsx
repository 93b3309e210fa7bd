import { language, t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { go } from "../../ui/router";
import { TablesElsewhere } from "../calls/TablesElsewhere";
import { useLive } from "../live/useLive";
import { renewNotifications } from "./notifications";
import { turnsOf } from "./underWay";
import "./daily.css";

/** Home's lines about online matches, except the table that it already offers to resume. */
export function HomeTurns({ resumable }: { resumable: string | undefined }) {
  return (
    <>
      <TablesElsewhere except={resumable} />
      <DailyTurns />
    </>
  );
}

/** The daily games that wait for the player. It is absent while none does. */
function DailyTurns() {
  const count = turnsOf(useLive("account/daily").value).length;
  useLoaded(renewNotifications, [language()]);
  if (!count) return null;
  return (
    <button type="button" class="home-turns" onClick={() => go("daily")}>
      {t("daily.turns", { count })}
    </button>
  );
}
