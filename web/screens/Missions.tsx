import { AdOffer } from "../career/AdOffer";
import { Purse } from "../career/Purse";
import { Coins, Goals, Payments } from "../career/parts";
import { useClaim } from "../career/Today";
import { useCareer } from "../career/useCareer";
import { t } from "../locales";
import { Fold, Section } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { Button, Page, Pending } from "../shell/parts";
import type { GoalView, StreakView } from "../worker/messages";

const share = ({ count, target }: GoalView) => (count === target ? -1 : count / target);

export function Missions() {
  const loaded = useCareer();
  const view = loaded.value;
  const earned = view?.achievements.filter((goal) => share(goal) < 0).length;
  return (
    <Page title={t("missions")}>
      <Pending loaded={loaded} />
      {view && (
        <>
          <Purse />
          <Streak streak={view.streak} />
          <AdOffer reward="coins" />
          <Section title={t("missions.today")}>
            <Goals goals={view.missions.slice(0, -1)} />
          </Section>
          <Section title={t("missions.week")}>
            <Goals goals={view.missions.slice(-1)} />
            <small>{t("missions.note")}</small>
          </Section>
          <Fold
            title={`${t("achievements")} · ${earned}/${view.achievements.length}`}
            content={() => (
              <Goals goals={view.achievements.toSorted((a, b) => share(b) - share(a))} />
            )}
          />
          <Fold title={t("wallet")} content={() => <Payments payments={view.latest} />} />
        </>
      )}
    </Page>
  );
}

function Streak({ streak: { days, taken, rewards, has_claimed } }: { streak: StreakView }) {
  const claim = useClaim();
  return (
    <Section title={days ? t("streak.days", { days }) : t("cause.streak")}>
      <ol class="week">
        {[...rewards.entries()].map(([day, coins]) => (
          <li key={day} class={day < taken ? "taken" : day === taken && !has_claimed ? "due" : ""}>
            {day < taken ? <Icon name="check" /> : <small>{day + 1}</small>}
            <Coins count={coins} />
          </li>
        ))}
      </ol>
      {!has_claimed && <Button primary label={t("streak.claim")} onClick={claim} />}
    </Section>
  );
}
