import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { RunningTile } from "./DailyTiles";
import { hasBegun, turnsOf } from "./underWay";

const MOST_SHOWN = 3;

/** For the lobby: the player's most urgent daily turns, and the way to all his daily games. */
export function YourTurns() {
  const games = useLive(login.value ? "account/daily" : undefined).value;
  const turns = turnsOf(games);
  const count = turns.length + (games?.waiting.filter(hasBegun).length ?? 0);
  const toList = (
    <Tile
      title={t("daily")}
      note={count ? t("daily.running", { count }) : t("daily.pace.daily.note")}
      onClick={() => go("daily")}
    >
      <Icon name="next" />
    </Tile>
  );
  if (!turns.length) return toList;
  return (
    <Section title={t("daily.your_turn")}>
      {turns.slice(0, MOST_SHOWN).map((game) => (
        <RunningTile key={game.match.code} game={game} />
      ))}
      {toList}
    </Section>
  );
}
