import { t } from "../../locales";
import { Icon } from "../../ui/Icon";
import { go } from "../../ui/router";
import { Coins } from "../../ui/Sum";
import type { CareerView } from "../../worker/messages";
import { CareerNotice } from "../CareerNotice";
import { career } from "../career";
import { useTimeUntil } from "../useTimeUntil";
import { quickChoices } from "../venues/quickMatch";
import { SuggestedVenue } from "../venues/SuggestedVenue";
import { useClaimStreak } from "./useClaimStreak";

/** Home's part for the day: its news, the streak to claim, and the progress of the missions. */
export function Today() {
  const claim = useClaimStreak();
  const view = career.value;
  if (!view) return <div class="today" />;
  const { days, taken, rewards, has_claimed } = view.streak;
  const daily = view.daily_missions;
  const done = daily.filter((mission) => mission.is_done).length;
  return (
    <div class="today">
      <News view={view} />
      <button
        type="button"
        class={has_claimed ? "" : "due"}
        onClick={() => (has_claimed ? go("missions") : claim())}
      >
        <Icon name="flame" />
        {has_claimed ? t("streak.days", { days }) : t("streak.claim")}
        {!has_claimed && <Coins count={rewards[taken] ?? 0} />}
      </button>
      <button
        type="button"
        class="missions-link"
        aria-label={t("missions")}
        aria-description={`${done} / ${daily.length}`}
        onClick={() => go("missions")}
      >
        {t("missions")}
        <span class="beads">
          {daily.map(({ cause, count, target }) => (
            <i key={cause} style={{ "--done": count / target }} />
          ))}
        </span>
      </button>
      {view.gauntlet.is_spent && <NextGauntlet at={view.tomorrow} />}
    </div>
  );
}

/** A small Home has room for one piece of news. The next shows once that one is dealt with. */
function News({ view: { perks, streak } }: { view: CareerView }) {
  if (perks.pass_ended) {
    return (
      <CareerNotice notice="pass_ended">
        <p>
          {t(`pass.ended.${perks.pass_ended}`)}{" "}
          <button type="button" class="link" onClick={() => go("bazaar/royale")}>
            {t("pass.renew")}
          </button>
        </p>
      </CareerNotice>
    );
  }
  if (streak.lost) return <small>{t("streak.lost", { days: streak.lost })}</small>;
  return <SuggestedVenue after={quickChoices().venue} />;
}

/** How long it is until the next day's gauntlet. */
export function NextGauntlet({ at }: { at: number }) {
  return <small>{t("gauntlet.next", { when: useTimeUntil(at) })}</small>;
}
