// The career on Home: the wallet above the board, and the day's streak and missions below it.
import { useEffect } from "preact/hooks";
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { useLoaded, useTask } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { toast } from "../shell/notices";
import { Problem } from "../shell/problem";
import { go } from "../shell/router";
import { career, command } from "./career";
import { Coins, Gems, Meter } from "./parts";

const MINUTE = 60_000;

/** Brings the career up to date now, and again when the date changes on this screen. */
export function useCareer() {
  const { problem } = useLoaded(() => command("visit"), []);
  useEffect(() => {
    let date = new Date().toDateString();
    function check() {
      if (date !== new Date().toDateString()) command("visit").catch(() => {});
      date = new Date().toDateString();
    }
    const timer = setInterval(check, MINUTE);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return { value: career.value, problem };
}

export function Purse() {
  const view = career.value;
  return (
    <div class="purse">
      {view && (
        <>
          <span class="level">
            {t("cause.level", { level: view.level })}
            <Meter done={view.level_xp[0]} of={view.level_xp[1]} />
          </span>
          <Coins count={view.balance.coins} />
          <Gems count={view.balance.gems} />
        </>
      )}
    </div>
  );
}

export function useClaim() {
  const task = useTask();
  return () =>
    task.run(() =>
      command("claim").then(
        () => {
          const { days = 0, taken = 0, rewards = [] } = career.value?.streak ?? {};
          feedback.gameOver(true);
          toast(t("streak.claimed", { days, coins: rewards[taken - 1] ?? 0 }));
        },
        (error) => toast(Problem.of(error).sentence),
      ),
    );
}

export function Today() {
  const [view, claim] = [career.value, useClaim()];
  if (!view) return <div class="today" />;
  const { days, taken, rewards, has_claimed } = view.streak;
  const daily = view.missions.slice(0, -1);
  const done = daily.filter(({ count, target }) => count === target).length;
  return (
    <div class="today">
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
    </div>
  );
}
