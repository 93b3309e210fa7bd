import { language, t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { go } from "../../ui/router";
import { useLive } from "../live/useLive";
import { renewNotifications } from "./notifications";
import "./daily.css";

/** Home's line about the daily games that wait for the player. It is absent while none does. */
export function HomeTurns() {
  const count = useLive("account/daily").value?.your_turn.length;
  useLoaded(renewNotifications, [language()]);
  if (!count) return null;
  return (
    <button type="button" class="home-turns" onClick={() => go("daily")}>
      {t("daily.turns", { count })}
    </button>
  );
}
