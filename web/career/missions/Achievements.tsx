import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Meter } from "../../ui/Meter";
import type { AchievementView } from "../../worker/messages";
import { goalName } from "../goalName";
import { Amount } from "../wallet/Amount";
import { Badge, badgeName } from "./Badge";

/** The cabinet of badges: those that are earned, and then the others, the nearest first. */
export function Achievements({ achievements }: { achievements: AchievementView[] }) {
  const share = ({ count, target }: AchievementView) => count / target;
  const inOrder = achievements.toSorted((first, second) => share(second) - share(first));
  const earned = achievements.filter(({ is_done }) => is_done).length;
  return (
    <Section title={`${t("achievements")}${t("separator")}${earned}/${achievements.length}`}>
      <ul class="cabinet">
        {inOrder.map(({ cause, stat, target, count, is_done, reward, metal }) => (
          <li key={cause} class={is_done ? "earned" : ""}>
            <Badge stat={stat} metal={is_done ? metal : undefined} />
            <strong>{badgeName(stat, target)}</strong>
            <small>{goalName(stat, target)}</small>
            {is_done ? (
              <span class="unseen">{t("missions.done")}</span>
            ) : (
              <span class="to-earn">
                <Meter done={count} of={target} />
                <Amount amount={reward} />
              </span>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
