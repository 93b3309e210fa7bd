import { language, t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { go } from "../../ui/router";
import { useLive } from "../live/useLive";
import { renewNotifications } from "./notifications";
import { turnsOf } from "./underWay";
import "./daily.css";

/** Home's line about the daily games that wait for the player. It is absent while none does. */
export function HomeTurns() {
  const count = turnsOf(useLive("account/daily").value).length;
  useLoaded(renewNotifications, [language()]);
  if (!count) return null;
  return (
    <button type="button" class="home-turns" onClick={() => go("daily")}>
      {t("daily.turns", { count })}
    </button>
  );
}
