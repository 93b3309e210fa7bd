import { t } from "../../locales";
import { Button, Dialog } from "../../ui/parts";
import type { OnlineMatch } from "../table/onlineMatch";

/** Tells a player, at the table itself, what a restore means for his match. */
export function RestoreDialog({ match }: { match: OnlineMatch }) {
  const news = match.restoreNews.value;
  if (!news) return null;
  function close() {
    match.restoreNews.value = undefined;
  }
  return (
    <Dialog title={t("restore.title")} onClose={close}>
      <p>
        {t("daily.restored")} {news.hasSameDice && t("daily.same_dice")}
      </p>
      <p>{t("restore.unrated")}</p>
      <div class="stack">
        <Button primary label={t("gauntlet.continue")} onClick={close} />
      </div>
    </Dialog>
  );
}
