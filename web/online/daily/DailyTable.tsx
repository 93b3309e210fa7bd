// What a daily match adds to the table's screen.
import { t } from "../../locales";
import type { NameMark } from "../../locales/phrases";
import { Button, Page, Progress } from "../../ui/parts";
import type { OnlineView } from "../../worker/messages";
import { opponentInWords } from "../history/seatNames";
import type { OnlineMatch } from "../table/onlineMatch";
import { gameAndLength, termsLine } from "../terms";
import { NotificationSwitch } from "./NotificationSwitch";
import { onwardFrom } from "./onward";
import { timeLeft } from "./timeLeft";
import "./daily.css";

interface SealingProps {
  match: OnlineMatch;
  online: OnlineView;
  marks: NameMark[];
}

/** Stands in for the board until both players have added their seeds to the dice. */
export function DailySealing({ match, online, marks }: SealingProps) {
  const name = opponentInWords(online, marks);
  const isAwaited = online.daily?.sides.includes(0);
  // This device lacks his seed, and the sealing may not begin again.
  const isOnWrongDevice = isAwaited && !online.owed;
  const leftMs = (online.daily?.deadline ?? 0) - match.now.value;
  const onward = onwardFrom(match.code, match.dailyGames.value).at(-1);
  const footer = (
    <div class="pair">
      <Button label={t("daily.call_off")} onClick={() => match.endMatch("forfeit")} />
      {onward && <Button primary label={onward.label} onClick={onward.run} />}
    </div>
  );
  return (
    <Page title={t("daily.pace.daily")} footer={footer}>
      <div class="scoreline">
        <h2>{t("daily.sealing")}</h2>
        <p>{gameAndLength(online.terms)}</p>
        <small>{termsLine(online.terms)}</small>
      </div>
      <div class="daily-sealing" role="status">
        {isOnWrongDevice && <p class="problem">{t("daily.sealing.other_device")}</p>}
        {isAwaited && !isOnWrongDevice && <Progress />}
        {!isAwaited && <p>{t("daily.sealing.done", { name })}</p>}
        {online.daily?.was_resealed && <small>{t("daily.sealing.again")}</small>}
      </div>
      <small class="daily-note">{t("daily.left", { time: timeLeft(leftMs) })}</small>
      <NotificationSwitch />
    </Page>
  );
}

/** Stands under the board while that acts out what happened since the player's last visit. */
export function RecapNotice({ match }: { match: OnlineMatch }) {
  return (
    <div class="table-notice">
      <span role="status">{t("daily.recap")}</span>
      <Button label={t("daily.recap.skip")} onClick={() => match.playback.skipRecap()} />
    </div>
  );
}
