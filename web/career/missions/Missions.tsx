import { t } from "../../locales";
import { Fold, Section } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Button, Page, Pending } from "../../ui/parts";
import { Coins } from "../../ui/Sum";
import type { StreakView } from "../../worker/messages";
import { AdOffer } from "../ads/AdOffer";
import { useCareer } from "../useCareer";
import { Payments } from "../wallet/Payments";
import { WalletBar } from "../wallet/WalletBar";
import { Achievements } from "./Achievements";
import { Goals } from "./Goals";
import { useClaimStreak } from "./useClaimStreak";

/** The screen of the streak, the missions, the achievements and the latest payments. */
export function Missions() {
  const loaded = useCareer();
  const view = loaded.value;
  return (
    <Page title={t("missions")}>
      <Pending loaded={loaded} />
      {view && (
        <>
          <WalletBar />
          <Streak streak={view.streak} />
          <AdOffer reward="coins" />
          <Section title={t("missions.today")}>
            <Goals goals={view.daily_missions} />
          </Section>
          <Section title={t("missions.week")}>
            <Goals goals={view.weekly_missions} />
            <small>{t("missions.note")}</small>
          </Section>
          <Fold title={t("wallet")} content={() => <Payments payments={view.latest} />} />
          <Achievements achievements={view.achievements} />
        </>
      )}
    </Page>
  );
}

function Streak({ streak: { days, lost, taken, rewards, has_claimed } }: { streak: StreakView }) {
  const claim = useClaimStreak();
  function classOf(day: number) {
    if (day < taken) return "taken";
    return day === taken && !has_claimed ? "due" : "";
  }
  return (
    <Section title={days ? t("streak.days", { days }) : t("cause.streak")}>
      {lost > 0 && <p>{t("streak.lost", { days: lost })}</p>}
      <ol class="week">
        {[...rewards.entries()].map(([day, coins]) => (
          <li key={day} class={classOf(day)}>
            {day < taken ? <Icon name="check" /> : <small>{day + 1}</small>}
            <Coins count={coins} />
          </li>
        ))}
      </ol>
      {!has_claimed && <Button primary label={t("streak.claim")} onClick={claim} />}
    </Section>
  );
}
