// Where a player goes once a daily match no longer waits for him.
import { t } from "../../locales";
import type { Choice } from "../../play/offers";
import { go } from "../../ui/router";
import type { DailyGames } from "../httpTypes";

/** The way to his list, and after it to the most urgent of his other turns, if he has any. */
export function onwardFrom(code: string, games: DailyGames | undefined): Required<Choice>[] {
  const toList = { label: t("daily"), run: () => go("daily", { replace: true }) };
  const next = games?.your_turn.find(({ match }) => match.code !== code);
  if (!next) return [toList];
  const run = () => go(`table/${next.match.code}`, { replace: true });
  return [toList, { label: t("daily.next"), run }];
}
