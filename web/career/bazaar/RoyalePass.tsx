import { t } from "../../locales";
import { dayName } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import type { PerksView } from "../../worker/messages";
import { PassForGems, passNote } from "../PassForGems";

/** The Bazaar's offer of the Royale Pass, or the day on which the running one ends. */
export function RoyalePass({ perks: { pass_until, pass_gems } }: { perks: PerksView }) {
  return (
    <Section title={t("pass.name")}>
      <p>{passNote()}</p>
      {pass_until ? (
        <p role="status">{t("pass.until", { date: dayName(pass_until) })}</p>
      ) : (
        <PassForGems gems={pass_gems} />
      )}
    </Section>
  );
}
